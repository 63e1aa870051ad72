package org.blindstrand.engine.compare.sets;

import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.Range;

/**
 * How two sets are spread over buckets, and how many bits stand for a member. It follows from their public sizes. Two
 * members share their bucket and bits with a chance under 2⁻⁴¹, and a bucket overflows with a chance under 2⁻⁴².
 *
 * @param rows how many places each bucket has for the proposer's members
 * @param marked whether a key's lowest bit says that it is a member, so that the circuit can count the members
 */
record Buckets(int count, int rows, int columns, int bits, boolean marked) {
    /** Fuller buckets need less padding, and emptier ones fewer rounds of merging. */
    private static final int MEAN_LOAD = 512;

    static Buckets of(int rowMembers, int columnMembers, boolean marked) {
        int count = Integer.highestOneBit(Math.max(1, Math.max(rowMembers, columnMembers) / MEAN_LOAD));
        int rows = places(rowMembers, count);
        int columns = places(columnMembers, count);
        long both = (long) rows + columns;
        return new Buckets(
                count, rows, columns, 41 + Range.upTo(count * both * both / 2).width() + (marked ? 1 : 0), marked);
    }

    /** Buckets are merged side by side, so that the last rounds of a merge still move several wires at a time.
     * Shared gates take many more, as each group of buckets has round trips of its own. */
    int atOnce(Abilities abilities) {
        return Math.min(abilities.layered() ? 128 : 4, count);
    }

    int places(Role owner) {
        return owner == Role.PROPOSER ? rows : columns;
    }

    /** Chernoff's bound: a load of c or more, with a mean of λ, has a chance of at most exp(c − λ − c ln(c / λ)). */
    private static int places(int members, int buckets) {
        double mean = (double) members / buckets;
        double needed = 43 * StrictMath.log(2) + StrictMath.log(buckets);
        int places = (int) StrictMath.ceil(mean);
        while (places < members && places * StrictMath.log(places / mean) - places + mean < needed) {
            places++;
        }
        return places;
    }
}
