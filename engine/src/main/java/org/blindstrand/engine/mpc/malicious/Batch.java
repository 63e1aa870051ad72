package org.blindstrand.engine.mpc.malicious;

/**
 * How many AND gates are prepared together, and from how many leaky triples each one's triple is merged.
 *
 * <p>A guess at a leaky triple's x is caught half of the time. A bucket is one of the first ℓ triples and B − 1 drawn from
 * the rest, so guesses at s of the first and t of the rest fill one with a chance of at most
 * 2^−(s+t) · s · C(t, B − 1) / C((B − 1)ℓ, B − 1). The sizes keep that under 2⁻⁴⁰.
 *
 * @param triples at least as many as the gates
 */
record Batch(int gates, int triples, int bucket) {
    private static final int FOR_THREE = 1 << 19;
    private static final int FOR_FOUR = 1 << 12;
    private static final int FOR_FIVE = 1 << 9;
    private static final int MOST_FOR_FOUR = 1 << 17;

    /** The next batch, when so many gates are left. No later one takes more memory. */
    static Batch next(long left) {
        if (left >= FOR_THREE) {
            return new Batch(FOR_THREE, FOR_THREE, 3);
        }
        int gates = (int) Math.min(left, MOST_FOR_FOUR);
        return gates >= FOR_FOUR ? new Batch(gates, gates, 4) : new Batch(gates, Math.max(gates, FOR_FIVE), 5);
    }

    int leaky() {
        return triples * bucket;
    }
}
