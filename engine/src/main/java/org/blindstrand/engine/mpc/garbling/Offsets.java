package org.blindstrand.engine.mpc.garbling;

import java.util.Arrays;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.gates.NumberGates;

/** The multiples of one of the garbler's two Δs. Adding x·Δ takes a wire's label for 0 to its label for x. */
final class Offsets {
    private final boolean ofBits;

    /** x·Δ is at index {@code reach + x}. */
    private final int reach;

    private final long[] low;
    private final long[] high;
    private final Planes addends = new Planes();

    private Offsets(boolean ofBits, int reach) {
        this.ofBits = ofBits;
        this.reach = reach;
        low = new long[2 * reach + 1];
        high = new long[2 * reach + 1];
    }

    static Offsets ofBits(long deltaLow, long deltaHigh) {
        Offsets offsets = new Offsets(true, 1);
        offsets.set(1, deltaLow, deltaHigh);
        offsets.set(-1, deltaLow, deltaHigh);
        return offsets;
    }

    /** Draws Δ. */
    static Offsets ofNumbers(Prg random) {
        long[] delta = new long[2];
        do {
            random.fill(delta, 2);
            delta[1] &= NumberLabels.KEY_MASK;
        } while (delta[1] == 0 || delta[1] == NumberLabels.KEY_MASK); // So that 0 < Δ < p.
        delta[1] |= 1L << NumberLabels.COLOUR_SHIFT;

        Offsets offsets = new Offsets(false, NumberGates.MAX_MAGNITUDE);
        long[] above = new long[2];
        long[] below = new long[2];
        for (int x = 1; x <= offsets.reach; x++) {
            NumberLabels.add(above, delta, above, 1);
            NumberLabels.subtract(below, delta, below, 1);
            offsets.set(x, above[0], above[1]);
            offsets.set(-x, below[0], below[1]);
        }
        return offsets;
    }

    void shift(Planes labels, int value, Planes out, int lanes) {
        Arrays.fill(addends.low, 0, lanes, low[reach + value]);
        Arrays.fill(addends.high, 0, lanes, high[reach + value]);
        add(labels, out, lanes);
    }

    void shift(Planes labels, int[] values, Planes out, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            addends.low[lane] = low[reach + values[lane]];
            addends.high[lane] = high[reach + values[lane]];
        }
        add(labels, out, lanes);
    }

    private void add(Planes labels, Planes out, int lanes) {
        if (ofBits) {
            out.setXor(labels, addends, lanes);
        } else {
            out.setSum(labels, addends, lanes);
        }
    }

    private void set(int x, long lowWord, long highWord) {
        low[reach + x] = lowWord;
        high[reach + x] = highWord;
    }
}
