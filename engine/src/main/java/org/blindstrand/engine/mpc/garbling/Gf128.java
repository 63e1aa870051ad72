package org.blindstrand.engine.mpc.garbling;

import org.bouncycastle.crypto.modes.gcm.GCMUtil;

/** Interpolation in GF(2¹²⁸), as GCM lays that field out in two words. A small integer stands for the polynomial with its bits. */
final class Gf128 {
    /** The points 0 to 7 are closed under addition, so all their differences are among them. */
    private static final int POINTS = 8;

    /** {@code RATIOS[a][b]} is a / b. */
    private static final long[][][] RATIOS = new long[POINTS][POINTS][];

    static {
        for (int b = 1; b < POINTS; b++) {
            long[] inverse = inverse(element(b));
            for (int a = 0; a < POINTS; a++) {
                RATIOS[a][b] = times(element(a), inverse);
            }
        }
    }

    private Gf128() {}

    /** The value at {@code x} of the lowest polynomial through the points, by Lagrange's formula. */
    static long[] interpolate(int x, int[] points, long[]... values) {
        long[] sum = new long[2];
        for (int i = 0; i < points.length; i++) {
            long[] term = values[i];
            for (int other = 0; other < points.length; other++) {
                term = other == i ? term : times(term, RATIOS[x ^ points[other]][points[i] ^ points[other]]);
            }
            sum[0] ^= term[0];
            sum[1] ^= term[1];
        }
        return sum;
    }

    private static long[] element(int bits) {
        return new long[] {Long.reverse(bits), 0};
    }

    private static long[] times(long[] a, long[] b) {
        long[] product = {a[0], a[1]};
        GCMUtil.multiply(product, b);
        return product;
    }

    /** As the power 2¹²⁸ − 2. */
    private static long[] inverse(long[] value) {
        long[] inverse = element(1);
        long[] power = value;
        for (int bit = 1; bit < 2 * Long.SIZE; bit++) {
            power = times(power, power);
            inverse = times(inverse, power);
        }
        return inverse;
    }
}
