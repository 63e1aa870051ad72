package org.blindstrand.engine.compare.sites;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.metric.LetterTerms;
import org.blindstrand.engine.compare.metric.MetricCircuit;
import org.blindstrand.engine.compare.metric.Pair;
import org.blindstrand.engine.compare.metric.Score;
import org.blindstrand.engine.compare.metric.SequenceCircuit;
import org.blindstrand.engine.compare.metric.SiteSum;
import org.blindstrand.engine.compare.metric.Symbols;
import org.blindstrand.engine.mpc.circuit.Encoding;
import org.blindstrand.engine.mpc.circuit.Features;
import org.blindstrand.engine.mpc.circuit.Numbers;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.gates.Gates;

/** The number of sites at which two aligned sequences differ. Bands do not apply. */
final class SiteDifferences extends SequenceCircuit {
    /** Which pairs of symbols differ; and, if the sites are counted, which are compared at all. */
    private final List<PairTable> tables;

    private final Map<Encoding, SiteSum> sums = new ConcurrentHashMap<>();

    private SiteDifferences(Symbols symbols, boolean bothStrands, List<PairTable> tables) {
        super(symbols, bothStrands);
        this.tables = tables;
    }

    /** @param differ whether the proposer's letter and the responder's count as a difference. Either may be a gap. */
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
        return new SiteDifferences(symbols, bothStrands, List.of(tables.getFirst(), compared));
    }

    @Override
    public List<Score> scores(Gates gates, Encoding encoding, List<Pair> pairs) {
        List<Score> scores = new ArrayList<>();
        for (Pair pair : pairs) {
            List<Scalar> counts = sum(encoding).over(gates, List.of(pair.rows(), pair.columns()));
            Scalar value = Scalar.compute(
                    gates, counts, (words, count) -> words.subtract(words.constant(0), count.getFirst()));
            scores.add(new Score(value, counts.size() > 1 ? counts.getLast() : null));
        }
        return scores;
    }

    @Override
    protected InputRecord keep(Gates gates, Encoding encoding, InputRecord strand) {
        return strand.kept(gates, entrance(encoding, strand.owner()), false, null);
    }

    @Override
    protected Features.Entrance entrance(Encoding encoding, Role owner) {
        return sum(encoding).entrance(owner == Role.PROPOSER ? 0 : 1);
    }

    private SiteSum sum(Encoding encoding) {
        return sums.computeIfAbsent(
                encoding,
                _ -> new SiteSum(
                        encoding, 2, symbols.size(), (builder, site) -> lookUp(encoding.numbers(builder), site)));
    }

    private <N> List<Word> lookUp(Numbers<N> numbers, List<Features> site) {
        return tables.stream()
                .map(table -> numbers.toWord(numbers.lookUp(table, site.getFirst(), site.getLast())))
                .toList();
    }

    @Override
    public Range scoreRange(int rows, int columns) {
        return new Range(-rows, 0);
    }
}
