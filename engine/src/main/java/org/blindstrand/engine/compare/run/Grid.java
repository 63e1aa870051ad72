package org.blindstrand.engine.compare.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.compare.terms.Reveal;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.run.BackEnd;
import org.jspecify.annotations.Nullable;

/** Every pair of records, with the bands to try for it. Pairs of the same lengths are worked out once. */
public final class Grid {
    private record Lengths(int rows, int columns) {}

    /** So many pairs that have the same bands. */
    record Alike(List<PricedBand> bands, long pairs) {}

    final Pricer pricer;
    final PairsCircuit circuit;
    private final int[] rowLengths;
    private final int[] columnLengths;
    private final Map<Lengths, List<PricedBand>> bands = new HashMap<>();

    public Grid(Pricer pricer, int[] rowLengths, int[] columnLengths) {
        this.pricer = pricer;
        this.circuit = pricer.circuit;
        this.rowLengths = rowLengths.clone();
        this.columnLengths = columnLengths.clone();
        Set<Integer> distinctColumns = countLengths(all(), Role.RESPONDER).keySet();
        for (int rows : countLengths(all(), Role.PROPOSER).keySet()) {
            distinctColumns.forEach(
                    columns -> bands.put(new Lengths(rows, columns), PricedBand.toTry(pricer, rows, columns)));
        }
    }

    public PairsCircuit circuit() {
        return circuit;
    }

    public ParsedTerms terms() {
        return circuit.terms();
    }

    public long pairs() {
        return (long) rowLengths.length * columnLengths.length;
    }

    public Tile all() {
        return new Tile(new Tile.Span(0, rowLengths.length), new Tile.Span(0, columnLengths.length), false);
    }

    public int length(Role owner, int record) {
        return (owner == Role.PROPOSER ? rowLengths : columnLengths)[record];
    }

    public int[] lengths(Role owner) {
        return lengths(all(), owner);
    }

    public int[] lengths(Tile tile, Role owner) {
        return Arrays.copyOfRange(
                owner == Role.PROPOSER ? rowLengths : columnLengths,
                tile.records(owner).from(),
                tile.records(owner).to());
    }

    /** How many of a tile's records of one party have each length. */
    public Map<Integer, Long> countLengths(Tile tile, Role owner) {
        int records = tile.records(owner).size();
        if (records > 0 && terms().metric().input().hasOneLength()) {
            return Map.of(length(owner, 0), (long) records);
        }
        return IntStream.of(lengths(tile, owner))
                .boxed()
                .collect(Collectors.groupingBy(length -> length, Collectors.counting()));
    }

    List<PricedBand> bands(Tile tile, int pair) {
        return bands(rowLengths[tile.row(pair)], columnLengths[tile.column(pair)]);
    }

    /** A tile's pairs, by their lengths. */
    List<Alike> alike(Tile tile) {
        Map<Integer, Long> columns = countLengths(tile, Role.RESPONDER);
        List<Alike> alike = new ArrayList<>();
        countLengths(tile, Role.PROPOSER)
                .forEach((row, rows) ->
                        columns.forEach((column, count) -> alike.add(new Alike(bands(row, column), rows * count))));
        return alike;
    }

    /** A tile's records of one party. Only their owner passes what it knows of each. */
    List<InputRecord> records(Tile tile, Role owner, IntFunction<InputRecord.@Nullable Own> own) {
        int[] lengths = lengths(tile, owner);
        return IntStream.range(0, lengths.length)
                .mapToObj(i -> new InputRecord(owner, lengths[i], own.apply(i)))
                .toList();
    }

    /** Some of a tile's pairs in one round, given the strands of its records. */
    List<PairsCircuit.Case> cases(
            Tile tile, List<Integer> pairs, int round, List<List<InputRecord>> rows, List<List<InputRecord>> columns) {
        return pairs.stream()
                .map(pair -> new PairsCircuit.Case(
                        rows.get(pair / columns.size()).getFirst(),
                        columns.get(pair % columns.size()),
                        bands(tile, pair).get(round).band()))
                .toList();
    }

    /** The heap that the live wires of the widest first band take. */
    long wireHeap(BackEnd backEnd) {
        return circuit.wireHeap(
                backEnd, bands.values().stream().map(some -> some.getFirst().band()));
    }

    /** The most ANDs that one pair has in a layer. */
    public long widestLayer() {
        return bands.values().stream()
                .flatMap(List::stream)
                .mapToLong(band -> band.tally().widest())
                .max()
                .orElseThrow();
    }

    /** The bands of each pair of lengths, as text for a digest. */
    public String describeBands() {
        return bands.values().stream()
                .flatMap(List::stream)
                .map(PricedBand::band)
                .map(band -> List.of(band.rows(), band.columns(), band.low(), band.high())
                        .toString())
                .sorted()
                .collect(Collectors.joining());
    }

    /** The bytes of every pair's last band. */
    public long widestBytes() {
        return alike(all()).stream()
                .mapToLong(some ->
                        Math.multiplyExact(some.pairs(), some.bands().getLast().bytes()))
                .reduce(0, Math::addExact);
    }

    public long resultBits() {
        if (circuit.terms().reveal().what() == Revealed.NEAREST) {
            Selection selection = selection();
            return (long) all().span(selection.among().other()).size() * selection.resultBits();
        }
        return alike(all()).stream()
                .mapToLong(some -> some.pairs()
                        * circuit.resultBits(
                                some.bands().stream().map(PricedBand::band).toList()))
                .sum();
    }

    /** For {@code nearest}. */
    Selection selection() {
        Range scores = bands.keySet().stream()
                .map(pair -> circuit.metric().scoreRange(pair.rows(), pair.columns()))
                .reduce(new Range(-1, 0), Range::hull);
        Reveal reveal = circuit.terms().reveal();
        int candidates = all().span(reveal.among()).size();
        if (reveal.minSites() == 0) {
            return new Selection(scores, OptionalLong.empty(), reveal.among(), candidates, reveal.k());
        }
        // The records of a metric that counts sites all have one length.
        long none = circuit.metric().noScore(rowLengths[0], columnLengths[0]);
        return new Selection(
                scores.hull(Range.of(none)), OptionalLong.of(none), reveal.among(), candidates, reveal.k());
    }

    private List<PricedBand> bands(int rows, int columns) {
        return Objects.requireNonNull(bands.get(new Lengths(rows, columns)));
    }

    /** For metrics whose records all have one length. */
    public int sites() {
        return length(Role.PROPOSER, 0);
    }
}
