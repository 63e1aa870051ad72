package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.Modulus.DEGREE;

import java.nio.ByteBuffer;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;

/** The uniform polynomials ā_k of one segment, in order. The hasher multiplies by them, and the encryptor by their conjugates. */
final class PublicPolynomials {
    private static final int MASK_SEGMENT = -1;

    private final Prg stream;
    private final long mask;

    PublicPolynomials(byte[] seed, Modulus modulus, int segment) {
        byte[] place = ByteBuffer.allocate(Integer.BYTES).putInt(segment).array();
        stream = new Prg(Sha256.of("blindstrand lattice polynomials", seed, place));
        mask = -1L << modulus.shift();
    }

    /** ā_K, which carries no feature and serves to mask the hash. */
    static long[] ofMask(byte[] seed, Modulus modulus) {
        return new PublicPolynomials(seed, modulus, MASK_SEGMENT).next();
    }

    long[] next() {
        long[] polynomial = new long[DEGREE];
        stream.fill(polynomial, DEGREE);
        for (int i = 0; i < DEGREE; i++) {
            polynomial[i] &= mask;
        }
        return polynomial;
    }
}
