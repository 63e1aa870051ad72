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
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.Features;
import org.blindstrand.engine.mpc.circuit.Numbers;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.gates.Gates;

/** A score that follows from sums over the sites of two records of one length. Bands do not apply. */
abstract class SiteCircuit extends SequenceCircuit implements SumsOverSites {
    private final List<PairTable> tables;
    private final Map<Abilities, SiteSum> sums = new ConcurrentHashMap<>();

    SiteCircuit(Symbols symbols, boolean bothStrands, List<PairTable> tables) {
        super(symbols, bothStrands);
        this.tables = tables;
    }

    abstract Score score(Gates gates, List<Scalar> sums);

    @Override
    public final List<PairTable> tables() {
        return tables;
    }

    @Override
    public final Optional<SumsOverSites> sums() {
        return bothStrands ? Optional.empty() : Optional.of(this);
    }

    @Override
    public final List<Score> scores(Gates gates, Abilities abilities, List<Pair> pairs) {
        return pairs.stream()
                .map(pair -> score(gates, sum(abilities).over(gates, List.of(pair.rows(), pair.columns()))))
                .toList();
    }

    @Override
    protected final InputRecord keep(Gates gates, Abilities abilities, InputRecord strand) {
        return strand.kept(gates, entrance(abilities, strand.owner()), false, null);
    }

    @Override
    protected final Features.Entrance entrance(Abilities abilities, Role owner) {
        return sum(abilities).entrance(owner == Role.PROPOSER ? 0 : 1);
    }

    private SiteSum sum(Abilities abilities) {
        return sums.computeIfAbsent(
                abilities,
                _ -> new SiteSum(
                        abilities, 2, symbols.size(), (builder, site) -> lookUp(abilities.numbers(builder), site)));
    }

    private <N> List<Word> lookUp(Numbers<N> numbers, List<Features> site) {
        return tables.stream()
                .map(table -> numbers.toWord(numbers.lookUp(table, site.getFirst(), site.getLast())))
                .toList();
    }
}
