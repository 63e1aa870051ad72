package org.blindstrand.engine.compare.sites;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import org.blindstrand.engine.compare.metric.Alphabet;
import org.blindstrand.engine.compare.metric.Matcher;
import org.blindstrand.engine.compare.metric.MetricCircuit;
import org.blindstrand.engine.compare.metric.Score;
import org.blindstrand.engine.compare.metric.Symbols;
import org.blindstrand.engine.compare.metric.TotalsFormula;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.circuit.Words;
import org.blindstrand.engine.mpc.gates.Gates;

/**
 * KING-robust (Manichaikul, Mychaleckyj, Rich, Daly, Sale, Chen: Robust Relationship Inference in Genome-Wide Association Studies,
 * Bioinformatics 2010): ½ − Σ(x − y)² / (4 · min(hetₓ, het_y)) for dosages x and y, over the sites called in both. The score is in
 * thousandths. The three sums never leave the circuit.
 */
final class Kinship extends SiteCircuit {
    private static final Symbols GENOTYPES = Symbols.of(Alphabet.TEXT)
            .narrowed("the genotypes, which are 0, 1, 2 and a dot", letter -> "012.".indexOf(letter) >= 0);

    static final int HALF = 500;

    private static final List<PairTable> TABLES = List.of(
            ofCalls((x, y) -> (x - y) * (x - y)),
            ofCalls((x, _) -> x % 2),
            ofCalls((_, y) -> y % 2),
            ofCalls((_, _) -> 1));

    Kinship(boolean countsSites) {
        super(GENOTYPES, false, TABLES.subList(0, countsSites ? 4 : 3));
    }

    @Override
    public MetricCircuit countingSites() {
        return new Kinship(true);
    }

    @Override
    public Optional<Matcher<?>> matcher(Matcher.Threshold threshold) {
        return Optional.of(new KinshipMatcher(GENOTYPES, threshold));
    }

    @Override
    public BigDecimal point() {
        return new BigDecimal("0.001");
    }

    @Override
    Score score(Gates gates, List<Scalar> sums) {
        return new Score(
                Scalar.compute(
                        gates,
                        "kinship",
                        sums.subList(0, 3),
                        (words, three) ->
                                ratio(words, three, three.getLast().range().high())),
                sums.size() > 3 ? sums.getLast() : null);
    }

    @Override
    public TotalsFormula fromTotals() {
        return new KinshipFormula();
    }

    @Override
    public Range scoreRange(int rows, int columns) {
        return new Range(undefined(rows), HALF);
    }

    @Override
    public long noScore(int rows, int columns) {
        return undefined(rows);
    }

    /** Someone with no heterozygous call has no kinship. The score is then below any that the formula can give, and every threshold. */
    private static long undefined(long sites) {
        return -2L * HALF * (sites + 1) - 1;
    }

    static Word ratio(Words words, List<Word> sums, long sites) {
        Word fewer = words.min(sums.get(1), sums.get(2));
        Word squares = sums.getFirst();
        // 500 is 512 − 8 − 4. The quotient is in half thousandths, so that it can be rounded.
        Word scaled = words.subtract(squares.shiftLeft(9), words.add(squares.shiftLeft(3), squares.shiftLeft(2)));
        Word halves = words.divide(
                words.assume(scaled, Range.upTo(HALF * squares.range().high())), fewer);
        Word rounded = words.add(halves, words.constant(1)).slice(1, Long.SIZE);
        long lowest = undefined(sites);
        Word score = words.select(
                words.atLeast(fewer, words.constant(1)),
                words.subtract(words.constant(HALF), rounded),
                words.constant(lowest));
        return words.assume(score, new Range(lowest, HALF));
    }

    private static PairTable ofCalls(IntBinaryOperator ofDosages) {
        return new PairTable(GENOTYPES.size(), (row, column) -> {
            int x = GENOTYPES.letter(row) - '0';
            int y = GENOTYPES.letter(column) - '0';
            return x < 0 || y < 0 ? 0 : ofDosages.applyAsInt(x, y);
        });
    }
}
