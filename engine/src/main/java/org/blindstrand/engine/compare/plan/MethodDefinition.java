package org.blindstrand.engine.compare.plan;

import java.util.List;
import java.util.Set;
import org.blindstrand.engine.Assumption;
import org.blindstrand.engine.compare.fields.Rule;
import org.blindstrand.engine.compare.metric.Metric;
import org.blindstrand.engine.compare.terms.ParsedTerms;

/** All that the engine, the node and the pages know about one {@link org.blindstrand.engine.Method}. */
public interface MethodDefinition {
    /** What people call it within a sentence. */
    String title();

    /** A sentence on what it suits, for a form. */
    String description();

    /** Whether some terms of that metric can run by it. */
    default boolean serves(Metric metric) {
        return true;
    }

    /** What all of its variants rest on. */
    default Set<Assumption> assumptions() {
        return Set.of();
    }

    /** What the other terms must be, for the term {@code method} to have this method's name. */
    default List<Rule> rules(String name) {
        return List.of(
                new Rule("method", name, "security", List.of("semi-honest")),
                new Rule("method", name, "guests", List.of("")),
                new Rule("method", name, "scheme", List.of("auto")));
    }

    /**
     * Each way in which it can run these terms. The other party may choose any of them, so every one must withstand the terms' adversary.
     * By default those are its {@link #semiHonestVariants}, where the terms ask for nothing more.
     */
    default List<Variant> variants(ParsedTerms terms) {
        return terms.isWhole() || terms.choices().scheme().isPresent() || !serves(terms.metric())
                ? List.of()
                : semiHonestVariants(terms);
    }

    /** Its variants for two labs that follow the protocol. */
    List<Variant> semiHonestVariants(ParsedTerms terms);
}
