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

    private void put(long[] labels, int words) {
        for (int i = 0; i < words; i++) {
            long word = labels[i] ^ (tweak + permutation.indexes[i]);
            permutation.put(i, Long.rotateLeft(word, Integer.SIZE) ^ (word & UPPER_HALF));
        }
    }

    private void feedForward(long[] out, int words) {
        for (int i = 0; i < words; i++) {
            out[i] = permutation.image(i) ^ permutation.input(i);
        }
    }
}
