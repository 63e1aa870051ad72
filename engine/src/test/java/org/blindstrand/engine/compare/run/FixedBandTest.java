package org.blindstrand.engine.compare.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.compare;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.plan;
import static org.blindstrand.engine.Runs.with;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Cleartext;
import org.blindstrand.engine.Oracle;
import org.blindstrand.engine.PairResult;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.RandomCase;
import org.blindstrand.engine.Terms;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The default band follows from the terms and the lengths, and gives every pair its exact score. */
@Tag("security")
class FixedBandTest {
    private static final Map<String, Object> DEAR_GAPS = weighted(json("insert", 5, "delete", 5));

    static Stream<Map<String, Object>> metricsWithABand() {
        return Stream.of(
                json(),
                DEAR_GAPS,
                weighted(json("insert", 1, "delete", 3, "substitute", 2)),
                weighted(json(
                        "insert",
                        json("A", 2, "C", 3, "G", 2),
                        "delete",
                        2,
                        "substitute",
                        json("A", json("C", 1, "G", 2), "C", json("A", 2, "G", 1), "G", json("A", 1, "C", 2)))),
                global(json("match", 1, "mismatch", -1, "gapOpen", 4, "gapExtend", 1)),
                global(json("match", 2, "mismatch", -1, "gapOpen", 6, "gapExtend", 3, "freeEndGaps", "proposer")),
                global(json("match", 2, "mismatch", 1, "gapOpen", 1, "gapExtend", 1, "freeEndGaps", "both")));
    }

    @ParameterizedTest
    @MethodSource("metricsWithABand")
    void everyShortPairIsExact(Map<String, Object> terms) {
        PairsCircuit circuit = circuit(terms);
        List<String> words = IntStream.range(1, 1 << 5)
                .mapToObj(bits -> Integer.toBinaryString(bits)
                        .substring(1)
                        .replace('0', 'A')
                        .replace('1', 'C'))
                .toList();

        assertThat(PricedBand.decisive(circuit, 4, 4).cells()).isLessThan(16);
        words.forEach(a -> words.forEach(b -> assertExact(terms, circuit, a, b)));
    }

