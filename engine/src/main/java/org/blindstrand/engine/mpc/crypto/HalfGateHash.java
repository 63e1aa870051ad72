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

    /** σ is linear, so the two labels' blocks are twins. That takes two passes over the labels in all. */
    @Override
    public void hashBoth(long[] labels, long[] offset, long[] hashes, long[] differences, int gates) {
        putBoth(labels, offset, 2 * gates);
        permutation.applyToTwins(gates, sigma(offset[0]), sigma(offset[1]));
        feedForwardBoth(hashes, differences, 2 * gates);
    }

    private void putBoth(long[] labels, long[] offset, int words) {
        for (int i = 0; i < words; i++) {
            long tweaked = labels[i] ^ (tweak + permutation.indexes[i]);
            permutation.putTwins(i, sigma(tweaked), sigma(tweaked ^ offset[i]));
        }
    }

    private void feedForwardBoth(long[] hashes, long[] differences, int words) {
        for (int i = 0; i < words; i++) {
            long difference = permutation.twinsDifference(i);
            long hash = permutation.image(i) ^ permutation.input(i);
            differences[i] = difference;
            hashes[i] = hash;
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
