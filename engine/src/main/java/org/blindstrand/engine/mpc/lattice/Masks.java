package org.blindstrand.engine.mpc.lattice;

/** Compares and chooses without a branch, so that the time does not follow a secret. A mask is −1 for yes and 0 for no. */
final class Masks {
    private Masks() {}

    static int less(int a, int b) {
        return (int) (((long) a - b) >> 63);
    }

    static int select(int mask, int yes, int no) {
        return no ^ (mask & (yes ^ no));
    }
}