    /** A shift of the shared block puts the best path on each diagonal in turn, while the main one has only mismatches. */
    @ParameterizedTest
    @MethodSource("metricsWithABand")
    void pathsAtTheEdgeOfTheBandAreExact(Map<String, Object> terms) {
        PairsCircuit circuit = circuit(terms);
        for (int rows : new int[] {12, 13, 17}) {
            for (int shared = 0; shared <= 12; shared++) {
                String a = "A".repeat(rows - shared) + "C".repeat(shared);
                String b = "C".repeat(shared) + "A".repeat(12 - shared);
                assertExact(terms, circuit, a, b);
                assertExact(terms, circuit, b, a);

                assertExact(terms, circuit, a, b.replace('A', 'G'));
                assertExact(terms, circuit, b.replace('A', 'G'), a);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"edit-distance", "weighted-edit-distance", "needleman-wunsch"})
    void randomTermsAreExact(String metric) {
        int narrowed = 0;
        for (int seed = 1000; seed < 1100; seed++) {
            RandomCase random = new RandomCase(metric, seed, 14, 12);
            PairsCircuit circuit = circuit(random.terms);
            int half = random.a.length() / 2;
            assertExact(random.terms, circuit, random.a, random.b);
            assertExact(random.terms, circuit, random.a, random.a.substring(half) + random.a.substring(0, half));
            narrowed += PricedBand.decisive(circuit, 2 * half, 2 * half).cells() < 4L * half * half ? 1 : 0;
        }
        assertThat(narrowed).isGreaterThan(10);
    }

    @Test
    void underUnitCostsNoNarrowerBandWouldDo() {
        PairsCircuit circuit = circuit(json());
        String a = "A".repeat(10) + "C".repeat(11);
        String b = "C".repeat(11) + "G".repeat(10);

        assertThat(PricedBand.decisive(circuit, 21, 21)).isEqualTo(Band.withMargin(21, 21, 10));
        assertThat(value(circuit, a, b, Band.withMargin(21, 21, 10))).isEqualTo(20);
        assertThat(circuit.holdsEveryBest(Band.withMargin(21, 21, 9))).isFalse();
        assertThat(PricedBand.decisive(circuit, 1000, 1000)).isEqualTo(new Band(1000, 1000, -499, 499));
        assertThat(PricedBand.decisive(circuit, 1000, 3000)).isEqualTo(new Band(1000, 3000, -499, 2499));
        assertThat(PricedBand.decisive(circuit(DEAR_GAPS), 1000, 1000)).isEqualTo(new Band(1000, 1000, -99, 99));
    }

    @Test
    void someMetricsNeedEveryCell() {
        assertThat(List.of(
                        json("metric", "lcs"),
                        json("metric", "hcs", "weights", 2),
                        json("metric", "smith-waterman"),
                        json("metric", "needleman-wunsch"),
                        json("inside", "proposer"),
                        json("band", "off")))
                .allMatch(terms -> PricedBand.decisive(circuit(terms), 100, 300).cells() == 100 * 300);
    }

    @Test
    void neitherWideningNorALaxThresholdGoesPastIt() {
        for (Map<String, Object> terms : List.of(json(), DEAR_GAPS)) {
            Band fixed = PricedBand.decisive(circuit(terms), 3000, 3000);
            List<PricedBand> bands = PricedBand.toTry(
                    new Pricer(circuit(with(terms, "band", "auto")), new Garbling(), true), 3000, 3000);

            assertThat(bands).hasSizeGreaterThan(2);
            assertThat(bands.getLast().band()).isEqualTo(fixed);
            assertThat(bands.stream().mapToLong(PricedBand::bytes).sum())
                    .isLessThan(2 * bands.getLast().bytes());
            assertThat(PricedBand.decisive(
                            circuit(with(terms, "reveal", json("what", "within", "threshold", 1e6))), 3000, 3000))
                    .isEqualTo(fixed);
        }
    }

    @ParameterizedTest
    @CsvSource({"method, garbling", "method, sharing", "security, covert", "security, malicious", "guests, both"})
    @Tag("slow")
    void itServesEveryKindOfResultAndRun(String field, String value) throws IOException {
        Map<String, Object> terms = json("alphabet", "acgt", field, value);
        String[] ours = {"AAAACCCCC"};
        String[] theirs = {"GGGGGGGGG", "CCCCCGGGG"};
        Map<String, Object> oneSided = with(terms, "reveal", json("to", "proposer"));
        Map<String, Object> nearest = with(terms, "reveal", json("what", "nearest"));
        Map<String, Object> links = with(terms, "reveal", json("what", "links", "threshold", 50));

        for (Map<String, Object> each : List.of(oneSided, links)) {
            assertThat(compare(each, ours, theirs))
                    .extracting(pair -> pair.value().intValue())
                    .containsExactly(9, 8);
        }
        assertThat(compare(nearest, ours, theirs))
                .extracting(PairResult::responder)
                .containsExactly(1);
        for (Map<String, Object> each : List.of(terms, oneSided, nearest)) {
            Plan fixed = plan(Terms.parse(each), 3000, 3000);
            assertThat(fixed.maxBytes())
                    .isEqualTo(fixed.minBytes())
                    .isLessThan(plan(Terms.parse(with(each, "band", "off")), 3000, 3000)
                                    .minBytes()
                            * 4
                            / 5);
        }
    }

    private static void assertExact(Map<String, Object> terms, PairsCircuit circuit, String a, String b) {
        assertThat(value(circuit, a, b, PricedBand.decisive(circuit, a.length(), b.length())))
                .as("%s on '%s' and '%s'", terms, a, b)
                .isEqualTo(new Oracle(terms).value(a, b) + 0.0);
    }

    private static double value(PairsCircuit circuit, String a, String b, Band band) {
        ParsedTerms terms = circuit.terms();
        return terms.valueOf(Cleartext.valueOf(gates ->
                        Cleartext.answer(circuit, gates, Cleartext.encode(terms, a), Cleartext.encode(terms, b), band)))
                .doubleValue();
    }

    private static PairsCircuit circuit(Map<String, Object> terms) {
        return new PairsCircuit(ParsedTerms.read(terms), Abilities.BINARY);
    }

    private static Map<String, Object> weighted(Map<String, Object> costs) {
        return json("metric", "weighted-edit-distance", "costs", costs);
    }

    private static Map<String, Object> global(Map<String, Object> scoring) {
        return json("metric", "needleman-wunsch", "scoring", scoring);
    }
}
