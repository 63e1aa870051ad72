package org.blindstrand.engine.protocol;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.circuit.Range;
import org.blindstrand.engine.covert.Judge;
import org.blindstrand.engine.crypto.Sha256;
import org.blindstrand.engine.gates.CountingGates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.metric.Metric;
import org.blindstrand.engine.terms.Agreement;
import org.blindstrand.engine.terms.Reveal;
import org.blindstrand.engine.terms.Security;
import org.jspecify.annotations.Nullable;

/** Every unit and every pair's attempts under one encoding, and their cost. Both parties work it out alike from public data. */
public final class Schedule {
    private record Lengths(int rows, int columns) {}

    private record Entry(Side owner, int length) {}

    /** If every pair's first band succeeds, and if every band fails. */
    public record Cost(long least, long most) {
        Cost plus(long toLeast, long toMost) {
            return new Cost(Math.addExact(least, toLeast), Math.addExact(most, toMost));
        }
    }

    private final Question question;
    private final int[] rowLengths;
    private final int[] columnLengths;
    private final Map<Lengths, List<Attempt>> attempts = new HashMap<>();
    private final Map<Entry, Long> entryBytes = new HashMap<>();
    private final Selection selection;
    private final @Nullable WholeCircuit whole;
    private final List<Tile> tiles;
    private final List<Cost> costs;
    private final Cost total;

    public Schedule(Question question, int[] rowLengths, int[] columnLengths) {
        this.question = question;
        this.rowLengths = rowLengths.clone();
        this.columnLengths = columnLengths.clone();
        long allBytes = 0;
        for (int rows : rowLengths) {
            for (int columns : columnLengths) {
                List<Attempt> pair = attempts.computeIfAbsent(
                        new Lengths(rows, columns), _ -> Attempt.schedule(question, rows, columns));
                allBytes = Math.addExact(allBytes, pair.getLast().bytes());
            }
        }
        selection = new Selection(
                scoreRange(), columnLengths.length, reveal().nearest().orElse(0));
        Agreement agreement = question.agreement();
        if (!agreement.isWhole()) {
            whole = null;
            tiles = Tiling.of(question, rowLengths, columnLengths, allBytes);
            long choosing = reveal().nearest().isPresent() ? selection.bytesPerRow() : 0;
            costs = tiles.stream()
                    .map(tile -> tile.selects() ? costOfChoice(tile, choosing) : costOfPairs(tile))
                    .toList();
        } else {
            tiles = List.of(
                    new Tile(new Tile.Span(0, rowLengths.length), new Tile.Span(0, columnLengths.length), false));
            whole = agreement.guests().isEmpty()
                    ? new LabsCircuit(this, tiles.getFirst())
                    : new GuestsCircuit(this, tiles.getFirst());
            long bytes = Session.FRAME_BYTES + WholeSession.bytes(whole, question);
            costs = List.of(new Cost(bytes, bytes));
        }
        total = costs.stream().reduce(new Cost(0, 0), (sum, cost) -> sum.plus(cost.least(), cost.most()));
    }

    public Question question() {
        return question;
    }

    public List<Tile> tiles() {
        return tiles;
    }

    public Cost cost() {
        return total;
    }

    public Cost cost(int unit) {
        return costs.get(unit);
    }

    /** The units whose scores a unit chooses from, from left to right. */
    public List<Integer> sources(int unit) {
        Tile choice = tiles.get(unit);
        return IntStream.range(0, choice.selects() ? unit : 0)
                .filter(other ->
                        !tiles.get(other).selects() && tiles.get(other).rows().equals(choice.rows()))
                .boxed()
                .toList();
    }

    public long resultBits() {
        if (reveal().nearest().isPresent()) {
            return (long) rowLengths.length * selection.resultBits();
        }
        Map<Lengths, Integer> ofPair = new HashMap<>();
        attempts.forEach((lengths, bands) -> ofPair.put(
                lengths, question.resultBits(bands.stream().map(Attempt::band).toList())));
        long bits = 0;
        for (int rows : rowLengths) {
            for (int columns : columnLengths) {
                bits += Objects.requireNonNull(ofPair.get(new Lengths(rows, columns)));
            }
        }
        return bits;
    }

    public int[] lengths(Side side) {
        return (side == Side.GARBLER ? rowLengths : columnLengths).clone();
    }

    public int length(Side side, int record) {
        return (side == Side.GARBLER ? rowLengths : columnLengths)[record];
    }

    /** Whether the evidence shows that the garbler cheated in a covert run of this schedule. */
    public boolean convicts(byte[] evidence, Signatures signatures) {
        Security security = question.agreement().security();
        return security.level() == Security.Level.COVERT
                && Judge.convicts(whole(), security.circuits(), digest(0), evidence, signatures);
    }

    /** What a whole circuit holds from start to end. */
    public long heldBytes() {
        return whole == null
                ? 0
                : WholeSession.heapBytes(whole.shape(), question.agreement().security());
    }

    WholeCircuit whole() {
        return Objects.requireNonNull(whole);
    }

    Reveal reveal() {
        return question.agreement().reveal();
    }

    Selection selection() {
        return selection;
    }

    List<Attempt> attempts(Tile tile, int pair) {
        return Objects.requireNonNull(
                attempts.get(new Lengths(rowLengths[tile.row(pair)], columnLengths[tile.column(pair)])));
    }

    /** It names the suite, or a later release with other gates could take an honest party's signature for a cheat's. */
    byte[] digest(int unit) {
        return Sha256.of(
                "blindstrand plan " + question.suite().number(),
                Stream.of(
                                question.agreement().canonical(),
                                question.encoding().name(),
                                Arrays.toString(rowLengths),
                                Arrays.toString(columnLengths),
                                Integer.toString(unit))
                        .map(part -> part.getBytes(StandardCharsets.UTF_8))
                        .toArray(byte[][]::new));
    }

    private Range scoreRange() {
        Metric metric = question.agreement().measure().metric();
        return new Range(
                attempts.keySet().stream()
                        .mapToLong(pair -> metric.worstPossible(pair.rows(), pair.columns()))
                        .reduce(-1, Math::min),
                attempts.keySet().stream()
                        .mapToLong(pair -> metric.bestPossible(pair.rows(), pair.columns()))
                        .reduce(0, Math::max));
    }

    private Cost costOfChoice(Tile tile, long bytesPerRow) {
        long bytes = Session.FIXED_BYTES
                + Release.ROUND_BYTES
                + tile.rows().size() * bytesPerRow
                + tile.pairs() * Release.openingBytes(reveal());
        return new Cost(bytes, bytes);
    }

    private Cost costOfPairs(Tile tile) {
        long fixed = Session.FIXED_BYTES;
        for (Side side : Side.values()) {
            for (int record = tile.records(side).from();
                    record < tile.records(side).to();
                    record++) {
                fixed += entryBytes.computeIfAbsent(new Entry(side, length(side, record)), this::count);
            }
        }
        Cost cost = new Cost(fixed, fixed);
        int rounds = 0;
        for (int pair = 0; pair < tile.pairs(); pair++) {
            List<Attempt> bands = attempts(tile, pair);
            cost = cost.plus(
                    bands.getFirst().bytes(),
                    bands.stream().mapToLong(Attempt::bytes).reduce(0, Math::addExact));
            rounds = Math.max(rounds, bands.size());
        }
        return cost.plus(Release.ROUND_BYTES, (long) rounds * Release.ROUND_BYTES);
    }

    private long count(Entry entry) {
        CountingGates counter = new CountingGates();
        question.enter(counter, entry.owner(), entry.length(), null);
        return counter.bytes();
    }
}
