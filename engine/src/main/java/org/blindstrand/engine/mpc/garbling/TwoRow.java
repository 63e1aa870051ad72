package org.blindstrand.engine.mpc.garbling;

import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;
import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.gates.SharedGates;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.ot.BaseOt;
import org.blindstrand.engine.mpc.run.BackEnd;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.OpenedShares;
import org.blindstrand.engine.mpc.run.Run;

/**
 * Yao's protocol for semi-honest parties with two rows a gate, by secret sharing (Pinkas, Schneider, Smart, Williams: Secure
 * Two-Party Computation is Practical, ASIACRYPT 2009, §5). A wire's two keys are unrelated, so the hash need only be a
 * pseudorandom function, and an XOR costs as much as an AND. The extension of oblivious transfers would bring correlation
 * robustness back in, so each of the evaluator's bits takes a base transfer.
 *
 * <p>A key is three words: an element of {@link Gf128}, and its colour, which the paper calls the external value.
 */
public final class TwoRow implements BackEnd {
    static final int KEY_WORDS = 3;
    static final int COLOUR = 2;
    static final int KEY_BYTES = Labels.BYTES + 1;

    /** Two field elements, and the four masked colours in a byte. */
    static final int GATE_BYTES = 2 * Labels.BYTES + 1;

    static final int TRANSFERS_AT_ONCE = 128;

    /** The polynomials' values at these points are sent. Row r stands at the point r + 1, and the output's key at 0. */
    static final int FIRST_POINT = 5;

    static final int SECOND_POINT = 6;

    @Override
    public byte[] run(Circuit circuit, InputBits input, Run run) {
        SharedGates gates = run.role() == GARBLER
                ? new TwoRowGarbler(run.link(), run.random())
                : new TwoRowEvaluator(run.link(), run.random());
        return OpenedShares.run(gates, circuit, input, run);
    }

    @Override
    public Cost cost(Circuit circuit) {
        Tally tally = circuit.tally();
        long keys = 2 * tally.inputs(EVALUATOR) + tally.inputs(GARBLER) + tally.constants();
        long gates = tally.ands() + tally.xors();
        long rounds = tally.transferCalls() + tally.inputs(EVALUATOR) / TRANSFERS_AT_ONCE;
        return BaseOt.cost(GARBLER, tally.inputs(EVALUATOR))
                .plus(Cost.ofBytes(keys * KEY_BYTES + Math.multiplyExact(gates, GATE_BYTES), 0, rounds))
                .plus(Cost.ofHeap((long) (tally.inputs() * INPUT_COPIES * wireBytes())))
                .plus(OpenedShares.cost(circuit.recipients(), circuit.outputs()));
    }

    @Override
    public double wireBytes() {
        return 2 * KEY_WORDS * Long.BYTES;
    }

    static int row(long[] first, long[] second) {
        return (int) (2 * first[COLOUR] + second[COLOUR]);
    }

    static long[] keyAt(Wires wires, int index) {
        return Arrays.copyOfRange(wordsOf(wires), KEY_WORDS * index, KEY_WORDS * (index + 1));
    }

    static void put(long[] key, Wires wires, int index) {
        System.arraycopy(key, 0, wordsOf(wires), KEY_WORDS * index, KEY_WORDS);
    }

    static byte[] encode(long[] key) {
        return ByteBuffer.allocate(KEY_BYTES)
                .putLong(key[0])
                .putLong(key[1])
                .put((byte) key[COLOUR])
                .array();
    }

    static long[] decode(byte[] bytes) {
        ByteBuffer key = ByteBuffer.wrap(bytes);
        return new long[] {key.getLong(), key.getLong(), key.get() & 1};
    }

    /** Under the one-time key of a base transfer. */
    static byte[] masked(byte[] key, byte[] transferKey) {
        byte[] masked = new byte[KEY_BYTES];
        for (int i = 0; i < KEY_BYTES; i++) {
            masked[i] = (byte) (key[i] ^ transferKey[i]);
        }
        return masked;
    }
}
