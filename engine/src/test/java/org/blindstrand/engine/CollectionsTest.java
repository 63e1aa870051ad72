package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.mutated;
import static org.blindstrand.engine.Runs.random;
import static org.blindstrand.engine.Runs.terms;
import static org.blindstrand.engine.Runs.with;

import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Many records a side, garbled, against the oracle. */
class CollectionsTest {
    @ParameterizedTest
    @FieldSource("org.blindstrand.engine.RandomCase#METRICS")
    @Tag("slow")
    void valuesThresholdsAndNearestMatchTheOracle(String metric) throws IOException {
        for (int seed = 0; seed < 2; seed++) {
            RandomCase drawn = new RandomCase(metric, seed, 40, 9);
            Oracle oracle = new Oracle(drawn.terms);
            boolean aligned = metric.equals("hamming") || metric.equals("snp-distance");
            String[] rows = {drawn.a, drawn.b, aligned ? drawn.a : drawn.a.substring(drawn.a.length() / 2)};
            String[] columns = {
                drawn.b, new StringBuilder(drawn.b).reverse().toString(), drawn.a, aligned ? drawn.b : "", drawn.b
            };
            Map<String, Object> terms = with(drawn.terms, "maxRecords", columns.length);
            double sign = oracle.isDistance() ? 1 : -1;
            int k = 1 + 2 * seed;

            assertThat(run(terms, rows, columns))
                    .hasSize(15)
                    .allSatisfy(pair -> assertThat(pair.value().doubleValue())
                            .isEqualTo(oracle.value(rows[pair.proposer()], columns[pair.responder()]), within(0.0)));
            assertThat(run(with(terms, "reveal", json("what", "within", "threshold", drawn.expected)), rows, columns))
                    .hasSize(15)
                    .allSatisfy(pair -> assertThat(pair.within())
                            .isEqualTo(sign * oracle.value(rows[pair.proposer()], columns[pair.responder()])
                                    <= sign * drawn.expected));
            assertThat(run(with(terms, "reveal", json("what", "nearest", "k", k)), rows, columns))
                    .isEqualTo(nearest(oracle, rows, columns, k));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 1099, 2000})
    void theNearestAreChosenAcrossUnits(int k) throws IOException {
        Random random = new Random(k);
        String[] rows = {"ACGTAC", "TTTTTT"};
        String[] columns =
                Stream.generate(() -> random(random, "ACGT", 6)).limit(1100).toArray(String[]::new);
        Map<String, Object> terms = json(
                "metric",
                "hamming",
                "method",
                "garbling",
                "maxRecords",
                1100,
                "reveal",
                json("what", "nearest", "k", k, "to", "responder"));

        assertThat(plan(Terms.parse(terms), rows, columns).units().getLast().prerequisites())
                .hasSizeGreaterThan(1);
        assertThat(run(terms, rows, columns)).isEqualTo(nearest(new Oracle(terms), rows, columns, k));
    }

    @ParameterizedTest
    @CsvSource({
        "1100, 3, method, garbling",
        "1100, 3, method, sharing",
        "40, 7, method, products",
        "5, 3, security, covert"
    })
    void theNearestCanBeChosenAmongTheProposersRecords(int theirs, int ours, String term, String value)
            throws IOException {
        Random random = new Random(theirs);
        String[] held =
                Stream.generate(() -> random(random, "ACGT", 6)).limit(theirs).toArray(String[]::new);
        String[] queried =
                Stream.generate(() -> random(random, "ACGT", 6)).limit(ours).toArray(String[]::new);
        Map<String, Object> terms = json(
                "metric",
                "hamming",
                "maxRecords",
                ours,
                term,
                value,
                "reveal",
                json("what", "nearest", "k", 2, "among", "proposer"));

        assertThat(run(terms, held, queried))
                .containsExactlyInAnyOrderElementsOf(nearest(new Oracle(terms), queried, held, 2).stream()
                        .map(pair -> new PairResult(
                                /* proposer= */ pair.responder(), /* responder= */ pair.proposer(), null, null, null))
                        .toList());
        assertThat(plan(Terms.parse(terms), held, queried).bitsRevealedTo(Role.RESPONDER))
                .isEqualTo((long) ours
                        * BigInteger.valueOf((long) theirs * (theirs - 1) / 2 - 1)
                                .bitLength());
    }

