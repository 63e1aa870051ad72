package org.blindstrand.engine.mpc.lattice;

import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.mpc.channel.Link;

/**
 * The ring Z_q[X]/(X²⁰⁴⁸ + 1) of one total, with q = 2ʷ. A coefficient is kept in the top w bits of a {@code long}, so that overflow
 * reduces it.
 *
 * @param bits w
 * @param totalBits t, so that one unit of a total is Δ = 2ʷ⁻ᵗ
 */
record Modulus(int bits, int totalBits) {
    static final int DEGREE = 2048;

    /** For this degree and ternary secrets at 128 bits, quantum attacks included (HomomorphicEncryption.org; SEAL's hestdparms.h). */
    static final int MOST_BITS = 51;

    /** A share must fit an {@code int}, with bits to spare while it is being added up. */
    static final int MOST_TOTAL_BITS = 27;

    /** The bits of a share below those of the total. */
    static final int GUARD_BITS = 2;

    private static final int STATISTICAL_BITS = 40;

    /** The smallest with which any of so many totals is wrong with a chance under 2⁻⁴⁰, if no record has more weights of ±1. */
    static Modulus of(int totalBits, int weights, long totals) {
        for (int bits = totalBits + GUARD_BITS; bits <= MOST_BITS && totalBits <= MOST_TOTAL_BITS; bits++) {
            var modulus = new Modulus(bits, totalBits);
            if (modulus.allowedNoise() > deviations(totals) * deviation(weights)) {
                return modulus;
            }
        }
        throw new InvalidInputException("the records are too long for the lattice method");
    }

    /**
     * The ring in which hashes are sent. Each loses as many low bits as the noise has room for. What it loses is multiplied by the
     * encryptor's secret, which is ternary and independent of it.
     */
    Modulus forHashes(int weights, long totals) {
        double room = allowedNoise() / deviations(totals) - deviation(weights);
        int dropped = 0;
        while (roundingDeviation(dropped + 1) < room) {
            dropped++;
        }
        return new Modulus(bits - dropped, totalBits);
    }

    /** A bound on that of ⟨r, s⟩, if rounding so many bits away leaves the errors r. */
    static double roundingDeviation(int dropped) {
        return StrictMath.sqrt(2.0 / 3 * DEGREE) * ((1L << dropped) >> 1);
    }

    /** The noise is sub-Gaussian, so it passes z deviations with a chance under 2·exp(−z²/2). */
    private static double deviations(long totals) {
        return StrictMath.sqrt(
                2 * (StrictMath.log((double) Math.max(1, totals)) + (STATISTICAL_BITS + 1) * StrictMath.log(2)));
    }

    /** A bound on that of ⟨e, y⟩ + ⟨e_K, y_K⟩ − ⟨e′, s⟩, which holds whatever the two ternary secrets are. */
    static double deviation(int weights) {
        return StrictMath.sqrt(Noise.VARIANCE * (weights + 2.0 * DEGREE));
    }

    /** 3Δ/8, less what the hasher loses by keeping 32 bits of a share between its two steps. */
    double allowedNoise() {
        return 3.0 / 8 * (1L << (bits - totalBits)) - (bits > Integer.SIZE ? 1L << (bits - Integer.SIZE) : 0);
    }

    /** The unused bits below a coefficient. */
    int shift() {
        return Long.SIZE - bits;
    }

    /** Δ times the value. */
    long scaled(long value) {
        return value << (Long.SIZE - totalBits);
    }

    /** 5Δ/8, which centres the sum of two shares that were each rounded down. */
    long centre() {
        return 5L << (Long.SIZE - totalBits - 3);
    }

    int share(long coefficient) {
        return (int) (coefficient >>> (Long.SIZE - totalBits - GUARD_BITS));
    }

    /** The nearest coefficient of this ring to one of a wider ring. */
    long round(long coefficient) {
        return (coefficient + (1L << (shift() - 1))) >>> shift() << shift();
    }

    int polynomialBytes() {
        return DEGREE / Byte.SIZE * bits;
    }

    void send(Link link, long[] polynomial) {
        long[] packed = new long[polynomialBytes() / Long.BYTES + 1];
        for (int i = 0, at = 0; i < DEGREE; i++, at += bits) {
            packed[at >> 6] |= polynomial[i] >>> at;
            packed[(at >> 6) + 1] = polynomial[i] << 1 << ~at;
        }
        link.sendWords(packed, 0, packed.length - 1);
    }

    void receive(Link link, long[] polynomial) {
        long[] packed = new long[polynomialBytes() / Long.BYTES + 1];
        link.receiveWords(packed, 0, packed.length - 1);
        long mask = -1L << shift();
        for (int i = 0, at = 0; i < DEGREE; i++, at += bits) {
            polynomial[i] = ((packed[at >> 6] << at) | (packed[(at >> 6) + 1] >>> 1 >>> ~at)) & mask;
        }
    }
}
