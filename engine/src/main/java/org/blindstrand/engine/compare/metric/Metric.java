package org.blindstrand.engine.compare.metric;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.compare.fields.CircuitVersion;
import org.blindstrand.engine.compare.fields.Fields;

/**
 * All that the engine, the node and the pages know about one metric.
 *
 * @param name how terms name it
 * @param isDistance whether a lower result means more alike
 * @param options the terms that make a difference to it, beside those that all metrics have
 * @param reader reads those terms, and gives the circuit for them
 */
public record Metric(
        String name,
        Wording wording,
        boolean isDistance,
        InputKind input,
        List<String> options,
        BiFunction<Fields, CircuitVersion, MetricCircuit> reader) {
    /**
     * How a page speaks of a metric.
     *
     * @param noun the result, as it is called within a sentence
     * @param unit what the result counts, in the singular
     */
    public record Wording(String title, String noun, String unit, String definition) {}

    /** A metric on sequences, which has their usual options before its own. */
    public static Metric onSequences(
            String name,
            Wording wording,
            boolean isDistance,
            InputKind input,
            List<String> options,
            BiFunction<Fields, LetterTerms, MetricCircuit> reader) {
        List<String> all = new ArrayList<>(List.of("alphabet", "strand", "scheme", "guests"));
        if (input != InputKind.ALIGNED) {
            all.add("band");
        }
        all.addAll(options);
        return new Metric(name, wording, isDistance, input, List.copyOf(all), (terms, version) -> {
            LetterTerms letters = LetterTerms.read(terms, version);
            if (letters.wildcards() && !options.contains("ambiguous")) {
                throw terms.refusal(
                        "ambiguous", "\"wildcard\" does not apply to " + name, "This metric has no wildcards.");
            }
            return reader.apply(terms, letters);
        });
    }

    public boolean has(String option) {
        return options.contains(option);
    }

    /** As a JSON tree. */
    public Map<String, Object> describe() {
        return Map.of(
                "name",
                name,
                "title",
                wording.title(),
                "noun",
                wording.noun(),
                "definition",
                wording.definition(),
                "unit",
                wording.unit(),
                "isDistance",
                isDistance,
                "input",
                input.name().toLowerCase(Locale.ROOT),
                "options",
                options);
    }
}
