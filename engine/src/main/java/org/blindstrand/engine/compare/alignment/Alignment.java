package org.blindstrand.engine.compare.alignment;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.fields.CircuitVersion;
import org.blindstrand.engine.compare.fields.Halves;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.metric.LetterTerms;
import org.blindstrand.engine.compare.metric.Pair;
import org.blindstrand.engine.compare.metric.Score;
import org.blindstrand.engine.compare.metric.SequenceCircuit;
import org.blindstrand.engine.compare.metric.SiteSum;
import org.blindstrand.engine.compare.metric.Symbols;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.Features;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Residues;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.gates.CountingGates;
import org.blindstrand.engine.mpc.gates.Gates;

/** The best alignment's score: edit distances, common subsequences, Needleman-Wunsch and Smith-Waterman. */
final class Alignment extends SequenceCircuit {
    private static final int TRIAL_LENGTH = 4096;
    private static final int WANTED_BATCHES = 4;
    private static final int MOST_SWEEPS = 32;

    private record CellKey(Abilities abilities, int localScoreWidth) {}

    private final Scores scores;
    private final CircuitVersion version;
    private final PairTable gains;
    private final int bestPair;
    private final int worstPair;
    private final int cheapestDeletion;
    private final int cheapestInsertion;
    private final Map<CellKey, Cell> cells = new ConcurrentHashMap<>();

    Alignment(Symbols symbols, LetterTerms letters, Scores scores) {
        super(symbols, letters.bothStrands());
        this.scores = scores;
        version = letters.version();
        gains = Cell.gains(scores);
        bestPair = scores.pairScores().max().orElseThrow();
        worstPair = scores.pairScores().min().orElseThrow();
        cheapestDeletion = Collections.min(scores.deletion());
        cheapestInsertion = Collections.min(scores.insertion());
    }

    @Override
    public BigDecimal point() {
        return Halves.toPoints(scores.unit());
    }

    @Override
    public List<Score> scores(Gates gates, Abilities abilities, List<Pair> pairs) {
        List<Score> results = new ArrayList<>();
        while (results.size() < pairs.size()) {
            List<Pair> batch = nextBatch(gates, abilities, pairs.subList(results.size(), pairs.size()));
            gates.runOrCount(
                    () -> results.addAll(sweep(gates, abilities, batch)),
                    () -> batch.forEach(pair -> results.add(count(gates, abilities, pair))));
        }
        return results;
    }

    private List<Score> sweep(Gates gates, Abilities abilities, List<Pair> pairs) {
        List<Sweep> sweeps = pairs.stream()
                .map(pair -> new Sweep(gates, scores, cell(abilities, pair.band()), pair))
                .toList();
        Sweep.runInStep(gates, sweeps);
        return IntStream.range(0, pairs.size())
                .mapToObj(i -> new Score(total(gates, abilities, pairs.get(i), sweeps.get(i)), null))
                .toList();
    }

    /** The same gates in bulk, so that a genome is priced at once. Only their number depends on the cells. */
    private Score count(Gates gates, Abilities abilities, Pair pair) {
        Band band = pair.band();
        Cell cell = cell(abilities, band);
        Sweep.countCells(gates, cell, band);
        Object edges = scores.ends() == Scores.Ends.GLOBAL ? "" : band;
        return gates.remembering(List.of(cell, pair.rows(), pair.columns(), edges), () -> {
            var sweep = new Sweep(gates, scores, cell, pair);
            sweep.countEdges();
            return new Score(total(gates, abilities, pair, sweep), null);
        });
    }

    /** As many pairs as it takes to fill the gates' lanes. Shared gates have been given the pairs side by side already, and
     * a sweep with look-ups holds megabytes of them. */
    private static List<Pair> nextBatch(Gates gates, Abilities abilities, List<Pair> pairs) {
        int most = abilities.layered() || abilities.lookups() ? 1 : MOST_SWEEPS;
        int count = 0;
        for (long lanes = 0;
                count < Math.min(pairs.size(), most) && lanes < WANTED_BATCHES * (long) gates.lanes();
                count++) {
            lanes += pairs.get(count).band().lanes();
        }
        return pairs.subList(0, count);
    }

    private Cell cell(Abilities abilities, Band band) {
        long best = scores.ends() == Scores.Ends.LOCAL
                ? (long) Math.min(band.rows(), band.columns()) * Math.max(0, bestPair)
                : 0;
        int width = Range.upTo(best).width();
        return cells.computeIfAbsent(
                new CellKey(abilities, width),
                _ -> new Cell(scores, gains, abilities, Range.upTo((1L << width) - 1), version));
    }

    @Override
    protected Features.Entrance entrance(Abilities abilities, Role owner) {
        return cell(abilities, Band.full(TRIAL_LENGTH, TRIAL_LENGTH)).entrance(owner);
    }

