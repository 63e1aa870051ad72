package org.blindstrand.engine.compare.method.sharing;

import java.util.List;
import java.util.Set;
import org.blindstrand.engine.Assumption;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.compare.plan.MethodDefinition;
import org.blindstrand.engine.compare.plan.Variant;
import org.blindstrand.engine.compare.run.Grid;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.sharing.Sharing;

/** The metric's circuit on {@link Sharing}. */
public final class SharingMethod implements MethodDefinition {
    @Override
    public String title() {
        return "secret sharing";
    }

    @Override
    public String description() {
        return "Suits many short pairs. It takes few bytes and many round trips.";
    }

    @Override
    public Set<Assumption> assumptions() {
        return Set.of(Assumption.LPN);
    }

    /** A narrow band takes as many round trips as the full matrix, so widening does not always pay. */
    @Override
    public List<Variant> semiHonestVariants(ParsedTerms terms) {
        return terms.metric().has("band") && terms.widens()
                ? List.of(new Shared("one band", false), new Shared("widening", true))
                : List.of(new Shared("one band", false));
    }

    private record Shared(String name, boolean widens) implements Variant {
        @Override
        public ResumableBackEnd backEnd() {
            return new Sharing();
        }

        @Override
        public Abilities abilities() {
            return Abilities.SHARED;
        }

        @Override
        public Set<Assumption> assumptions() {
            return Set.of(Assumption.LPN);
        }

        /** All pairs of a unit put their ANDs into the same layers. */
        @Override
        public int mostPairs(Grid grid) {
            long widest = grid.widestLayer();
            if (widest > Sharing.WIDEST) {
                throw new InvalidInputException(
                        "these records are too long for the method sharing",
                        "terms.method",
                        "These records are too long for secret sharing. Choose another method.");
            }
            return (int) Math.min(Variant.super.mostPairs(grid), Sharing.WIDEST / Math.max(1, widest));
        }
    }
}
