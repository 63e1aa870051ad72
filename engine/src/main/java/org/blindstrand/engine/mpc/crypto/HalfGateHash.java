package org.blindstrand.engine.mpc.crypto;

/**
 * H(x, i) = π(σ(x ⊕ i)) ⊕ σ(x ⊕ i) with σ(a‖b) = (a ⊕ b)‖a, a batch at a time (Guo, Katz, Wang, Yu: Efficient and
 * Secure Multiparty Computation from Fixed-Key Block Ciphers, S&amp;P 2020). Here a is the upper half of both words and b
 * the lower, so that σ acts on each word alone.
 *
 * <p>For semi-honest half-gates only, and only on labels that stem from random ones. Two labels with a known small
 * difference would collide under their tweaks and give Δ away.
 */
public final class HalfGateHash implements LabelHash {
    private static final long UPPER_HALF = 0xFFFF_FFFF_0000_0000L;

    private final Permutation permutation;
    private long tweak;

    public HalfGateHash(byte[] salt, int capacity) {
        permutation = new Permutation("blindstrand half-gate keys", salt, capacity);
    }

    @Override
    public void begin(int gates) {
        tweak = permutation.beginBatch(gates, gates);
    }

    @Override
    public void hash(long[] labels, long[] out, int gates) {
        put(labels, 2 * gates);
        permutation.apply(gates);
        feedForward(out, 2 * gates);
    }

    /** It takes two passes fewer over the labels. */
    @Override
    public void hashBoth(long[] labels, long[] offset, long[] hashes, long[] differences, int gates) {
        hash(labels, hashes, gates);
        putOffset(labels, offset, 2 * gates);
        permutation.apply(gates);
        feedForward(hashes, differences, 2 * gates);
    }

    private void putOffset(long[] labels, long[] offset, int words) {
        for (int i = 0; i < words; i++) {
            permutation.put(i, sigma(labels[i] ^ offset[i] ^ (tweak + permutation.indexes[i])));
        }
    }

    private void feedForward(long[] added, long[] out, int words) {
        for (int i = 0; i < words; i++) {
            out[i] = permutation.image(i) ^ permutation.input(i) ^ added[i];
        }
    }

    private static long sigma(long word) {
        return Long.rotateLeft(word, Integer.SIZE) ^ (word & UPPER_HALF);
    }

    private void put(long[] labels, int words) {
        for (int i = 0; i < words; i++) {
            permutation.put(i, sigma(labels[i] ^ (tweak + permutation.indexes[i])));
        }
    }

    private void feedForward(long[] out, int words) {
        for (int i = 0; i < words; i++) {
            out[i] = permutation.image(i) ^ permutation.input(i);
        }
    }
}
