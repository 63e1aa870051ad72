package org.blindstrand.engine.mpc.covert;

import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;
import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.covert.Transcript.Part;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.crypto.TweakableHash;
import org.blindstrand.engine.mpc.garbling.FreeXorGates;
import org.blindstrand.engine.mpc.garbling.HalfGateEvaluator;
import org.blindstrand.engine.mpc.garbling.Labels;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.EnteredInputs;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.ot.BaseOt;
import org.blindstrand.engine.mpc.ot.CheckedOt;
import org.blindstrand.engine.mpc.run.Run;

/** The evaluator's run of {@link Covert}. Until it names its choice, it does the same work for every circuit. */
final class CovertEvaluator {
    private final Run run;
    private final int circuits;
    private final Circuit circuit;
    private final Link link;
    private final int chosen;
    private final List<byte[]> seeds;

    /** For each circuit, the garbler's seed or witness. */
    private final List<byte[]> received = new ArrayList<>();

    private final List<Transcript> transcripts = new ArrayList<>();

    CovertEvaluator(Circuit circuit, int circuits, Run run) {
        this.circuit = circuit;
        this.circuits = circuits;
        this.run = run;
        link = run.link();
        chosen = run.random().nextInt(circuits);
        Prg secrets = Prg.seededBy(run.random());
        seeds = Stream.generate(() -> secrets.next(Prg.SEED_BYTES))
                .limit(circuits)
                .toList();
    }

    byte[] run(byte[] input) throws CheatingException {
        Wires[] inputs = {Covert.inputWires(circuit), Covert.inputWires(circuit)};
        byte[][] bits = {new byte[input.length], input};
        for (int i = 0; i < circuits; i++) {
            int real = i == chosen ? 1 : 0;
            var chooser = new Chooser(seeds.get(i), circuit);
            transcripts.add(new Transcript());
            received.add(takeSeed(transcripts.getLast(), chooser, i == chosen));
            takeLabels(transcripts.getLast(), chooser, bits[real], inputs[real]);
        }
        checkTheOthers();
        link.send(new byte[] {(byte) chosen});
        received.forEach(link::send);
        return evaluate(inputs[1]);
    }

    private byte[] takeSeed(Transcript transcript, Chooser chooser, boolean witness) {
        link.send(transcript.put(Part.SEED_COMMITMENT, chooser.seedCommitment()));
        BaseOt.Receiver asked = chooser.ask(transcript.put(Part.SEED_OFFER, link.receive(BaseOt.POINT_BYTES)), witness);
        link.send(transcript.put(Part.SEED_REPLY, asked.replies()));
        transcript.put(Part.SEED_AND_WITNESS, link.receive(2 * Prg.SEED_BYTES));
        return transcript.unseal(asked.keys()[0], witness);
    }

    private void takeLabels(Transcript transcript, Chooser chooser, byte[] bits, Wires inputs) {
        link.send(transcript.putHashOf(Part.OFFER, chooser.offer()));
        byte[] corrections = new byte[CheckedOt.correctionBytes(bits.length)];
        UnaryOperator<byte[]> prover = chooser.transfer(
                transcript.putHashOf(Part.REPLIES, link.receive(CheckedOt.REPLY_BYTES)), bits, inputs, corrections);
        link.send(transcript.putHashOf(Part.CORRECTIONS, corrections));
        byte[] challenge = transcript.putHashOf(Part.CHALLENGE, link.receive(CheckedOt.CHALLENGE_BYTES));
        link.send(transcript.putHashOf(Part.PROOF, prover.apply(challenge)));
        link.flush();
    }

    /** Nothing is judged before the signature has come, or the garbler could learn that it was caught and not sign. */
    private void checkTheOthers() throws CheatingException {
        var ticks = new Ticks(link, circuit, circuits, run.onWork());
        Map<Integer, Transcript> honest = new TreeMap<>();
        IntStream.range(0, circuits)
                .filter(i -> i != chosen)
                .forEach(i -> honest.put(
                        i, Judge.honestRun(circuit, transcripts.get(i), seeds.get(i), ticks.forNextCircuit())));
        ticks.hearTheRest();
        transcripts.forEach(transcript -> transcript.put(Part.STREAM, link.receive(Sha256.BYTES)));
        byte[] signature = link.receive(Covert.SIGNATURE_BYTES);
        if (!Covert.isSigned(run.signatures(), Transcript.digest(run.digest(), transcripts), signature)) {
            throw new CheatingException("the other side did not sign what it sent");
        }
        for (Map.Entry<Integer, Transcript> check : honest.entrySet()) {
            int index = check.getKey();
            if (Judge.blames(transcripts.get(index), check.getValue())) {
                throw new CheatingException(
                        "the other side signed a circuit that does not follow from its seed",
                        Judge.evidence(index, seeds.get(index), signature, transcripts));
            }
        }
    }

    /** No output is read or returned until the whole stream has matched its signed hash. */
    private byte[] evaluate(Wires inputs) throws CheatingException {
        long[] labels = wordsOf(inputs);
        link.receiveWords(labels, 0, 2 * circuit.inputs(GARBLER));
        var hashed = new HashedStream(link);
        boolean committed = true;
        Wires outputs;
        byte[] bits;
        try (Link stream = hashed.open(_ -> {})) {
            byte[] salt = stream.receive(Instance.SALT_BYTES);
            for (int i = 0; i < circuit.inputs(GARBLER); i++) {
                byte[][] byColour = {stream.receive(Sha256.BYTES), stream.receive(Sha256.BYTES)};
                committed &= Arrays.equals(
                        byColour[(int) labels[2 * i] & 1], Instance.commitment(labels[2 * i], labels[2 * i + 1]));
            }
            var entered = new EnteredInputs(inputs, circuit.inputs(GARBLER));
            var halfGates = new HalfGateEvaluator(stream, new TweakableHash(salt, Labels.LANES));
            outputs = circuit.run(FreeXorGates.evaluator(
                    stream, halfGates, (owner, _, out, count) -> entered.next(owner, out, count)));
            bits = stream.receive(circuit.isDue(EVALUATOR) ? circuit.outputs() : 0);
        }
        if (!committed || !Arrays.equals(hashed.hash(), transcripts.get(chosen).get(Part.STREAM))) {
            throw new CheatingException("the other side sent a circuit or an input label that it had not committed to");
        }
        if (circuit.isDue(GARBLER)) {
            link.sendWords(wordsOf(outputs), 0, 2 * circuit.outputs());
        }
        for (int i = 0; i < bits.length; i++) {
            bits[i] = (byte) ((bits[i] ^ wordsOf(outputs)[2 * i]) & 1);
        }
        return bits;
    }
}
