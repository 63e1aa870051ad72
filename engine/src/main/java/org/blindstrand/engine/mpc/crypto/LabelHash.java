package org.blindstrand.engine.mpc.crypto;

/** The hash of half-gates, a batch at a time. */
public interface LabelHash {
    /** Moves on to new half-gates, each with a tweak of its own. */
    void begin(int gates);

    /** Hashes one label of each of the current half-gates. */
    void hash(long[] labels, long[] out, int gates);

    /** For the garbler: gives H(L), and H(L) ⊕ H(L ⊕ Δ). The offset holds Δ in every lane. */
    default void hashBoth(long[] labels, long[] offset, long[] hashes, long[] differences, int gates) {
        hash(labels, hashes, gates);
        for (int i = 0; i < 2 * gates; i++) {
            differences[i] = labels[i] ^ offset[i];
        }
        hash(differences, differences, gates);
        for (int i = 0; i < 2 * gates; i++) {
            differences[i] ^= hashes[i];
        }
    }
}
