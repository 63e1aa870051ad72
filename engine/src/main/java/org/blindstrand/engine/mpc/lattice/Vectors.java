package org.blindstrand.engine.mpc.lattice;

import org.blindstrand.engine.mpc.crypto.Prg;

/**
 * One total as an inner product. The encryptor has any integers as its <em>features</em>, a fixed number for each site. The hasher has a
 * fixed number of <em>terms</em>, each a weight of −1, 0 or 1 for one feature. No method's work follows what is in a record.
 */
interface Vectors<R> {
    int sites();

    int featuresPerSite();

    /** The most that the total can be. */
    long highest();

    /** For a stretch of so many sites. */
    int termCount(int sites);

    /** Whether the sites can be taken a stretch at a time. Otherwise the number of terms in a stretch would be a secret. */
    boolean isDivisible();

    /** Throws unless the record fits. */
    void check(R record);

    /** A random record with all the terms that one can have. Only public data is taken from the other. */
    R decoy(R like, Prg random);

    /** Writes the features of those sites, and returns the part of the total that the encryptor adds by itself. */
    long features(R record, int from, int to, int[] features);

    /** Adds the terms of those sites, roughly in order. Positions count from the first site's first feature. */
    void terms(R record, int from, int to, Weights terms);

    /** For one run, with a key that both parties know and that no record depends on. */
    default Vectors<R> keyed(byte[] key) {
        return this;
    }
}