    @Override
    protected InputRecord keep(Gates gates, Abilities abilities, InputRecord strand) {
        Scalar skipping = skipping(gates, abilities, strand);
        return strand.kept(gates, entrance(abilities, strand.owner()), strand.owner() == Role.RESPONDER, skipping);
    }

    /** The cost of skipping all of a record's symbols. */
    private Scalar skipping(Gates gates, Abilities abilities, InputRecord strand) {
        List<Integer> costs = strand.owner() == Role.PROPOSER ? scores.deletion() : scores.insertion();
        return strand.keptTotal()
                .orElseGet(() -> gates.remembering(
                        List.of("skipping", abilities, strand),
                        () -> SiteSum.ofSymbols(gates, abilities, strand, costs)));
    }

    private Scalar total(Gates gates, Abilities abilities, Pair pair, Sweep sweep) {
        if (scores.ends() == Scores.Ends.LOCAL) {
            return sweep.diagonals.best();
        }
        Band band = pair.band();
        int pairs = Math.min(band.rows(), band.columns());
        long constant = startOfLastDiagonal(band) - 2L * scores.opening() * pairs;
        List<Scalar> parts = List.of(
                sweep.corner.total(),
                Scalar.max(gates, List.of(sweep.lastRow.lead(), sweep.lastColumn.lead())),
                skipping(gates, abilities, pair.rows()),
                skipping(gates, abilities, pair.columns()));
        return Scalar.compute(gates, List.of("total", constant), parts, (words, part) -> {
            Word skipping = words.subtract(words.add(part.get(2), part.get(3)), words.constant(constant));
            return words.subtract(words.add(part.get(0), part.get(1)), skipping);
        });
    }

    /** H, in {@link Cell}'s terms, where the last cell's diagonal meets the border. */
    private long startOfLastDiagonal(Band band) {
        int overhang = band.columns() - band.rows();
        if (overhang == 0) {
            return 0;
        }
        boolean free =
                overhang > 0 ? scores.ends().freeInsertions() : scores.ends().freeDeletions();
        return free ? (long) Math.abs(overhang) * cheapestDeletion : -scores.opening();
    }

    /** Ranges stop growing once a local score can pass a gap's cost, so one long pair stands for all. */
    @Override
    public boolean fits(Abilities abilities) {
        InputRecord trial = new InputRecord(Role.PROPOSER, TRIAL_LENGTH, null);
        try {
            scores(
                    new CountingGates(),
                    abilities,
                    List.of(new Pair(trial, trial, Band.full(TRIAL_LENGTH, TRIAL_LENGTH))));
            return true;
        } catch (Residues.TooWideException e) {
            return false;
        }
    }

    /** Two alignments always exist: all that can be paired, and nothing paired. The worst score is the better of their worst. */
    @Override
    public Range scoreRange(int rows, int columns) {
        int pairs = Math.min(rows, columns);
        long worst = Math.max(
                (long) pairs * worstPair - dearestGaps(rows - pairs, columns - pairs), -dearestGaps(rows, columns));
        return new Range(worst, bestWith(pairs, rows, columns));
    }

    @Override
    public long liveWires(Abilities abilities, Band band) {
        return (bothStrands ? 2 : 1) * Sweep.liveWires(cell(abilities, band), band);
    }

    /** Leaving the band takes so many gaps that only a known number of pairs is left. */
    @Override
    public OptionalLong bestOutside(Band band) {
        int mostPairs = Math.max(band.columns() - band.high(), band.rows() + band.low()) - 1;
        return mostPairs < 0 ? OptionalLong.empty() : OptionalLong.of(bestWith(mostPairs, band.rows(), band.columns()));
    }

    /** The bound is convex in the number of pairs, so it peaks at the most or at none. */
    private long bestWith(int mostPairs, int rows, int columns) {
        return Math.max(
                (long) mostPairs * bestPair - cheapestGaps(rows - mostPairs, columns - mostPairs),
                -cheapestGaps(rows, columns));
    }

    @Override
    public double likelyBest(int rows, int columns) {
        int pairs = Math.min(rows, columns);
        double match = IntStream.range(0, scores.commonSymbols())
                .map(symbol -> scores.pair().applyAsInt(symbol, symbol))
                .average()
                .orElse(bestPair);
        return pairs * match - cheapestGaps(rows - pairs, columns - pairs);
    }

    private long cheapestGaps(long deletions, long insertions) {
        return gaps(deletions, cheapestDeletion, insertions, cheapestInsertion);
    }

    private long dearestGaps(long deletions, long insertions) {
        return gaps(deletions, Collections.max(scores.deletion()), insertions, Collections.max(scores.insertion()));
    }

    /** One gap of each kind, at the ends. */
    private long gaps(long deletions, int deletion, long insertions, int insertion) {
        return (scores.ends().freeDeletions() || deletions == 0 ? 0 : scores.opening() + deletions * deletion)
                + (scores.ends().freeInsertions() || insertions == 0 ? 0 : scores.opening() + insertions * insertion);
    }
}
