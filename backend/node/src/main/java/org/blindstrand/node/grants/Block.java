package org.blindstrand.node.grants;

import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The pairs of one comparison: the offered records at the places from {@code from} up to but not including {@code to}, against the
 * querier's records with these indexes.
 *
 * @param skipped the places whose records have been withdrawn, counted from {@code from}
 */
public record Block(int from, int to, BitSet records, BitSet skipped) {
    public Block(int from, int to, BitSet records) {
        this(from, to, records, new BitSet());
    }

    /** Those that take part, in the comparison's order. */
    public IntStream places() {
        return IntStream.range(from, to).filter(place -> !skipped.get(place - from));
    }

    public int offered() {
        return to - from - skipped.cardinality();
    }

    public long pairs() {
        return (long) offered() * records.cardinality();
    }

    public boolean overlaps(Block other) {
        return from < other.to && other.from < to && records.intersects(other.records);
    }
}
