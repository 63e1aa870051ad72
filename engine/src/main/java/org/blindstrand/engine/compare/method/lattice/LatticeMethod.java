package org.blindstrand.engine.compare.method.lattice;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.blindstrand.engine.Assumption;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.compare.metric.Metric;
import org.blindstrand.engine.compare.plan.Variant;
import org.blindstrand.engine.compare.run.TotalsMethod;
import org.blindstrand.engine.compare.terms.Output;
import org.blindstrand.engine.compare.terms.ParsedTerms;

/** Totals by {@link LatticeSums}, from one message for each record. Only the step from a pair's totals to its answer is a circuit. */
public final class LatticeMethod implements TotalsMethod {
    @Override
    public String title() {
        return "lattice products";
    }

    @Override
    public String description() {
        return "Suits large collections. It sends each record once, and then about 30 bytes for each pair.";
    }

    @Override
    public boolean serves(Metric metric) {
        return metric.input().hasOneLength();
    }

    @Override
    public Set<Assumption> assumptions() {
        return Set.of(Assumption.RING_LWE);
    }

    /** Allele distances are exact only up to a threshold, so they need one. */
    @Override
    public List<Variant> semiHonestVariants(ParsedTerms terms) {
        boolean ofAlleles = terms.metric().input() == InputKind.ALLELES;
        if (ofAlleles
                ? !terms.reveal().outputs().contains(Output.WITHIN)
                : terms.circuit().sums().isEmpty()) {
            return List.of();
        }
        return (ofAlleles ? Stream.of(16, 32, 64).map(OptionalInt::of) : Stream.of(OptionalInt.empty()))
                .<Variant>flatMap(blocks ->
                        Stream.of(new LatticeVariant(terms, true, blocks), new LatticeVariant(terms, false, blocks)))
                .toList();
    }
}
