package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.Modulus.DEGREE;

/**
 * Holds coefficients as ints, of which a vector register takes twice as many. Plane 0 has the top 32 bits, and its sums may overflow. A
 * wider modulus has its other bits in plane 1. They are at most 19, so a sum of 2,048 of them does not overflow.
 */
final class Planes {
    private static final int LOWEST_BIT = Long.SIZE - Modulus.MOST_BITS;

    private Planes() {}

    static int count(Modulus modulus) {
        return Math.ceilDiv(modulus.bits(), Integer.SIZE);
    }

    static int part(long coefficient, int plane) {
        return plane == 0 ? (int) (coefficient >>> Integer.SIZE) : (int) coefficient >>> LOWEST_BIT;
    }

    /** What a sum of that plane's parts adds to a coefficient. */
    static long worth(long sum, int plane) {
        return sum << (plane == 0 ? Integer.SIZE : LOWEST_BIT);
    }

    static int[][] of(long[] polynomial, Modulus modulus) {
        int[][] planes = new int[count(modulus)][DEGREE];
        for (int plane = 0; plane < planes.length; plane++) {
            for (int i = 0; i < DEGREE; i++) {
                planes[plane][i] = part(polynomial[i], plane);
            }
        }
        return planes;
    }

    static long innerProduct(int[][] planes, int[] ternary) {
        long product = 0;
        for (int plane = 0; plane < planes.length; plane++) {
            product += worth(innerProduct(planes[plane], ternary), plane);
        }
        return product;
    }

    private static int innerProduct(int[] plane, int[] ternary) {
        int sum = 0;
        for (int i = 0; i < DEGREE; i++) {
            sum += plane[i] * ternary[i];
        }
        return sum;
    }
}
