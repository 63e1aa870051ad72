package org.blindstrand.engine.mpc.garbling;

import org.blindstrand.engine.mpc.gates.Projection;

/**
 * The group of arithmetic labels. The low 120 bits are a key modulo the prime p = 2¹²⁰ − 119 and the top 8 a colour
 * modulo 256; labels add in both parts at once. The label for x is L₀ + x·Δ, where Δ's colour is 1.
 *
 * <p>The 119 bit patterns from p up are not reduced. Keys are uniform, so one turns up with probability 2⁻¹¹³.
 */
final class NumberLabels {
    /** The most rows in one batch of projections. Like {@link Labels#LANES}, it is part of the protocol. */
    static final int BATCH_ROWS = 4096;

    static final int COLOUR_SHIFT = 56;
    static final long KEY_MASK = (1L << COLOUR_SHIFT) - 1;
    private static final long P_SHORTFALL = 119;

    private NumberLabels() {}

    static int gatesPerBatch(Projection projection) {
        return BATCH_ROWS / projection.rows();
    }

    static int colour(long high) {
        return (int) (high >>> COLOUR_SHIFT);
    }

    /** Copies labels from lane {@code first} on without their colours, as they are hashed. */
    static void keys(long[] labels, int first, long[] out, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            out[2 * lane] = labels[2 * (first + lane)];
            out[2 * lane + 1] = labels[2 * (first + lane) + 1] & KEY_MASK;
        }
    }

    static void add(long[] a, long[] b, long[] out, int lanes) {
        for (int i = 0; i < 2 * lanes; i += 2) {
            long low = sumLow(a[i], a[i + 1], b[i], b[i + 1]);
            out[i + 1] = sumHigh(a[i], a[i + 1], b[i], b[i + 1]);
            out[i] = low;
        }
    }

    static void subtract(long[] a, long[] b, long[] out, int lanes) {
        for (int i = 0; i < 2 * lanes; i += 2) {
            long low = a[i] - b[i];
            long high = a[i + 1] - b[i + 1] - (((~a[i] & b[i]) | ((~a[i] | b[i]) & low)) >>> 63);
            long borrowed = crossing(a[i + 1], b[i + 1], high);
            out[i] = low - modulo(borrowed);
            out[i + 1] = high + borrowed - ((~low & out[i]) >>> 63);
        }
    }

    // Each half of a sum has its own function, as Java returns one long. Inlined, they share their work.

    static long sumLow(long aLow, long aHigh, long bLow, long bHigh) {
        return aLow + bLow + modulo(crossing(aHigh, bHigh, plainSumHigh(aLow, aHigh, bLow, bHigh)));
    }

    static long sumHigh(long aLow, long aHigh, long bLow, long bHigh) {
        long high = plainSumHigh(aLow, aHigh, bLow, bHigh);
        long carry = ((aLow + bLow) & ~sumLow(aLow, aHigh, bLow, bHigh)) >>> 63;
        return high - crossing(aHigh, bHigh, high) + carry;
    }

    private static long plainSumHigh(long aLow, long aHigh, long bLow, long bHigh) {
        return aHigh + bHigh + (((aLow & bLow) | ((aLow | bLow) & ~(aLow + bLow))) >>> 63);
    }

    /** The bit that a plain 128-bit sum carried from the key into the colour, or that a difference borrowed. */
    private static long crossing(long aHigh, long bHigh, long resultHigh) {
        return (aHigh ^ bHigh ^ resultHigh) & (1L << COLOUR_SHIFT);
    }

    /** That bit is worth 2¹²⁰, which is 119 modulo p. */
    private static long modulo(long crossing) {
        return -(crossing >>> COLOUR_SHIFT) & P_SHORTFALL;
    }
}
