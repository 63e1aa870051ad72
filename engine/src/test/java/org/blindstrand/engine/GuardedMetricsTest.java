package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.plan;
import static org.blindstrand.engine.Runs.terms;
import static org.blindstrand.engine.Runs.with;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Honest runs at the two higher levels give what a semi-honest run gives, for exactly the planned bytes. */
@Tag("slow")
class GuardedMetricsTest {
    static final List<Map<String, Object>> WAYS_OF_REVEALING = List.of(
            json("strand", "both", "reveal", json("what", "nearest", "k", 2, "to", "proposer")),
            json("reveal", json("what", "within", "threshold", 2, "to", "responder")),
            json(
                    "metric",
                    "snp-distance",
                    "reveal",
                    json("what", "within", "threshold", 2, "minSites", 7, "sites", true)));

    static Stream<Arguments> metrics() {
        return Stream.of("covert", "malicious")
                .flatMap(level -> RandomCase.METRICS.stream().map(metric -> Arguments.of(level, metric)));
    }

    @ParameterizedTest
    @MethodSource("metrics")
    void everyMetricMatchesTheOracle(String level, String metric) throws IOException {
        for (int seed = 0; seed < 2; seed++) {
            RandomCase drawn = new RandomCase(metric, seed + level.length(), 14, 9);

            assertThat(run(level, drawn.terms, List.of(drawn.a), List.of(drawn.b))
                                    .getFirst()
                                    .value()
                                    .doubleValue()
                            + 0.0)
                    .isEqualTo(drawn.expected + 0.0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"covert", "malicious"})
    void everyWayOfRevealingWorksOnCollections(String level) throws IOException {
        for (Map<String, Object> terms : WAYS_OF_REVEALING) {
            assertThat(runOnCollections(level, terms)).isNotEmpty().isEqualTo(runOnCollections("semi-honest", terms));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"covert", "malicious"})
    void setsShareWhatTheyShare(String level) throws IOException {
        assertThat(run(
                        level,
                        json("metric", "shared-variants", "maxRecords", 2),
                        List.of("a\nb\nc"),
                        List.of("c\nd\na", "e")))
                .extracting(pair -> pair.value().intValue())
                .containsExactly(2, 0);
    }

    @Test
    void theBytesForEachAndMeetTheirTargets() {
        long ands = 4L * 2000 * 2000;

        assertThat(plan(terms("alphabet", "acgt", "security", "covert", "band", "off"), 2000, 2000)
                                .maxBytes()
                        / ands)
                .isEqualTo(32);
        assertThat(plan(terms("alphabet", "acgt", "security", "malicious", "band", "off"), 2000, 2000)
                                .maxBytes()
                        / ands)
                .isBetween(500L, 510L);
    }

    @Test
    void termsThatContradictTheLevelAreRefused() {
        assertThatThrownBy(() -> terms("security", "malicious", "scheme", "arithmetic"))
                .hasMessageContaining("terms.scheme");
        assertThatThrownBy(() -> terms("security", "malicious", "deterrence", 0.9))
                .hasMessageContaining("terms.deterrence");
        assertThatThrownBy(() -> terms("security", "covert", "deterrence", 1)).hasMessageContaining("0.5 to 0.95");
        assertThat(terms("security", "covert").canonical()).endsWith("\"deterrence\":0.75}");
    }

    static List<PairResult> runOnCollections(String level, Map<String, Object> terms) throws IOException {
        return run(
                level,
                with(terms, "maxRecords", 3),
                List.of("ACGTNNAC", "TTGTACGT"),
                List.of("ACGTACGA", "GTNNACGT", "TTGTACGT"));
    }

    private static List<PairResult> run(String level, Map<String, Object> json, List<String> ours, List<String> theirs)
            throws IOException {
        Terms terms = Terms.parse(
                level.equals("covert")
                        ? with(json, "security", level, "deterrence", 0.5)
                        : with(json, "security", level));
        List<Sequence> a = encode(terms, ours.toArray(String[]::new));
        List<Sequence> b = encode(terms, theirs.toArray(String[]::new));
        Plan plan = Plan.of(
                terms,
                a.stream().mapToInt(Sequence::length).toArray(),
                b.stream().mapToInt(Sequence::length).toArray());
        Outcome outcome = DryRun.run(plan, a, b, (_, _) -> {});
        assertThat(outcome.bytes()).isEqualTo(plan.minBytes()).isEqualTo(plan.maxBytes());
        return outcome.result().orElseThrow();
    }
}
