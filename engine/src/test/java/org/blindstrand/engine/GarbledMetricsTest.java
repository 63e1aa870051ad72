package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.dryRun;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.plan;
import static org.blindstrand.engine.Runs.random;
import static org.blindstrand.engine.Runs.terms;
import static org.blindstrand.engine.Runs.value;
import static org.blindstrand.engine.Runs.with;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The real protocol on every metric and scheme: right answers, and exactly the planned bytes. */
class GarbledMetricsTest {
    static Stream<Arguments> metricsAndSchemes() {
        return RandomCase.METRICS.stream()
                .flatMap(metric -> Stream.of(Scheme.values()).map(scheme -> Arguments.of(metric, scheme)));
    }

    @ParameterizedTest
    @MethodSource("metricsAndSchemes")
    void matchesTheOracleAndThePlan(String metric, Scheme scheme) throws IOException {
        for (int seed = 0; seed < 6; seed++) {
            RandomCase random =
                    new RandomCase(metric, 1000 + seed + 10L * scheme.toString().length(), seed == 0 ? 200 : 50, 12);
            double threshold = random.closeThreshold();
            boolean within = seed % 2 == 1;
            Map<String, Object> reveal =
                    json("to", List.of("both", "proposer", "responder").get(seed % 3));
            Terms terms = Terms.parse(with(
                    random.terms,
                    "scheme",
                    scheme.toString(),
                    "band",
                    within ? "auto" : "off",
                    "reveal",
                    within ? with(reveal, "what", "within", "threshold", threshold) : reveal));

            Outcome outcome = dryRun(terms, random.a, random.b);

            PairResult pair = outcome.result().orElseThrow().getFirst();
            assertThat(pair.within()).as("%s", random).isEqualTo(within ? random.isWithin(threshold) : null);
            assertThat(pair.value() == null ? null : pair.value().doubleValue())
                    .as("%s", random)
                    .isEqualTo(within ? null : random.expected);
            Plan plan = plan(terms, random.a.length(), random.b.length());
            assertThat(outcome.scheme()).isEqualTo(scheme);
            assertThat(outcome.bytes())
                    .as("%s", random)
                    .isEqualTo(plan.minBytes())
                    .isEqualTo(plan.maxBytes());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"edit-distance", "lcs", "smith-waterman"})
    @Tag("slow")
    void wideningSpendsTheBestCaseOnTwinsAndTheWorstOnStrangers(String metric) throws IOException {
        Terms terms = terms("metric", metric, "alphabet", "acgt", "band", "auto");
        Plan plan = plan(terms, 220, 220);
        assertThat(plan.minBytes()).isLessThan(plan.maxBytes() / 5);
        assertThat(dryRun(terms, "ACGT".repeat(55), "ACGT".repeat(55)).bytes()).isEqualTo(plan.minBytes());

        List<long[]> reports = new ArrayList<>();
        Outcome strangers = DryRun.run(
                plan,
                encode(terms, "A".repeat(220)),
                encode(terms, "C".repeat(220)),
                (bytes, total) -> reports.add(new long[] {bytes, total}));
        assertThat(strangers.bytes()).isEqualTo(plan.maxBytes());
        assertThat(reports).allMatch(report -> report[0] <= report[1]);
        assertThat(reports.getFirst()[1]).isEqualTo(plan.minBytes());
        assertThat(reports.getLast()).containsExactly(plan.maxBytes(), plan.maxBytes());
    }

    @Test
    void alignedGenomesStreamThroughInChunks() throws IOException {
        Random random = new Random(4);
        String a = random(random, "ACGTN-", 40_000);
        String b = random(random, "ACGTN-", 40_000);
        for (String metric : List.of("hamming", "snp-distance")) {
            Terms terms = terms("metric", metric);
            Outcome outcome = dryRun(terms, a, b);
            assertThat(value(outcome)).isEqualTo(new Oracle(json("metric", metric)).value(a, b));
            assertThat(outcome.bytes())
                    .isEqualTo(plan(terms, a.length(), b.length()).maxBytes());
        }
    }

    @Test
    void textIsComparedByteForByte() throws IOException {
        assertThat(value(dryRun(terms("alphabet", "text"), "\0a-\u00ff\u0080", "\0A\u00ff\u0081")))
                .isEqualTo(3);
    }

    @Test
    void symbolsThatAMatrixLacksScoreAsX() throws IOException {
        Terms terms = terms("metric", "needleman-wunsch", "alphabet", "protein");
        // BLOSUM62 scores W with W 11, and X with W -2, with A 0 and with X -1.
        assertThat(value(dryRun(terms, "WUOJ", "WWAU"))).isEqualTo(11 - 2 + 0 - 1);
    }
}
