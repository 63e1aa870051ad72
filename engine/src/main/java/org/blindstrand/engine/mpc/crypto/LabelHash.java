package org.blindstrand.engine.mpc.crypto;

/** The hash of half-gates, a batch at a time. */
public interface LabelHash {
    /** Moves on to new half-gates, each with a tweak of its own. */
    void begin(int gates);

    /** Hashes one label of each of the current half-gates. */
    void hash(long[] labels, long[] out, int gates);
}
