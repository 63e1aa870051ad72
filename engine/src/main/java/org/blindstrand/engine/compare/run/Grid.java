package org.blindstrand.engine.compare.run;

import org.blindstrand.engine.compare.metric.Band;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.jspecify.annotations.Nullable;

/** Every pair of records, with the bands to try for it. Pairs of the same lengths are worked out once. */
final class Grid {
    private record Lengths(int rows, int columns) {}

    final PairsCircuit circuit;
    private final int[] rowLengths;
    private final int[] columnLengths;
    private final Map<Lengths, List<PricedBand>> bands = new HashMap<>();

    Grid(Pricer pricer, int[] rowLengths, int[] columnLengths) { this.circuit = pricer.circuit;
        this.rowLengths = rowLengths.clone();
        this.columnLengths = columnLengths.clone();
        lengthsOfPairs()
                .forEach(pair -> bands.computeIfAbsent(
                        pair, _ -> PricedBand.toTry(pricer, pair.rows(), pair.columns())));
    }

    Tile all() {
        return new Tile(new Tile.Span(0, rowLengths.length), new Tile.Span(0, columnLengths.length), false);
    }

    int[] lengths(Role owner) {
        return (owner == Role.PROPOSER ? rowLengths : columnLengths).clone();
    }

    int[] lengths(Tile tile, Role owner) {
        return Arrays.copyOfRange(
                owner == Role.PROPOSER ? rowLengths : columnLengths,
                tile.records(owner).from(),
                tile.records(owner).to());
    }

    List<PricedBand> bands(Tile tile, int pair) {
        return bands(rowLengths[tile.row(pair)], columnLengths[tile.column(pair)]);
    }

    List<PricedBand> bands(int rows, int columns) {
        return Objects.requireNonNull(bands.get(new Lengths(rows, columns)));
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

    /** Of each pair of lengths. */
    Stream<Band> firstBands() {
        return bands.values().stream().map(toTry -> toTry.getFirst().band());
    }

    /** The heap that the live wires of the widest of these bands take. */
    long wireHeap(Stream<Band> tried) {
        return circuit.terms().backEnd().wireBytes()
                * tried.mapToLong(band -> circuit.metric().liveWires(circuit.encoding(), band)).max().orElse(0);
    }

    /** The bytes of every pair's last band. */
    long widestBytes() {
        return lengthsOfPairs()
                .mapToLong(pair ->
                        bands(pair.rows(), pair.columns()).getLast().cost().bytes())
                .reduce(0, Math::addExact);
    }

    long resultBits() {
        if (circuit.terms().reveal().nearest().isPresent()) {
            return (long) rowLengths.length * selection().resultBits();
        }
        Map<Lengths, Integer> ofPair = new HashMap<>();
        bands.forEach((lengths, toTry) -> ofPair.put(
                lengths, circuit.resultBits(toTry.stream().map(PricedBand::band).toList())));
        return lengthsOfPairs()
                .mapToLong(pair -> Objects.requireNonNull(ofPair.get(pair)))
                .sum();
    }

    /** For {@code nearest}. */
    Selection selection() {
        Range scores = bands.keySet().stream()
                .map(pair -> circuit.metric().scoreRange(pair.rows(), pair.columns()))
                .reduce(new Range(-1, 0), Range::hull);
        return new Selection(
                scores, columnLengths.length, circuit.terms().reveal().nearest().orElseThrow());
    }

    private Stream<Lengths> lengthsOfPairs() {
        return IntStream.of(rowLengths)
                .boxed()
                .flatMap(rows -> IntStream.of(columnLengths).mapToObj(columns -> new Lengths(rows, columns)));
    }
}
