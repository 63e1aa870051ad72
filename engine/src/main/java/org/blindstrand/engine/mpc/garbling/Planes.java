package org.blindstrand.engine.mpc.garbling;

/** A batch of labels with the low and the high words apart. Only so can the JIT vectorise a carry between them. */
final class Planes {
    final long[] low = new long[Labels.LANES];
    final long[] high = new long[Labels.LANES];

    void load(long[] labels, int first, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            low[lane] = labels[2 * (first + lane)];
            high[lane] = labels[2 * (first + lane) + 1];
        }
    }

    void store(long[] labels, int first, long highMask, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            labels[2 * (first + lane)] = low[lane];
            labels[2 * (first + lane) + 1] = high[lane] & highMask;
        }
    }

    void setSum(Planes a, Planes b, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            long aLow = a.low[lane];
            long aHigh = a.high[lane];
            long bLow = b.low[lane];
            long bHigh = b.high[lane];
            low[lane] = NumberLabels.sumLow(aLow, aHigh, bLow, bHigh);
            high[lane] = NumberLabels.sumHigh(aLow, aHigh, bLow, bHigh);
        }
    }

    void setXor(Planes a, Planes b, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            low[lane] = a.low[lane] ^ b.low[lane];
            high[lane] = a.high[lane] ^ b.high[lane];
        }
    }
}
