package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.Modulus.DEGREE;

import java.security.SecureRandom;
import org.blindstrand.engine.mpc.crypto.Prg;

/** Draws secrets and errors. Each coefficient takes one random word, with no branch, table or rejection that could be timed. */
final class Noise {
    /** An error is the difference of two sums of so many coins, as in SEAL. Its deviation is 3.24. */
    private static final int COINS = 21;

    static final double VARIANCE = COINS / 2.0;

    private final Prg secrets;
    private final Prg errors;
    private final long[] words = new long[DEGREE];

    Noise(SecureRandom random) {
        secrets = Prg.seededBy(random);
        errors = Prg.seededBy(random);
    }

    /** Each coefficient is −1, 0 or 1, with a bias under 2⁻⁶³. */
    int[] ternary() {
        secrets.fill(words, DEGREE);
        int[] secret = new int[DEGREE];
        for (int i = 0; i < DEGREE; i++) {
            secret[i] = (int) Math.unsignedMultiplyHigh(words[i], 3) - 1;
        }
        return secret;
    }

    void addError(long[] polynomial, Modulus modulus) {
        errors.fill(words, DEGREE);
        int shift = modulus.shift();
        for (int i = 0; i < DEGREE; i++) {
            polynomial[i] += (long) (Long.bitCount(words[i] >>> (Long.SIZE - 2 * COINS)) - COINS) << shift;
        }
    }
}