    @Test
    void eachPairWidensOnlyAsFarAsItMust() throws IOException {
        Random random = new Random(3);
        String base = random(random, "ACGT", 300);
        String[] rows = {base, mutated(random, base, "ACGT", 30, 2)};
        String[] columns = {base, mutated(random, base, "ACGT", 3, 2), random(random, "ACGT", 280)};
        Terms terms = terms("maxRecords", 3, "band", "auto", "scheme", "boolean");
        Plan plan = plan(terms, rows, columns);

        Outcome outcome = DryRun.run(plan, encode(terms, rows), encode(terms, columns), (_, _) -> {});

        assertThat(outcome.result().orElseThrow())
                .hasSize(6)
                .allSatisfy(pair -> assertThat(pair.value().doubleValue())
                        .isEqualTo(new Oracle(Map.of()).value(rows[pair.proposer()], columns[pair.responder()])));
        assertThat(outcome.bytes()).isStrictlyBetween(plan.minBytes(), plan.maxBytes() * 2 / 3);
    }

    @Test
    void genomesFullOfNDoNotPassAsClose() throws IOException {
        String[] ours = {"ACGTACGT-N"};
        String[] theirs = {"ACGTACGAAA", "NNNNNNGTAA", "ACGTACNTAA", "TTGTACGTAA"};
        Map<String, Object> terms = json("metric", "snp-distance", "maxRecords", 4);

        assertThat(run(with(terms, "reveal", json("sites", true)), ours, theirs))
                .extracting(pair -> pair.value() + " of " + pair.sites())
                .containsExactly("1 of 8", "0 of 2", "0 of 7", "2 of 8");
        assertThat(run(with(terms, "reveal", json("what", "within", "threshold", 1, "minSites", 7)), ours, theirs))
                .extracting(pair -> pair.within() + " " + pair.sites())
                .containsExactly("true null", "false null", "true null", "false null");
    }

    @Test
    void aGridOfGenomesEntersEachOnceForManyPairs() {
        int[] lengths = IntStream.generate(() -> 30_000).limit(100).toArray();
        Plan plan = Plan.of(
                terms(
                        "metric",
                        "snp-distance",
                        "scheme",
                        "boolean",
                        "maxRecords",
                        100,
                        "reveal",
                        json("what", "within", "threshold", 5)),
                lengths,
                lengths);

        assertThat(plan.maxBytes() / 30_000 / 10_000).isLessThanOrEqualTo(101);
        assertThat(plan.units()).hasSizeBetween(16, 200);
        assertThat(plan.bitsRevealedTo(Role.RESPONDER)).isEqualTo(10_000);
    }

    @Test
    void theNearestRevealNoMoreThanTheirSet() {
        Plan plan = Plan.of(
                terms("maxRecords", 30, "reveal", json("what", "nearest", "k", 3)), new int[] {9, 9}, new int[30]);

        assertThat(plan.bitsRevealedTo(Role.PROPOSER)).isEqualTo(2 * 12); // There are 4,060 sets of 3 in 30.
    }

    @ParameterizedTest
    @CsvSource({"0,0,0", "1,1,1", "256,256,256", "200,257,31", "40,2100,17", "1500,1100,1000"})
    void setsShareWhatTheyShare(int ours, int theirs, int shared) throws IOException {
        String[] rows = {lines(0, ours) + lines(0, ours / 2)};
        String[] columns = {lines(ours - shared, ours - shared + theirs)};

        assertThat(run(json("metric", "shared-variants"), rows, columns)
                        .getFirst()
                        .value()
                        .intValue())
                .isEqualTo(shared);
    }

    private static String lines(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(position -> "1:" + position + ":A:C\n")
                .collect(Collectors.joining());
    }

    private static List<PairResult> nearest(Oracle oracle, String[] rows, String[] columns, int k) {
        double sign = oracle.isDistance() ? 1 : -1;
        List<PairResult> pairs = new ArrayList<>();
        for (int i = 0; i < rows.length; i++) {
            int row = i;
            IntStream.range(0, columns.length)
                    .boxed()
                    .sorted(Comparator.comparingDouble(column -> sign * oracle.value(rows[row], columns[column]) + 0.0))
                    .limit(k)
                    .sorted()
                    .forEach(column -> pairs.add(new PairResult(row, column, null, null, null)));
        }
        return pairs;
    }

    private static Plan plan(Terms terms, String[] rows, String[] columns) {
        return Plan.of(
                terms,
                encode(terms, rows).stream().mapToInt(Sequence::length).toArray(),
                encode(terms, columns).stream().mapToInt(Sequence::length).toArray());
    }

    /** Also holds the plan to the bytes that were sent. */
    private static List<PairResult> run(Map<String, Object> json, String[] rows, String[] columns) throws IOException {
        Terms terms = Terms.parse(json);
        Plan plan = plan(terms, rows, columns);
        Outcome outcome = DryRun.run(plan, encode(terms, rows), encode(terms, columns), (_, _) -> {});
        assertThat(outcome.bytes()).isBetween(plan.minBytes(), plan.maxBytes());
        return outcome.result().orElseThrow();
    }
}
