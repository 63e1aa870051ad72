package org.blindstrand.engine.mpc.lattice;

/** The kinds of step in which {@link LatticeSums} counts its work. */
public enum LatticeStep {
    /** A Fourier transform of one polynomial, with the products around it. */
    TRANSFORM,
    /** A polynomial that is sent or received, with its error, packing and features. */
    POLYNOMIAL,
    /** One of the hasher's terms, each time that it is made and looked up. */
    TERM,
    /** 64 words that are weighed and added. */
    WORDS
}
