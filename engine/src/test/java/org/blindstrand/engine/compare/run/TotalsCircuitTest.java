package org.blindstrand.engine.compare.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.with;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.blindstrand.engine.PairResult;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.PackedNumbers;
import org.blindstrand.engine.mpc.gates.CleartextGates;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.run.Totals.Total;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The step from totals to answers, in the clear, against plain arithmetic. */
@Tag("security")
class TotalsCircuitTest {
    /** The lengths lie at and around powers of two, where a total less a constant has least room to wrap. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 7, 8, 13})
    void everyDistanceAndCountOfSitesGetsItsAnswer(int length) {
        List<long[]> pairs = new ArrayList<>();
        LongStream.rangeClosed(0, length)
                .forEach(distance ->
                        LongStream.rangeClosed(0, length).forEach(sites -> pairs.add(new long[] {distance, sites})));
        var job = new Job("snp-distance", length, Collections.nCopies(2, new Total(length, 2)), pairs);

        job.check(json("sites", true), _ -> true, pair -> BigDecimal.valueOf(pair[0]));
        for (int threshold = 0; threshold <= length + 1; threshold++) {
            for (int minSites : new int[] {1, length / 2 + 1, Math.max(1, length), length + 1}) {
                int furthest = threshold;
                job.checkBoth(
                        json("threshold", threshold, "minSites", minSites, "sites", threshold % 2 == 0),
                        pair -> pair[0] <= furthest && pair[1] >= minSites,
                        pair -> BigDecimal.valueOf(pair[0]));
            }
        }
        for (int eighths : new int[] {0, 1, 4, 7}) {
            job.checkBoth(
                    json("fraction", eighths / 8.0, "sites", true),
                    pair -> 8 * pair[0] <= eighths * pair[1] && pair[1] > 0,
                    pair -> BigDecimal.valueOf(pair[0]));
        }
    }

    @ParameterizedTest
    @CsvSource({"22000, 0.0884", "22000, -1", "22000, 0", "32767, 0.354", "4096, 0.5", "500, 0.501", "3, -0.25"})
    void kinshipIsRoundedAsPublishedOnBothSidesOfTheThreshold(int length, BigDecimal threshold) {
        Random random = new Random(length);
        List<long[]> pairs = new ArrayList<>();
        long[] counts = LongStream.concat(LongStream.of(0, 1, 2, 500, length - 1, length), random.longs(40, 0, length))
                .filter(count -> count <= length)
                .toArray();
        for (long fewer : counts) {
            long border = (long) ((0.5005 - threshold.doubleValue()) * 4 * fewer);
            LongStream.concat(LongStream.of(0, 1, 4L * length), LongStream.rangeClosed(border - 90, border + 90))
                    .filter(squares -> squares >= 0 && squares <= 4L * length)
                    .forEach(squares -> {
                        long more = random.nextLong(fewer, length + 1);
                        pairs.add(
                                random.nextBoolean()
                                        ? new long[] {squares, fewer, more}
                                        : new long[] {squares, more, fewer});
                    });
        }
        var job = new Job("kinship", length, kinshipTotals(length, 3), pairs);
        Function<long[], BigDecimal> kinship = pair -> Math.min(pair[1], pair[2]) == 0
                ? BigDecimal.valueOf(-1000L * length - 1001, 3)
                : new BigDecimal("0.5")
                        .subtract(BigDecimal.valueOf(pair[0])
                                .divide(BigDecimal.valueOf(4 * Math.min(pair[1], pair[2])), 3, RoundingMode.HALF_UP));

        job.check(json(), _ -> true, kinship);
        job.checkBoth(json("threshold", threshold), pair -> kinship.apply(pair).compareTo(threshold) >= 0, kinship);
    }

    @ParameterizedTest
    @CsvSource({
        "snp-distance, 29903, 2, links, 6, 27000, 41, 4",
        "snp-distance, 29903, 2, within, 6, 27000, 38, 1",
        "allele-distance, 3000, 8, links, 7, 2700, 38, 4",
        "kinship, 22000, 2, links, 0.0884, 10000, 315, 10",
        "kinship, 22000, 2, within, 0.0884, 10000, 219, 1"
    })
    void aPairTakesSoManyAndsAndOpensSoManyBits(
            String metric,
            int length,
            int dropped,
            String what,
            BigDecimal threshold,
            int minSites,
            int ands,
            int bits) {
        List<Total> totals = metric.equals("kinship")
                ? kinshipTotals(length, 4)
                : List.of(new Total(length, dropped), new Total(length, 2));
        TotalsCircuit circuit = new Job(metric, length, totals, List.of())
                .circuit(json("what", what, "threshold", threshold, "minSites", minSites));

        assertThat(circuit.kernel().tally(1, 1, 1).ands()).isEqualTo(ands);
        assertThat(circuit.ranges().stream().mapToInt(range -> range.width()).sum())
                .isEqualTo(bits);
    }

    @Test
    void aDistanceIsNotUsedWhereItIsNotExact() {
        var job =
                new Job("allele-distance", 100, List.of(new Total(100, 8, 7)), List.of(new long[] {7}, new long[] {8}));

        job.checkBoth(json("threshold", 7), pair -> pair[0] == 7, pair -> BigDecimal.valueOf(pair[0]));
        for (var reveal : List.of(json(), json("what", "nearest"), json("what", "links", "threshold", 8))) {
            assertThatIllegalArgumentException().isThrownBy(() -> job.circuit(reveal));
        }
    }

    private static List<Total> kinshipTotals(int length, int count) {
        return IntStream.range(0, count)
                .mapToObj(total -> new Total(total == 0 ? 4L * length : length, 2))
                .toList();
    }

    private record Job(String metric, int length, List<Total> totals, List<long[]> pairs) {
        void checkBoth(Map<String, Object> reveal, Predicate<long[]> passes, Function<long[], BigDecimal> value) {
            check(with(reveal, "what", "within"), passes, value);
            check(with(reveal, "what", "links"), passes, value);
        }

        void check(Map<String, Object> reveal, Predicate<long[]> passes, Function<long[], BigDecimal> value) {
            boolean within = "within".equals(reveal.get("what"));
            boolean links = "links".equals(reveal.get("what"));
            List<PackedNumbers> opened = open(reveal, 1);
            List<PairResult> expected = new ArrayList<>();
            for (int i = 0; i < pairs.size(); i++) {
                long[] pair = pairs.get(i);
                if (links && !passes.test(pair)) {
                    for (PackedNumbers column : opened) {
                        assertThat(column.widenedShare(i, Role.PROPOSER)).isZero();
                    }
                    continue;
                }
                BigDecimal plain = value.apply(pair).stripTrailingZeros();
                expected.add(new PairResult(
                        0,
                        i,
                        within ? null : plain.setScale(Math.max(0, plain.scale())),
                        within ? passes.test(pair) : null,
                        reveal.getOrDefault("sites", false).equals(true) ? (int) pair[pair.length - 1] : null));
            }
            var tile = new Tile(new Tile.Span(0, 1), new Tile.Span(0, pairs.size()), false);
            assertThat(new Findings(terms(reveal), tile, opened).results())
                    .as("%s", reveal)
                    .isEqualTo(expected);
            assertThat(open(reveal, 2).stream().map(Job::bitsOf))
                    .as("with other shares and other noise")
                    .containsExactlyElementsOf(opened.stream().map(Job::bitsOf).toList());
        }

        TotalsCircuit circuit(Map<String, Object> reveal) {
            ParsedTerms terms = terms(reveal);
            return new TotalsCircuit(terms.circuit(), terms.reveal(), length, totals);
        }

        private ParsedTerms terms(Map<String, Object> reveal) {
            return ParsedTerms.read(json("metric", metric, "reveal", reveal));
        }

        private List<PackedNumbers> open(Map<String, Object> reveal, long seed) {
            var dealt = new DealtTotals(totals, pairs, seed);
            var gates = new CleartextGates(Gates.LEAST_LANES);
            TotalsCircuit circuit = circuit(reveal);
            List<PackedNumbers> opened = circuit.room(pairs.size());
            circuit.run(
                    gates,
                    Map.of(Role.PROPOSER, dealt.of(Role.PROPOSER), Role.RESPONDER, dealt.of(Role.RESPONDER)),
                    pairs.size(),
                    1000,
                    (wires, first, count) -> IntStream.range(0, opened.size())
                            .forEach(i -> opened.get(i).takeShares(gates, wires.get(i), first, count)));
            return opened;
        }

        private static List<Long> bitsOf(PackedNumbers column) {
            return IntStream.range(0, column.count())
                    .mapToObj(i -> column.widenedShare(i, Role.PROPOSER))
                    .toList();
        }
    }
}
