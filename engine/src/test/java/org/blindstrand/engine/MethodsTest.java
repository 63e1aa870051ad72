package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.alike;
import static org.blindstrand.engine.Runs.compare;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.mutated;
import static org.blindstrand.engine.Runs.random;
import static org.blindstrand.engine.Runs.with;

import java.io.IOException;
import java.math.BigDecimal;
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
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sharing and products against the oracle, with exactly the planned bytes. */
class MethodsTest {
    static Stream<Arguments> metricsAndMethods() {
        return Stream.concat(
                RandomCase.METRICS.stream().map(metric -> Arguments.of(metric, "sharing")),
                Stream.of(Arguments.of("hamming", "products"), Arguments.of("snp-distance", "products")));
    }

    @ParameterizedTest
    @MethodSource("metricsAndMethods")
    void everyRevealModeMatchesTheOracle(String metric, String method) throws IOException {
        List<String> modes = List.of("value", "within", "links", "nearest");
        for (int seed = 0; seed < modes.size(); seed++) {
            RandomCase drawn = new RandomCase(metric, 50 + seed, 24, 9);
            Map<String, Object> terms = with(
                    drawn.terms,
                    "method",
                    method,
                    "band",
                    List.of("off", "fixed", "auto").get(seed % 3));
            terms.computeIfPresent("strand", (_, strand) -> method.equals("products") ? null : strand);
            Oracle oracle = new Oracle(terms);
            boolean aligned = metric.equals("hamming") || metric.equals("snp-distance");
            String[] rows = {drawn.a, aligned ? drawn.b : drawn.a.substring(drawn.a.length() / 2)};
            String[] columns = {
                drawn.b, aligned ? new StringBuilder(drawn.b).reverse().toString() : "", drawn.a
            };
            double sign = oracle.isDistance() ? 1 : -1;
            String what = modes.get(seed);
            terms.put(
                    "reveal",
                    seed == 1 || seed == 2 ? json("what", what, "threshold", drawn.expected) : json("what", what));

            List<String> expected = new ArrayList<>();
            for (int row = 0; row < rows.length; row++) {
                String ours = rows[row];
                double[] values = Stream.of(columns)
                        .mapToDouble(theirs -> oracle.value(ours, theirs) + 0.0)
                        .toArray();
                int nearest = IntStream.range(0, 3)
                        .boxed()
                        .min(Comparator.comparingDouble(i -> sign * values[i] + 0.0))
                        .orElseThrow();
                for (int column = 0; column < columns.length; column++) {
                    boolean within = sign * values[column] <= sign * drawn.expected;
                    if (what.equals("links") ? within : !what.equals("nearest") || column == nearest) {
                        Object answer = what.equals("within")
                                ? (Object) within
                                : what.equals("nearest") ? null : values[column];
                        expected.add(row + " " + column + " " + answer);
                    }
                }
            }
            assertThat(compare(terms, rows, columns))
                    .as("%s", terms)
                    .extracting(pair -> pair.proposer() + " " + pair.responder() + " "
                            + (pair.value() == null
                                    ? pair.within()
                                    : (Object) pair.value().doubleValue()))
                    .isEqualTo(expected);
        }
    }

    @Test
    @Tag("slow")
    void sharedSetsCountTheirCommonMembers() throws IOException {
        String[] rows = {lines(0, 1500), ""};
        String[] columns = {lines(1000, 2100), lines(1499, 1510)};

        assertThat(compare(json("metric", "shared-variants", "method", "sharing"), rows, columns))
                .extracting(pair -> pair.value().intValue())
                .containsExactly(500, 1, 0, 0);
    }

    @Test
    void sharedBandsWidenForEachPairAlone() throws IOException {
        Random random = new Random(3);
        String base = random(random, "ACGT", 200);
        String[] records = {base, mutated(random, base, "ACGT", 20, 2), random(random, "ACGT", 190)};
        Map<String, Object> terms = json(
                "method", "sharing", "network", json("megabits", 1, "roundTripMs", 0), "maxRecords", 3, "band", "auto");
        Plan plan = Plan.of(Terms.parse(terms), alike(3, 200), alike(3, 200));

        assertThat(plan.minBytes()).isLessThan(plan.maxBytes());
        assertThat(compare(terms, records, records))
                .hasSize(9)
                .allMatch(pair -> pair.value().doubleValue()
                        == new Oracle(Map.of()).value(records[pair.proposer()], records[pair.responder()]));
    }

    @ParameterizedTest
    @ValueSource(strings = {"garbling", "products", "sharing"})
    void aFractionIsOfTheSitesCompared(String method) throws IOException {
        String[] ours = {"ACGTACGTAC"};
        String[] theirs = {"ACGTACGTTT", "NNNNNCGTAT", "NNNNNNGTAT", "NNNNNNNNNN", "ACGTACGATT"};
        Map<String, Object> reveal = json("what", "links", "fraction", 0.2, "sites", true);

        assertThat(compare(json("metric", "snp-distance", "method", method, "reveal", reveal), ours, theirs))
                .extracting(pair -> pair.responder() + ": " + pair.value() + " of " + pair.sites())
                .containsExactly("0: 2 of 10", "1: 1 of 5");
    }

    @Test
    void aFractionOfAnEditDistanceIsOfTheLongerLength() throws IOException {
        String[] theirs = {"ACGTACGTAA", "ACGTACGTAAA", "ACGTAC", "ACGTACG"};

        assertThat(compare(json("reveal", json("what", "within", "fraction", 0.2)), new String[] {"ACGTACGT"}, theirs))
                .extracting(PairResult::within)
                .containsExactly(true, false, false, true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"proposer", "responder"})
    void oneSideMayLieInsideTheOther(String inner) throws IOException {
        Random random = new Random(8);
        String genome = random(random, "ACGT", 90);
        String[] records = {genome, mutated(random, genome.substring(30, 50), "ACGT", 2, 1), ""};
        Oracle oracle = new Oracle(json("inside", inner));

        assertThat(compare(json("inside", inner), records, records))
                .hasSize(9)
                .allMatch(pair -> pair.value().doubleValue()
                        == oracle.value(records[pair.proposer()], records[pair.responder()]));
        assertThat(compare(json("inside", inner, "reveal", json("what", "links", "threshold", 2)), records, records))
                .hasSize(6)
                .allMatch(pair -> pair.value().doubleValue()
                        == oracle.value(records[pair.proposer()], records[pair.responder()]));
    }

    @ParameterizedTest
    @CsvSource({"security, covert", "security, malicious", "guests, responder"})
    void linksWorkInOneWholeCircuit(String field, String value) throws IOException {
        Map<String, Object> terms = json(field, value, "reveal", json("what", "links", "threshold", 1));

        assertThat(compare(terms, new String[] {"ACGT"}, new String[] {"TTTT", "ACT", "ACGTACGT"}))
                .containsExactly(new PairResult(0, 1, BigDecimal.ONE, null, null));
    }

    private static String lines(int from, int to) {
        return IntStream.range(from, to).mapToObj(Integer::toString).collect(Collectors.joining("\n"));
    }
}
