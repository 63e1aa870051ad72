package org.blindstrand.engine.mpc.malicious;

/**
 * One party's shares of authenticated bits. For each it has its own bit, that bit's MAC under the other party's Δ, and its
 * key for the other party's bit: a MAC is key ⊕ bit·Δ. MACs and keys are two longs each.
 */
final class Shares {
    final byte[] bits;
    final long[] macs;
    final long[] keys;

    Shares(int count) {
        bits = new byte[count];
        macs = new long[2 * count];
        keys = new long[2 * count];
    }

    /** Adds one of the other shares to that at {@code to} if the mask is all ones, and nothing if it is 0. */
    void add(Shares other, int from, int to, long mask) {
        bits[to] ^= (byte) (other.bits[from] & mask);
        macs[2 * to] ^= other.macs[2 * from] & mask;
        macs[2 * to + 1] ^= other.macs[2 * from + 1] & mask;
        keys[2 * to] ^= other.keys[2 * from] & mask;
        keys[2 * to + 1] ^= other.keys[2 * from + 1] & mask;
    }

    /** Copies the triples with these indexes here, in a row. The loops are bare, so that their cache misses overlap. */
    void gatherTriples(Shares source, int[] indexes, int first, int count) {
        for (int i = 0; i < count; i++) {
            int from = 3 * indexes[first + i];
            bits[3 * i] = source.bits[from];
            bits[3 * i + 1] = source.bits[from + 1];
            bits[3 * i + 2] = source.bits[from + 2];
        }
        gatherSixes(source.macs, macs, indexes, first, count);
        gatherSixes(source.keys, keys, indexes, first, count);
    }

    private static void gatherSixes(long[] source, long[] target, int[] indexes, int first, int count) {
        for (int i = 0; i < count; i++) {
            System.arraycopy(source, 6 * indexes[first + i], target, 6 * i, 6);
        }
    }

    static byte[] pack(byte[] bits, int count) {
        byte[] packed = new byte[packedBytes(count)];
        for (int i = 0; i < count; i++) {
            packed[i / Byte.SIZE] |= (byte) (bits[i] << (i % Byte.SIZE));
        }
        return packed;
    }

    static int packedBytes(int count) {
        return Math.ceilDiv(count, Byte.SIZE);
    }

    static int bit(byte[] packed, int index) {
        return (packed[index / Byte.SIZE] >> (index % Byte.SIZE)) & 1;
    }
}
