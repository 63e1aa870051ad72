package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.engine.Runs.alike;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.plan;
import static org.blindstrand.engine.Runs.terms;
import static org.blindstrand.engine.Runs.with;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.compare.plan.CostModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What real jobs cost, and which method they get. */
class ChooserTest {
    private static final Map<String, Object> LINKS = json("what", "links", "threshold", 5);
    private static final Map<String, Object> OUTBREAK = json("metric", "snp-distance", "reveal", LINKS);
    private static final Map<String, Object> FAST_LINK = json("megabits", 10_000, "roundTripMs", 1);

    /** {@link LatticeTest} has the jobs that the lattice wins. */
    private static final Constraints NO_LATTICE =
            new Constraints(Network.USUAL, Set.of(Method.values()), Set.of(Assumption.LPN), Long.MAX_VALUE);

    static Stream<Arguments> jobs() {
        Map<String, Object> covered = with(OUTBREAK, "reveal", with(LINKS, "minSites", 24_000));
        return Stream.of(
                Arguments.of(OUTBREAK, 100, 100, 30_000, Method.PRODUCTS, 3 * 30_000),
                Arguments.of(with(OUTBREAK, "silentTransfers", false), 100, 100, 30_000, Method.PRODUCTS, 5 * 30_000),
                Arguments.of(with(covered, "silentTransfers", false), 100, 100, 30_000, Method.PRODUCTS, 195_000),
                Arguments.of(covered, 10, 10_000, 30_000, Method.PRODUCTS, 4 * 30_000),
                Arguments.of(covered, 10_000, 10, 30_000, Method.PRODUCTS, 4 * 30_000),
                Arguments.of(covered, 1000, 1000, 30_000, Method.PRODUCTS, 4 * 30_000),
                Arguments.of(OUTBREAK, 1, 100, 4_400_000, Method.PRODUCTS, 30_000_000),
                Arguments.of(json("band", "off"), 20, 20, 200, Method.SHARING, 95_000_000 / 400),
                Arguments.of(json("band", "off"), 1, 1, 4000, Method.GARBLING, 120L * 4000 * 4000),
                Arguments.of(
                        json(
                                "metric",
                                "smith-waterman",
                                "alphabet",
                                "protein",
                                "scoring",
                                json("gapOpen", 12, "gapExtend", 1)),
                        1,
                        1,
                        300,
                        Method.GARBLING,
                        4400 * 300 * 300),
                Arguments.of(json("band", "off", "network", FAST_LINK), 1, 1, 4000, Method.GARBLING, 4_000_000_000L),
                Arguments.of(json("band", "auto"), 1, 1, 16_569, Method.GARBLING, 66_000_000),
                Arguments.of(json("metric", "shared-variants"), 1, 1, 65_536, Method.SHARING, 150_000_000),
                Arguments.of(json("metric", "allele-distance"), 100, 100, 3000, Method.SHARING, 45 * 3000),
                Arguments.of(json("metric", "kinship"), 100, 100, 24_000, Method.PRODUCTS, 12 * 24_000 + 40_000));
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void aJobGetsItsMethodAndFitsASmallHeap(
            Map<String, Object> terms, int rows, int columns, int length, Method method, long bytesPerPair) {
        Plan plan = Plan.of(
                Terms.parse(with(terms, "maxRecords", columns)),
                alike(rows, length),
                alike(columns, length),
                NO_LATTICE);

        assertThat(plan.method()).as("%s", plan.secondsByMethod()).isEqualTo(method);
        assertThat(plan.minBytes() / rows / columns).isLessThanOrEqualTo(bytesPerPair);
        assertThat(Stream.of(Role.values()).map(plan::heapBytes)).allMatch(heap -> heap < 256 << 20);
        assertThat(plan.usesSilentTransfers())
                .isEqualTo(!terms.containsKey("network") && !terms.containsKey("silentTransfers"));
    }

    @ParameterizedTest
    @MethodSource("jobs")
    void everyStepOfEveryCandidateHasBeenTimed(Map<String, Object> terms, int rows, int columns, int length)
            throws IOException {
        var timed = new Properties();
        try (InputStream in = CostModel.class.getResourceAsStream("step-nanoseconds.properties")) {
            timed.load(in);
        }

        assertThat(Plan.candidates(Terms.parse(terms), alike(1, length), alike(1, length), Constraints.NONE))
                .allSatisfy(plan -> assertThat(timed.stringPropertyNames())
                        .containsAll(plan.work().keySet()));
    }

    @Test
    void theMeasuredNetworkCountsUnlessTheTermsNameOne() {
        Constraints fast = Constraints.NONE.on(new Network(10_000, 0));
        int[] length = {4000};

        assertThat(Plan.of(terms("alphabet", "acgt"), length, length, fast)
                        .spec()
                        .variant())
                .isEqualTo("half-gates");
        Plan named = Plan.of(terms("alphabet", "acgt", "network", json("megabits", 100)), length, length, fast);
        assertThat(named.network()).isEqualTo(Network.USUAL);
        assertThat(named.spec().variant()).isNotEqualTo("half-gates");
    }

    static Stream<Arguments> smallJobs() {
        Map<String, Object> protein =
                json("metric", "smith-waterman", "alphabet", "protein", "scoring", json("gapOpen", 12, "gapExtend", 1));
        return Stream.of(
                Arguments.of(json("band", "off"), 1, 1, 1000),
                Arguments.of(json("band", "auto"), 1, 1, 16_569),
                Arguments.of(protein, 1, 1, 300),
                Arguments.of(
                        json(
                                "metric",
                                "allele-distance",
                                "reveal",
                                json("what", "links", "threshold", 15, "minSites", 874)),
                        20,
                        100,
                        1748),
                Arguments.of(
                        json(
                                "metric",
                                "kinship",
                                "reveal",
                                json("what", "links", "threshold", 0.0884, "minSites", 5000)),
                        100,
                        1000,
                        10_000));
    }

    @ParameterizedTest
    @MethodSource("smallJobs")
    void aFastNetworkDoesNotMultiplyTheBytesForLittleOrForAFurtherAssumption(
            Map<String, Object> json, int rows, int columns, int length) {
        Terms terms = Terms.parse(with(json, "maxRecords", columns));
        long usual = Plan.of(terms, alike(rows, length), alike(columns, length)).minBytes();

        for (int megabits : new int[] {1000, 5000, 100_000}) {
            Plan plan = Plan.of(
                    terms, alike(rows, length), alike(columns, length), Constraints.NONE.on(new Network(megabits, 0)));
            assertThat(plan.minBytes())
                    .as("%s at %d Mbit/s", plan.spec(), megabits)
                    .isLessThanOrEqualTo(usual * 11 / 10);
        }
    }

    @Test
    void aPlanThatFitsTheHeapGoesBeforeAFasterOne() {
        Terms terms = Terms.parse(with(OUTBREAK, "maxRecords", 100));
        List<Plan> all = Plan.candidates(terms, alike(100, 30_000), alike(100, 30_000), NO_LATTICE);
        long least = all.stream()
                .mapToLong(plan -> plan.heapBytes(Role.PROPOSER))
                .min()
                .orElseThrow();
        var tight = new Constraints(Network.USUAL, Set.of(Method.values()), NO_LATTICE.assumptions(), least);

        assertThat(all.getFirst().heapBytes(Role.PROPOSER)).isGreaterThan(least);
        assertThat(Plan.of(terms, alike(100, 30_000), alike(100, 30_000), tight).heapBytes(Role.PROPOSER))
                .isEqualTo(least);
    }

    @Test
    void theNumberOfPairsIsLimited() {
        Terms terms = Terms.parse(json("metric", "snp-distance", "maxRecords", 200));
        assertThatThrownBy(() -> Plan.of(terms, alike(5001, 9), alike(200, 9))).hasMessageEndingWith("at most 1000000");
        Terms links = terms.with("reveal", json("what", "links", "threshold", 1));
        assertThat(Plan.of(links, alike(5001, 9), alike(200, 9)).minBytes()).isPositive();
        assertThatThrownBy(() -> Plan.of(links, alike(500_001, 9), alike(200, 9)))
                .hasMessageEndingWith("at most 100000000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"needleman-wunsch", "smith-waterman"})
    void longerRecordsNeverNeedLessHeap(String metric) {
        Terms terms = terms("metric", metric, "band", "off", "method", "garbling");
        List<Long> heaps = IntStream.of(1000, 16_569, 30_000, 1_000_000)
                .mapToObj(length -> plan(terms, length, length).heapBytes(Role.PROPOSER))
                .toList();

        assertThat(heaps).isSorted();
        assertThat(heaps.get(2)).isLessThan(128 << 20);
    }

    @Test
    void aPartyCanStopWhereABandWouldOutgrowItsHeap() {
        Terms terms = terms("alphabet", "acgt", "band", "auto");
        List<Long> asked = new ArrayList<>();
        ProgressListener stopping = new ProgressListener() {
            @Override
            public void advanced(long bytes, long totalBytes) {}

            @Override
            public void widening(long moreHeapBytes) throws IOException {
                asked.add(moreHeapBytes);
                throw new IOException("no room");
            }
        };

        assertThatThrownBy(() -> DryRun.run(
                        plan(terms, 200, 200),
                        encode(terms, "A".repeat(200)),
                        encode(terms, "C".repeat(200)),
                        stopping))
                .isInstanceOf(IOException.class);
        assertThat(asked).singleElement().matches(heap -> heap > 0);
    }

    /** A count that walked the records would not end. */
    @Test
    void theLongestRecordsArePlanned() {
        Terms terms = terms("maxRecords", 250, "reveal", json("what", "within", "threshold", 300));

        assertThat(Plan.of(
                                terms,
                                alike(1, 500_000_000),
                                IntStream.range(499_999_750, 500_000_000).toArray())
                        .units())
                .hasSize(250);
    }
}
