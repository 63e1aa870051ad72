package org.blindstrand.node.grants;

import java.util.BitSet;

/**
 * The pairs of one comparison: the offered records from {@code from} up to but not including {@code to}, against the
 * querier's records with these indexes.
 */
public record Block(int from, int to, BitSet records) {
    public long pairs() {
        return (long) (to - from) * records.cardinality();
    }

    public boolean overlaps(Block other) {
        return from < other.to && other.from < to && records.intersects(other.records);
    }
}
