package org.blindstrand.engine.compare.sites;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.blindstrand.engine.compare.metric.LetterTerms;
import org.blindstrand.engine.compare.metric.Matcher;
import org.blindstrand.engine.compare.metric.MetricCircuit;
import org.blindstrand.engine.compare.metric.Score;
import org.blindstrand.engine.compare.metric.Symbols;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.gates.Gates;

/** The number of sites at which two aligned sequences differ. A second table, if there is one, says which sites are compared at all. */
final class SiteDifferences extends SiteCircuit {
    private SiteDifferences(Symbols symbols, boolean bothStrands, List<PairTable> tables) {
        super(symbols, bothStrands, tables);
    }

    /** The test says whether the proposer's letter and the responder's count as a difference. Either may be a gap. */
    static SiteDifferences of(LetterTerms letters, BiPredicate<Character, Character> differ) {
        Symbols symbols = Symbols.withGap(letters.alphabet());
        var table = new PairTable(
                symbols.size(), (row, column) -> differ.test(symbols.letter(row), symbols.letter(column)) ? 1 : 0);
        return new SiteDifferences(symbols, letters.bothStrands(), List.of(table));
    }

    /** A site is compared if both records have one of the alphabet's common letters there. */
    @Override
    public MetricCircuit countingSites() {
        int common = symbols.commonCount();
        var compared = new PairTable(symbols.size(), (row, column) -> row < common && column < common ? 1 : 0);
        return new SiteDifferences(symbols, bothStrands, List.of(tables().getFirst(), compared));
    }

    @Override
    public Optional<Matcher<?>> matcher(Matcher.Threshold threshold) {
        return sums().flatMap(_ -> DifferenceMatcher.of(tables().getFirst(), symbols.commonCount(), threshold));
    }

    @Override
    Score score(Gates gates, List<Scalar> sums) {
        return Score.ofDistance(gates, sums);
    }

    @Override
    public Range scoreRange(int rows, int columns) {
        return new Range(-rows, 0);
    }
}
