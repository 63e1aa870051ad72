package org.blindstrand.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.blindstrand.engine.compare.fields.Rule;
import org.blindstrand.engine.compare.metric.Metric;
import org.blindstrand.engine.compare.terms.Metrics;
import org.blindstrand.engine.compare.terms.ParsedTerms;

/** Which terms each {@link Method} goes with. The engine enforces that, and clients read it. */
final class MethodTerms {
    private MethodTerms() {}

    /** Refuses terms that name a method which cannot run them. */
    static void check(ParsedTerms terms) {
        terms.choices().method().ifPresent(method -> {
            if (!method.definition.serves(terms.metric())) {
                throw new InvalidInputException(
                        "terms.method \"" + method + "\" does not apply to "
                                + terms.metric().name(),
                        "terms.method",
                        "This method does not work for this metric. Choose another.");
            }
            Rule.enforce(rulesOf(method), terms.echo());
            if (method.definition.variants(terms).isEmpty()) {
                throw new InvalidInputException(
                        "terms.method \"" + method + "\" does not apply with these terms",
                        "terms.method",
                        "This method does not go with the other terms. Choose another.");
            }
        });
    }

    static Stream<Rule> rules() {
        return Stream.of(Method.values()).flatMap(method -> rulesOf(method).stream());
    }

    /** As a JSON tree. */
    static Map<String, Object> describe(Method method) {
        return Map.of(
                "name",
                method.toString(),
                "title",
                method.title(),
                "description",
                method.definition.description(),
                "metrics",
                Metrics.ALL.stream()
                        .filter(method.definition::serves)
                        .map(Metric::name)
                        .toList(),
                "assumptions",
                method.definition.assumptions().stream()
                        .sorted()
                        .map(Assumption::toString)
                        .toList());
    }

    private static List<Rule> rulesOf(Method method) {
        List<Rule> rules = new ArrayList<>(method.definition.rules(method.toString()));
        if (method.definition.assumptions().contains(Assumption.LPN)) {
            rules.add(new Rule("method", method.toString(), "silentTransfers", List.of("")));
        }
        return rules;
    }
}
