package org.blindstrand.node.runs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.blindstrand.engine.Journal;
import org.blindstrand.engine.PairResult;
import org.blindstrand.engine.Party;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Unit;
import org.blindstrand.node.receipts.PackedPairs;
import org.blindstrand.node.web.Views;

/** Reads a large result from its units in the order of its rows, without an object for each pair. */
final class Matches {
    /** A unit that has one match among so many pairs, or fewer, takes less heap as a list of them. */
    private static final int SPARSE = 32;

    private static final Comparator<PairResult> ROW_BY_ROW =
            Comparator.comparingInt(PairResult::proposer).thenComparingInt(PairResult::responder);

    private record Head(PairResult pair, Iterator<PairResult> rest) {}

    private final Run run;
    private final Journal journal;

    /** The units that have any match, by their first row. Two of them have the same rows or none in common. */
    private final Map<Integer, List<Supplier<Iterator<PairResult>>>> bands = new TreeMap<>();

    private int size;

    private Matches(Run run, Journal journal) {
        this.run = run;
        this.journal = journal;
    }

    /** Both this and the list throw {@link UncheckedIOException} if a unit has not finished, or is gone. */
    static List<PairResult> of(Run run, Journal journal) {
        var matches = new Matches(run, journal);
        run.units().forEach(matches::add);
        return Views.ofIterable(matches.size, matches::iterator);
    }

    private void add(Unit unit) {
        long most = Run.pairsOf(unit) / SPARSE;
        var few = new PackedPairs();
        int before = size;
        read(unit).forEach(pair -> {
            if (++size - before <= most) {
                few.add(pair);
            }
        });
        if (size > before) {
            bands.computeIfAbsent(unit.from(Role.PROPOSER), _ -> new ArrayList<>())
                    .add(
                            size - before <= most
                                    ? few::iterator
                                    : () -> read(unit).iterator());
        }
    }

    private Stream<PairResult> read(Unit unit) {
        try {
            return run.pairing().terms().revealsANumberForEachPair()
                    ? Party.results(unit, run.role(), journal).stream()
                    : Party.matches(unit, run.role(), journal);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** It merges the units of one band at a time. */
    private Iterator<PairResult> iterator() {
        var later = new ArrayDeque<>(bands.values());
        var heads = new PriorityQueue<Head>(Comparator.comparing(Head::pair, ROW_BY_ROW));
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return !heads.isEmpty() || !later.isEmpty();
            }

            @Override
            public PairResult next() {
                if (heads.isEmpty()) {
                    later.remove().forEach(unit -> queue(unit.get()));
                }
                Head first = heads.remove();
                queue(first.rest());
                return first.pair();
            }

            private void queue(Iterator<PairResult> pairs) {
                if (pairs.hasNext()) {
                    heads.add(new Head(pairs.next(), pairs));
                }
            }
        };
    }
}
