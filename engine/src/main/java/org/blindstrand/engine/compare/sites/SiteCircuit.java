package org.blindstrand.engine.compare.sites;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.metric.Pair;
import org.blindstrand.engine.compare.metric.Score;
import org.blindstrand.engine.compare.metric.SequenceCircuit;
import org.blindstrand.engine.compare.metric.SiteSum;
import org.blindstrand.engine.compare.metric.SumsOverSites;
import org.blindstrand.engine.compare.metric.Symbols;
import org.blindstrand.engine.mpc.circuit.Encoding;
import org.blindstrand.engine.mpc.circuit.Features;
import org.blindstrand.engine.mpc.circuit.Numbers;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.gates.Gates;

/** A score that follows from sums over the sites of two records of one length. Bands do not apply. */
abstract class SiteCircuit extends SequenceCircuit implements SumsOverSites {
    private final List<PairTable> tables;
    private final Map<Encoding, SiteSum> sums = new ConcurrentHashMap<>();

    SiteCircuit(Symbols symbols, boolean bothStrands, List<PairTable> tables) {
        super(symbols, bothStrands);
        this.tables = tables;
    }

    @Override
    public final List<PairTable> tables() {
        return tables;
    }

    @Override
    public final Optional<SumsOverSites> sums() {
        return bothStrands ? Optional.empty() : Optional.of(this);
    }

    @Override
    public final List<Score> scores(Gates gates, Encoding encoding, List<Pair> pairs) {
        return pairs.stream()
                .map(pair -> score(gates, sum(encoding).over(gates, List.of(pair.rows(), pair.columns()))))
                .toList();
    }

    @Override
    protected final InputRecord keep(Gates gates, Encoding encoding, InputRecord strand) {
        return strand.kept(gates, entrance(encoding, strand.owner()), false, null);
    }

    @Override
    protected final Features.Entrance entrance(Encoding encoding, Role owner) {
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
}
