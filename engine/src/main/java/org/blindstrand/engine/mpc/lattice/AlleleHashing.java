package org.blindstrand.engine.mpc.lattice;

import java.util.Optional;

/**
 * How calls are compared: each is hashed to one of so many cells, in each of so many blocks. The blocks in which two profiles differ
 * number blocks × distance, less chance collisions. Divided by the blocks and rounded up, that is the distance, unless as many hashes
 * collide as there are blocks.
 *
 * @param blocks a power of two, so that the circuit divides for free
 */
public record AlleleHashing(int blocks, int cells) {
    /** A cell is chosen by so many random bits. */
    static final int CELL_BITS = 16;

    private static final int MOST_CELLS = 4096;

    /** The rest of 2⁻⁴⁰ is for collisions of the calls' own codes. */
    private static final double CHANCE = 0.99 * 0x1p-40;

    /** The low bits of the total that the circuit drops to get the distance. */
    public int shift() {
        return Integer.numberOfTrailingZeros(blocks);
    }

    /** The binomial tail: that so many or more of the hashes of so many differing loci collide. It must lie above the mean. */
    double chanceOfCollisions(int collisions, int distance) {
        // Cells differ slightly in their share of the random values, which makes a collision likelier.
        double unevenness = (double) cells / (2 << CELL_BITS);
        double each = (1 + unevenness * unevenness) / cells;
        double hashes = (double) blocks * distance;
        double log = collisions * StrictMath.log(each) + (hashes - collisions) * StrictMath.log1p(-each);
        for (int i = 0; i < collisions; i++) {
            log += StrictMath.log((hashes - i) / (i + 1));
        }
        double tail = 0;
        double term = StrictMath.exp(log);
        for (int count = collisions; term > 0; count++) {
            tail += term;
            term *= (hashes - count) / (count + 1) * each / (1 - each);
        }
        return tail;
    }

    /**
     * With the fewest cells that get a pair's verdict, or a link's distance, wrong with a chance under 2⁻⁴⁰. A high threshold has none.
     * The likeliest mistake is to link a pair that is just beyond the threshold.
     */
    static Optional<AlleleHashing> fewestCells(int blocks, int threshold) {
        int tooFew = Math.clamp(threshold + 1L, 1, MOST_CELLS);
        int enough = MOST_CELLS + 1;
        while (enough - tooFew > 1) {
            int cells = (tooFew + enough) / 2;
            if (new AlleleHashing(blocks, cells).chanceOfCollisions(blocks, Math.max(0, threshold) + 1) < CHANCE) {
                enough = cells;
            } else {
                tooFew = cells;
            }
        }
        return enough > MOST_CELLS ? Optional.empty() : Optional.of(new AlleleHashing(blocks, enough));
    }
}
