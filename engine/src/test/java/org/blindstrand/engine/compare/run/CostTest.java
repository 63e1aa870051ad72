package org.blindstrand.engine.compare.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.plan;
import static org.blindstrand.engine.Runs.terms;
import static org.blindstrand.engine.Runs.with;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.metric.MetricCircuit;
import org.blindstrand.engine.compare.metric.Pair;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.blindstrand.engine.mpc.gates.CountingGates;
import org.blindstrand.engine.mpc.gates.Tally;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Pins what circuits cost, so that no gadget grows unnoticed. */
class CostTest {
    private static final Map<String, Object> FIVES_AND_SIXES = json("A", 5, "G", 5, "C", 6, "T", 6);
    private static final Map<String, Object> DNA_SCORING =
            json("match", 2, "mismatch", -3, "gapOpen", 7, "gapExtend", 2);
    private static final Map<String, Object> BLAST_SCORING = json("matrix", "BLOSUM62", "gapOpen", 12, "gapExtend", 1);

    static Stream<Arguments> cells() {
        Map<String, Object> substitutions = json(
                "A", json("G", 1, "C", 2, "T", 1),
                "G", json("A", 1, "C", 1, "T", 2),
                "C", json("A", 2, "G", 1, "T", 1),
                "T", json("A", 1, "G", 2, "C", 1));
        Map<String, Object> weighted = json("metric", "weighted-edit-distance", "alphabet", "acgt");
        return Stream.of(
                Arguments.of(json("alphabet", "acgt"), 4, 128, 144),
                Arguments.of(json("alphabet", "dna"), 6, 192, 208),
                Arguments.of(json("ambiguous", "wildcard"), 3, 160, 176),
                Arguments.of(json("alphabet", "protein"), 7, 224, 240),
                Arguments.of(json("alphabet", "text"), 10, 320, 336),
                Arguments.of(json("metric", "lcs", "alphabet", "acgt"), 3, 96, 96),
                Arguments.of(with(weighted, "costs", json("insert", 5, "delete", 5, "substitute", 1)), 11, 352, 528),
                Arguments.of(
                        with(
                                weighted,
                                "costs",
                                json(
                                        "insert",
                                        FIVES_AND_SIXES,
                                        "delete",
                                        FIVES_AND_SIXES,
                                        "substitute",
                                        substitutions)),
                        21,
                        688,
                        528),
                Arguments.of(
                        json("metric", "needleman-wunsch", "alphabet", "acgt", "scoring", DNA_SCORING), 59, 1888, 2032),
                Arguments.of(
                        json("metric", "needleman-wunsch", "alphabet", "protein", "scoring", BLAST_SCORING),
                        74,
                        3712,
                        4528),
                Arguments.of(
                        json("metric", "smith-waterman", "alphabet", "acgt", "scoring", DNA_SCORING), 111, 3554, 4130),
                Arguments.of(
                        json("metric", "smith-waterman", "alphabet", "protein", "scoring", BLAST_SCORING),
                        140,
                        5826,
                        7906));
    }

    @ParameterizedTest
    @MethodSource("cells")
    void costOfACell(Map<String, Object> terms, int ands, int booleanBytes, int arithmeticBytes) {
        assertThat(List.of(
                        perCell(terms, Abilities.BINARY, Tally::ands),
                        perCell(terms, Abilities.BINARY, CostTest::bytes),
                        perCell(terms, Abilities.ARITHMETIC, CostTest::bytes)))
                .containsExactly(ands, booleanBytes, arithmeticBytes);
    }

    @Test
    void wholeCircuitOfFourThousandBasesASide() {
        PairsCircuit pairs = new PairsCircuit(ParsedTerms.read(json("alphabet", "acgt")), Abilities.BINARY);
        assertThat(new Pricer(pairs, new Garbling(), true)
                        .tally(Band.full(4000, 4000))
                        .ands())
                .isEqualTo(4 * 4000 * 4000 + 4005);
    }

    @ParameterizedTest
    @CsvSource({"100,100", "150,170", "1000,1000", "1542,1555", "16569,16499", "20,5000", "5000000,5000100"})
    void wideningCostsAtMostHalfAsMuchAgain(int n, int m) {
        for (String metric : List.of("edit-distance", "lcs", "needleman-wunsch", "smith-waterman")) {
            Plan full = plan(terms("metric", metric, "scheme", "boolean", "band", "off"), n, m);
            assertThat(full.minBytes()).isEqualTo(full.maxBytes());
            long fixed =
                    plan(terms("metric", metric, "scheme", "boolean"), n, m).maxBytes();
            assertThat(plan(terms("metric", metric, "scheme", "boolean", "band", "auto"), n, m)
                            .maxBytes())
                    .isBetween(fixed, fixed + full.maxBytes() / 2);
        }
    }

    @Test
    void noBandIsTriedThatOnlyTryptophansCouldSatisfy() {
        Plan plan = plan(terms("metric", "needleman-wunsch", "alphabet", "protein"), 1200, 1200);
        assertThat(plan.minBytes()).isEqualTo(plan.maxBytes());
    }

    private static long bytes(Tally tally) {
        return new Garbling().cost(tally).bytes();
    }

    /** A band of one more diagonal on either side has the same inputs and totals, so the difference is all cells. */
    private static int perCell(Map<String, Object> terms, Abilities abilities, Function<Tally, Long> measure) {
        PairsCircuit pairs = new PairsCircuit(ParsedTerms.read(terms), abilities);
        MetricCircuit metric = pairs.terms().circuit();
        long[] totals = new long[2];
        Band[] bands = {Band.withMargin(1000, 1000, 100), Band.full(1000, 1000)};
        for (int i = 0; i < 2; i++) {
            CountingGates counter = new CountingGates();
            metric.scores(
                    counter,
                    abilities,
                    List.of(new Pair(
                            new InputRecord(Role.PROPOSER, 1000, null),
                            new InputRecord(Role.RESPONDER, 1000, null),
                            bands[i])));
            totals[i] = measure.apply(counter.tally());
        }
        return (int) ((totals[1] - totals[0]) / (bands[1].cells() - bands[0].cells()));
    }
}
