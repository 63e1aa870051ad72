package org.blindstrand.engine.mpc.crypto;

/**
 * H(x, i) = π(π(x) ⊕ i) ⊕ π(x), a batch at a time: tweakable circular correlation robust (Guo, Katz, Wang, Yu:
 * Efficient and Secure Multiparty Computation from Fixed-Key Block Ciphers, S&amp;P 2020).
 */
public final class TweakableHash implements LabelHash {
    private final Permutation permutation;
    private long tweak;

    public TweakableHash(byte[] salt, int capacity) {
        permutation = new Permutation("blindstrand projection keys", salt, capacity);
    }

    /** Moves on to new gates of so many rows, each gate with a tweak of its own. */
    public void begin(int gates, int rows) {
        tweak = permutation.beginBatch(gates, gates * (rows - 1));
    }

    @Override
    public void begin(int gates) {
        begin(gates, 2);
    }

    @Override
    public void hash(long[] keys, long[] out, int gates) {
        put(keys, 2 * gates);
        permutation.apply(gates);
        takeImages(out, 2 * gates);
        putTweaked(out, 2 * gates);
        permutation.apply(gates);
        addImages(out, 2 * gates);
    }

    private void put(long[] keys, int words) {
        for (int i = 0; i < words; i++) {
            permutation.put(i, keys[i]);
        }
    }

    private void takeImages(long[] out, int words) {
        for (int i = 0; i < words; i++) {
            out[i] = permutation.image(i);
        }
    }

    private void putTweaked(long[] images, int words) {
        for (int i = 0; i < words; i++) {
            permutation.put(i, images[i] ^ (tweak + permutation.indexes[i]));
        }
    }

    private void addImages(long[] out, int words) {
        for (int i = 0; i < words; i++) {
            out[i] ^= permutation.image(i);
        }
    }
}
