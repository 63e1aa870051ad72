package org.blindstrand.engine.compare.run;

import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;

/** What a unit is about: some of the proposer's records against some of the responder's, or the choice of the nearest among those pairs. */
public record Tile(Span rows, Span columns, boolean selects) {
    /** The records from {@code from} up to but not including {@code to}. */
    public record Span(int from, int to) {
        public int size() {
            return to - from;
        }
    }

    public int pairs() {
        return rows.size() * columns.size();
    }

    /** Pairs are numbered row by row. */
    List<Integer> allPairs() {
        return IntStream.range(0, pairs()).boxed().toList();
    }

    public int row(int pair) {
        return rows.from() + pair / columns.size();
    }

    public int column(int pair) {
        return columns.from() + pair % columns.size();
    }

    /** The records whose symbols go in. A choice works on stored scores, and takes none. */
    public Span records(Role role) {
        return selects ? new Span(0, 0) : span(role);
    }

    public Span span(Role role) {
        return role == Role.PROPOSER ? rows : columns;
    }

    /** The number of the pair of these two records. */
    int pair(int row, int column) {
        return (row - rows.from()) * columns.size() + column - columns.from();
    }

    /** The pairs of each of a side's records. */
    Collection<List<Integer>> pairsOfEach(Role role) {
        return allPairs().stream()
                .collect(Collectors.groupingBy(
                        role == Role.PROPOSER ? this::row : this::column, TreeMap::new, Collectors.toList()))
                .values();
    }
}
