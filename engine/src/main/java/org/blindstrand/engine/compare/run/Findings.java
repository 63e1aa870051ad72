package org.blindstrand.engine.compare.run;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.PairResult;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.terms.Output;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.compare.terms.Reveal;
import org.blindstrand.engine.mpc.circuit.PackedNumbers;
import org.blindstrand.engine.mpc.circuit.Range;

/**
 * A unit's part of the result, as it is kept: a column for each {@link Output}, with a number for each pair. Where only some pairs are
 * kept, one more column at the end says which.
 */
public final class Findings {
    private static final Range ANY = new Range(Long.MIN_VALUE, Long.MAX_VALUE);

    private final ParsedTerms terms;
    private final Tile tile;
    private final List<Output> outputs;
    private final List<PackedNumbers> columns;

    /** From what a unit returned to a party that holds its own records. */
    public Findings(ParsedTerms terms, Tile tile, List<PackedNumbers> kept) {
        this.terms = terms;
        this.tile = tile;
        outputs = List.copyOf(terms.reveal().outputs());
        columns = !terms.isWhole() && holdsScores(terms.reveal(), tile) ? List.of() : kept;
    }

    /** From numbers that take turns among so many columns. */
    public static List<PackedNumbers> columnsOf(List<Long> numbers, int columns) {
        return IntStream.range(0, numbers.isEmpty() ? 0 : columns)
                .mapToObj(column -> PackedNumbers.of(
                        ANY,
                        IntStream.range(0, numbers.size() / columns)
                                .mapToLong(row -> numbers.get(row * columns + column))
                                .toArray()))
                .toList();
    }

    /**
     * Leaves out the pairs that have no result, where that saves room. The time that this and the journal's write then take follows the
     * number of links, and the other party is waiting. So it is done only if that party is due them too.
     */
    static List<PackedNumbers> toKeep(Reveal reveal, Tile tile, List<PackedNumbers> opened) {
        if (reveal.recipients().size() < Role.values().length || hasEveryPair(reveal) || holdsScores(reveal, tile)) {
            return opened;
        }
        int count = (int) opened.getFirst().odd().count();
        long bits = opened.stream().mapToLong(column -> column.range().width()).sum();
        var pairs = Range.upTo(tile.pairs() - 1L);
        if (count * (bits + pairs.width()) >= tile.pairs() * bits) {
            return opened;
        }
        long[] found = opened.getFirst().odd().asLongStream().toArray();
        List<PackedNumbers> kept = new ArrayList<>();
        for (PackedNumbers column : opened) {
            kept.add(column.resized(count));
            for (int row = 0; row < count; row++) {
                kept.getLast().set(row, column.get((int) found[row]));
            }
        }
        kept.add(PackedNumbers.of(pairs, found));
        return kept;
    }

    /** The results of all these units, row by row. */
    public static List<PairResult> together(List<Findings> units) {
        if (!hasEveryPair(units.getFirst().terms.reveal())) {
            return units.stream()
                    .flatMap(Findings::matches)
                    .sorted(Comparator.comparingInt(PairResult::proposer).thenComparingInt(PairResult::responder))
                    .toList();
        }
        NavigableMap<Integer, NavigableMap<Integer, Findings>> byCorner = new TreeMap<>();
        units.forEach(unit -> byCorner.computeIfAbsent(unit.tile.rows().from(), _ -> new TreeMap<>())
                .put(unit.tile.columns().from(), unit));
        Tile last = byCorner.lastEntry().getValue().lastEntry().getValue().tile;
        int width = last.columns().to();
        return new View(last.rows().to() * width, index -> {
            int row = index / width;
            int column = index % width;
            Findings unit =
                    byCorner.floorEntry(row).getValue().floorEntry(column).getValue();
            return unit.result(unit.tile.pair(row, column));
        });
    }

    /** Row by row. Where every pair has a result, each is made only when it is asked for. */
    public List<PairResult> results() {
        return hasEveryPair(terms.reveal())
                ? new View(size(), this::result)
                : matches().toList();
    }

    /** The results, without the pairs that are not within the threshold. */
    public Stream<PairResult> matches() {
        boolean all = columns.isEmpty() || terms.reveal().what() == Revealed.VALUE;
        return (all ? IntStream.range(0, size()) : columns.getFirst().odd()).mapToObj(this::result);
    }

    private int size() {
        return columns.isEmpty() ? 0 : columns.getFirst().count();
    }

    private PairResult result(int row) {
        int pair = columns.size() > outputs.size() ? (int) columns.getLast().get(row) : row;
        return new PairResult(
                tile.row(pair),
                tile.column(pair),
                outputs.contains(Output.SCORE) ? terms.valueOf(number(Output.SCORE, row)) : null,
                terms.reveal().what() == Revealed.WITHIN ? number(Output.WITHIN, row) == 1 : null,
                outputs.contains(Output.SITES) ? (Integer) (int) number(Output.SITES, row) : null);
    }

    private long number(Output output, int row) {
        return columns.get(outputs.indexOf(output)).get(row);
    }

    private static boolean hasEveryPair(Reveal reveal) {
        return reveal.what() == Revealed.VALUE || reveal.what() == Revealed.WITHIN;
    }

    /** Such a unit keeps shares for a {@link NearestUnit}, and no result. */
    private static boolean holdsScores(Reveal reveal, Tile tile) {
        return reveal.what() == Revealed.NEAREST && !tile.selects();
    }

    private static final class View extends AbstractList<PairResult> implements RandomAccess {
        private final int size;
        private final IntFunction<PairResult> results;

        View(int size, IntFunction<PairResult> results) {
            this.size = size;
            this.results = results;
        }

        @Override
        public PairResult get(int index) {
            return results.apply(Objects.checkIndex(index, size));
        }

        @Override
        public int size() {
            return size;
        }
    }
}
