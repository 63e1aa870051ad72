package org.blindstrand.engine.mpc.covert;

import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.mpc.covert.Transcript.Part;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.ot.BaseOt;
import org.blindstrand.engine.mpc.ot.CheckedOt;

/**
 * Redoes one circuit from the evaluator's seed, as two honest parties would have run it. The garbler is guilty only if the
 * first message that differs from what it signed is its own, so an evaluator cannot frame it by cheating first.
 *
 * <p>Evidence is the circuit's index, that seed, the signature, and all the signed transcripts. A circuit that is checked
 * had zeros for the evaluator's input, so none of this depends on a record.
 */
final class Judge {
    private Judge() {}

    static boolean convicts(Circuit circuit, int circuits, byte[] plan, byte[] evidence, Signatures signatures) {
        try {
            ByteBuffer in = ByteBuffer.wrap(evidence);
            int index = in.get();
            byte[] seed = new byte[Prg.SEED_BYTES];
            byte[] signature = new byte[Covert.SIGNATURE_BYTES];
            in.get(seed).get(signature);
            List<Transcript> signed =
                    Stream.generate(() -> Transcript.read(in)).limit(circuits).toList();
            return index >= 0
                    && index < circuits
                    && !in.hasRemaining()
                    && Covert.isSigned(signatures, Transcript.digest(plan, signed), signature)
                    && blames(signed.get(index), honestRun(circuit, signed.get(index), seed, _ -> {}));
        } catch (BufferUnderflowException | UncheckedIOException _) {
            return false;
        }
    }

    static byte[] evidence(int index, byte[] seed, byte[] signature, List<Transcript> signed) {
        byte[] transcripts = Transcript.bytesOf(signed);
        return ByteBuffer.allocate(1 + seed.length + signature.length + transcripts.length)
                .put((byte) index)
                .put(seed)
                .put(signature)
                .put(transcripts)
                .array();
    }

    static boolean blames(Transcript signed, Transcript honest) {
        return signed.firstToDepartFrom(honest).equals(Optional.of(GARBLER));
    }

    static Transcript honestRun(Circuit circuit, Transcript actual, byte[] evaluatorSeed, LongConsumer onTraffic) {

        Transcript honest = new Transcript();
        Chooser chooser = new Chooser(evaluatorSeed, circuit);
        honest.put(Part.SEED_COMMITMENT, chooser.seedCommitment());
        BaseOt.Receiver asked = chooser.ask(actual.get(Part.SEED_OFFER), false);
        honest.put(Part.SEED_REPLY, asked.replies());
        Instance instance = new Instance(
                actual.unseal(asked.keys()[0], false), circuit, honest.putHashOf(Part.OFFER, chooser.offer()));
        byte[] corrections = new byte[CheckedOt.correctionBytes(circuit.inputs(EVALUATOR))];
        UnaryOperator<byte[]> prover = chooser.transfer(
                honest.putHashOf(Part.REPLIES, instance.replies()),
                new byte[circuit.inputs(EVALUATOR)],
                Covert.inputWires(circuit),
                corrections);
        var _ = instance.transfer(honest.putHashOf(Part.CORRECTIONS, corrections));
        honest.putHashOf(Part.PROOF, prover.apply(honest.putHashOf(Part.CHALLENGE, instance.challenge())));
        honest.put(Part.STREAM, Covert.rehearse(instance, onTraffic));
        return honest;
    }
}
