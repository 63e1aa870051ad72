package org.blindstrand.node.queries;

import java.util.BitSet;
import org.blindstrand.node.grants.Block;

/**
 * The places in a holder's collection. A record keeps its place, and a withdrawn one leaves a gap. A rank counts only the records
 * that are still offered.
 */
public record Places(int count, BitSet withdrawn) {
    public int offered() {
        return count - withdrawn.cardinality();
    }

    /** How many of the places before this one are still offered. */
    public int rank(int place) {
        int within = Math.min(place, count);
        return within - withdrawn.get(0, within).cardinality();
    }

    public Block toRanks(Block places) {
        return new Block(rank(places.from()), rank(places.to()), places.records());
    }

    public Block toPlaces(Block ranks) {
        return block(place(ranks.from()), place(ranks.to() - 1) + 1, ranks.records());
    }

    public Block block(int from, int to, BitSet records) {
        return new Block(from, to, records, withdrawn.get(from, to));
    }

    private int place(int rank) {
        int place = withdrawn.nextClearBit(0);
        for (int passed = 0; passed < rank; passed++) {
            place = withdrawn.nextClearBit(place + 1);
        }
        return place;
    }
}
