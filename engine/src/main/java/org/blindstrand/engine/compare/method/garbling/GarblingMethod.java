package org.blindstrand.engine.compare.method.garbling;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.blindstrand.engine.Assumption;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Scheme;
import org.blindstrand.engine.compare.fields.Rule;
import org.blindstrand.engine.compare.metric.SequenceCircuit;
import org.blindstrand.engine.compare.plan.MethodDefinition;
import org.blindstrand.engine.compare.plan.Variant;
import org.blindstrand.engine.compare.run.Grid;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.blindstrand.engine.mpc.ot.Transfers;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;

/** The metric's circuit, garbled. It alone also withstands a guest or a lab that cheats. */
public final class GarblingMethod implements MethodDefinition {
    @Override
    public String title() {
        return "garbling";
    }

    @Override
    public String description() {
        return "Suits one long pair, or a fast network. It takes many bytes and hardly any round trips.";
    }

    @Override
    public List<Rule> rules(String name) {
        return List.of();
    }

    @Override
    public List<Variant> variants(ParsedTerms terms) {
        return terms.isWhole() ? List.of(new WholeRun()) : semiHonestVariants(terms);
    }

    @Override
    public List<Variant> semiHonestVariants(ParsedTerms terms) {
        var binary = new Streamed("half-gates", Abilities.BINARY, false);
        var arithmetic = new Streamed("arithmetic", Abilities.ARITHMETIC, false);
        if (terms.choices().scheme().isPresent()) {
            return List.of(terms.choices().scheme().get() == Scheme.ARITHMETIC ? arithmetic : binary);
        }
        List<Variant> variants = new ArrayList<>(List.of(binary, new Streamed("three-halves", Abilities.BINARY, true)));
        if (terms.metric().has("scheme") && terms.circuit().fits(Abilities.ARITHMETIC)) {
            variants.add(arithmetic);
        }
        if (terms.metric().has("band")) {
            variants.add(new Streamed("three-halves, look-ups", Abilities.LOOKED_UP, true));
        }
        return variants;
    }

    private record Streamed(String name, Abilities abilities, boolean threeHalves) implements Variant {
        @Override
        public ResumableBackEnd backEnd() {
            return new Garbling(threeHalves, abilities.lookups() ? Transfers.Kind.SILENT : Transfers.Kind.EXTENDED);
        }

        @Override
        public Set<Assumption> assumptions() {
            return abilities.lookups() ? Set.of(Assumption.LPN) : Set.of();
        }

        /** The labels that a record keeps for all its pairs outweigh its symbols. */
        @Override
        public double load(Grid grid, Role owner, int length) {
            return (double) grid.circuit().metric().keptWires(abilities, owner, length)
                    / SequenceCircuit.MOST_KEPT_WIRES;
        }
    }
}
