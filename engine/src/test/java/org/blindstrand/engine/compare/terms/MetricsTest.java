package org.blindstrand.engine.compare.terms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.with;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.blindstrand.engine.Terms;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.metric.Metric;
import org.blindstrand.engine.compare.metric.MetricCircuit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A client builds its form from the description, so the engine must take exactly what that offers. */
class MetricsTest {
    /** For each option, terms that use it. */
    private static final Map<String, Map<String, Object>> USES = Map.ofEntries(
            Map.entry("alphabet", json("alphabet", "acgt")),
            Map.entry("ambiguous", json("ambiguous", "wildcard")),
            Map.entry("strand", json("strand", "both")),
            Map.entry("scheme", json("scheme", "arithmetic")),
            Map.entry("guests", json("guests", "responder")),
            Map.entry("costs", json("costs", json("insert", 2))),
            Map.entry("weights", json("weights", 2)),
            Map.entry("scoring", json("scoring", json("match", 1, "mismatch", -1))),
            Map.entry("scoring.freeEndGaps", json("scoring", json("freeEndGaps", "both"))),
            Map.entry("panel", json("panel", "0".repeat(64))),
            Map.entry("mask", json("mask", "0".repeat(64))),
            Map.entry("maxDifferences", json("panel", "0".repeat(64), "maxDifferences", 9)),
            Map.entry("inside", json("inside", "proposer")),
            Map.entry("reveal.fraction", json("reveal", json("what", "links", "fraction", 0.1))),
            Map.entry("reference", json("reference", "GRCh38")),
            Map.entry("reveal.sites", json("reveal", json("sites", true))),
            Map.entry("reveal.minSites", json("reveal", json("what", "within", "threshold", 1, "minSites", 1))));

    static List<Metric> metrics() {
        return Metrics.ALL;
    }

    @ParameterizedTest
    @MethodSource("metrics")
    void aMetricTakesTheOptionsThatItDescribesAndNoOthers(Metric metric) {
        USES.forEach((option, use) -> {
            Map<String, Object> terms = leastTerms(metric);
            terms.putAll(use);
            assertThat(catchThrowable(() -> Terms.parse(terms)) == null)
                    .as("%s takes %s", metric.name(), option)
                    .isEqualTo(metric.has(option));
        });
    }

    /** Every metric takes the term, so this one shows in the plan. */
    @ParameterizedTest
    @MethodSource("metrics")
    void bandsAreDescribedWhereTheyCanLeaveCellsOut(Metric metric) {
        MetricCircuit circuit = ParsedTerms.read(leastTerms(metric)).circuit();

        assertThat(circuit.bestOutside(Band.withMargin(100, 100, 5)).isPresent())
                .isEqualTo(metric.has("band"));
    }

    @Test
    void eachRuleRefusesByName() {
        Map<String, Object> within = json("what", "within", "threshold", 1);
        Map<Map<String, Object>, String> refusals = new HashMap<>(Map.of(
                json("alphabet", "protein", "ambiguous", "wildcard"),
                        "terms.ambiguous \"wildcard\" does not apply unless alphabet is dna",
                json("metric", "smith-waterman", "ambiguous", "wildcard"),
                        "terms.ambiguous \"wildcard\" does not apply with scoring.matrix",
                json("alphabet", "text", "strand", "both"),
                        "terms.strand \"both\" does not apply unless alphabet is dna or acgt",
                json("scheme", "arithmetic", "security", "covert"),
                        "terms.scheme \"arithmetic\" does not apply unless security is semi-honest",
                json("scheme", "arithmetic", "guests", "both"),
                        "terms.scheme \"arithmetic\" does not apply with guests",
                json("metric", "snp-distance", "strand", "both", "reveal", json("sites", true)),
                        "terms.reveal.sites does not apply",
                json("metric", "snp-distance", "reveal", json("what", "nearest", "sites", true)),
                        "terms.reveal.sites does not apply",
                json("metric", "snp-distance", "strand", "both", "reveal", with(within, "minSites", 1)),
                        "terms.reveal.minSites does not apply",
                json("metric", "snp-distance", "reveal", json("minSites", 1)), "terms.reveal.minSites does not apply"));
        for (String method : List.of("products", "sharing", "lattice")) {
            json("security", "covert", "guests", "both", "scheme", "boolean")
                    .forEach((other, value) -> refusals.put(
                            json("metric", "hamming", "method", method, other, value),
                            "terms.method \"" + method + "\" does not apply"));
        }
        for (String method : List.of("products", "lattice")) {
            refusals.put(
                    json("metric", "hamming", "method", method, "strand", "both"),
                    "terms.method \"" + method + "\" does not apply with strand both");
        }
        refusals.put(
                json("method", "sharing", "silentTransfers", false),
                "terms.method \"sharing\" does not apply with silentTransfers");
        refusals.put(
                json("guests", "both", "reveal", json("what", "nearest", "among", "proposer")),
                "terms.reveal.among does not apply");
        refusals.put(json("reveal", json("fraction", 0.1)), "terms.reveal.fraction does not apply");
        refusals.put(
                json("inside", "proposer", "reveal", json("what", "links", "fraction", 0.1)),
                "terms.reveal.fraction does not apply with inside");

        for (String term : List.of("panel", "mask")) {
            json("guests", "both", "strand", "both", "alphabet", "acgt")
                    .forEach((other, value) -> refusals.put(
                            json("metric", "snp-distance", term, "0".repeat(64), other, value),
                            "terms." + term + " does not apply"));
        }

        assertThat(refusals).hasSameSizeAs((List<?>) Terms.describeMetrics().get("rules"));
        refusals.forEach(
                (terms, message) -> assertThatThrownBy(() -> Terms.parse(terms)).hasMessageStartingWith(message));
    }

    private static Map<String, Object> leastTerms(Metric metric) {
        Map<String, Object> terms = new HashMap<>(json("metric", metric.name()));
        Stream.of("costs", "weights", "scoring")
                .filter(metric::has)
                .map(USES::get)
                .forEach(terms::putAll);
        return terms;
    }
}
