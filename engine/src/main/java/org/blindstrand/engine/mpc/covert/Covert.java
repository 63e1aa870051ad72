package org.blindstrand.engine.mpc.covert;

import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongConsumer;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.garbling.Labels;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.gates.WordWires;
import org.blindstrand.engine.mpc.ot.BaseOt;
import org.blindstrand.engine.mpc.ot.CheckedOt;
import org.blindstrand.engine.mpc.run.BackEnd;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.Run;

/**
 * Covert security with public evidence (Hong, Katz, Kolesnikov, Lu, Wang: Covert Security with Public Verifiability:
 * Faster, Leaner, and Simpler, EUROCRYPT 2019). The garbler derives several circuits from seeds and signs their hashes.
 * The evaluator has obliviously taken every seed but one, rebuilds those circuits, and only then names the one to be sent.
 *
 * @param circuits how many the garbler makes. A cheat is caught with a chance of 1 − 1/circuits.
 */
public record Covert(int circuits) implements BackEnd {
    static final int SIGNATURE_BYTES = Short.BYTES + Signatures.MAX_BYTES;

    @Override
    public byte[] run(Circuit circuit, InputBits input, Run run) throws CheatingException {
        byte[] bits = input.next(circuit.inputs(run.role()));
        return run.role() == GARBLER
                ? new CovertGarbler(circuit, circuits, run).run(bits)
                : new CovertEvaluator(circuit, circuits, run).run(bits);
    }

    @Override
    public boolean convicts(Circuit circuit, byte[] digest, byte[] evidence, Signatures signatures) {
        return Judge.convicts(circuit, circuits, digest, evidence, signatures);
    }

    @Override
    public Cost cost(Circuit circuit) {
        Cost seedTransfer = Cost.sent(EVALUATOR, Sha256.BYTES)
                .plus(BaseOt.cost(GARBLER, 1))
                .plus(Cost.sent(GARBLER, 2 * Prg.SEED_BYTES));
        Cost transfers =
                BaseOt.cost(EVALUATOR, BaseOt.COUNT).plus(CheckedOt.cost(EVALUATOR, circuit.inputs(EVALUATOR)));
        long ticks = Ticks.perCircuit(circuit);
        long stream = Instance.streamBytes(circuit);
        long inputLabels = (long) Labels.BYTES * circuit.inputs(GARBLER);
        return seedTransfer
                .plus(transfers)
                .plus(Cost.sent(GARBLER, ticks + Sha256.BYTES))
                .times(circuits)
                .plus(Cost.sent(EVALUATOR, 1).times(ticks * (circuits - 1)))
                .plus(Cost.sent(EVALUATOR, 1 + (long) circuits * Prg.SEED_BYTES))
                .plus(Cost.sent(GARBLER, SIGNATURE_BYTES + inputLabels + stream))
                .plus(Cost.sent(EVALUATOR, circuit.isDue(GARBLER) ? (long) Labels.BYTES * circuit.outputs() : 0))
                .withSteps("covert-byte", stream * (circuits + 1))
                .plus(Cost.ofHeap(circuit.tally().inputs() * Labels.BYTES * (INPUT_COPIES + Math.max(4, circuits))));
    }

    @Override
    public double wireBytes() {
        return Labels.BYTES;
    }

    @Override
    public boolean holdsInputs() {
        return true;
    }

    /** The hash of a circuit's stream, which is not kept. */
    static byte[] rehearse(Instance instance, LongConsumer onTraffic) {
        var nowhere = new HashedStream(null);
        try (Link stream = nowhere.open(onTraffic)) {
            instance.garble(stream);
        }
        return nowhere.hash();
    }

    static Wires inputWires(Circuit circuit) {
        return new WordWires(circuit.inputs(), 2);
    }

    /** Padded, so that the plan knows its size. */
    static byte[] sign(Signatures signatures, byte[] digest) {
        byte[] signature = signatures.sign(digest);
        return ByteBuffer.allocate(SIGNATURE_BYTES)
                .putShort((short) signature.length)
                .put(signature)
                .array();
    }

    static boolean isSigned(Signatures signatures, byte[] digest, byte[] padded) {
        int length = ByteBuffer.wrap(padded).getShort();
        return length >= 0
                && length <= Signatures.MAX_BYTES
                && signatures.isProposers(digest, Arrays.copyOfRange(padded, Short.BYTES, Short.BYTES + length));
    }
}
