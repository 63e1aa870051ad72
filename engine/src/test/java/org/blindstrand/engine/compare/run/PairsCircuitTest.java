package org.blindstrand.engine.compare.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.random;
import static org.blindstrand.engine.Runs.with;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.blindstrand.engine.Cleartext;
import org.blindstrand.engine.Oracle;
import org.blindstrand.engine.RandomCase;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.terms.Output;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole schedules of every metric and option on the cleartext back end, against the oracle. */
@Tag("slow")
class PairsCircuitTest {
    static List<String> metrics() {
        return RandomCase.METRICS;
    }

    @ParameterizedTest
    @MethodSource("metrics")
    void valuesAndThresholdsMatchTheOracleOnBothEncodings(String metric) {
        for (int seed = 0; seed < 100; seed++) {
            RandomCase random = new RandomCase(metric, seed, seed % 10 == 0 ? 150 : 30, 12);
            // Look-ups need two parties, and LookedUpTest has them.
            for (Abilities abilities :
                    List.of(Abilities.BINARY, Abilities.ARITHMETIC, Abilities.GUARDED, Abilities.SHARED)) {
                check(random, abilities);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("metrics")
    void theLargestCostsDoNotOverflow(String metric) {
        for (int seed = 0; seed < 40; seed++) {
            RandomCase random = new RandomCase(metric, seed, 40, 255);
            check(random, Abilities.BINARY);
            if (ParsedTerms.read(random.terms).circuit().fits(Abilities.ARITHMETIC)) {
                check(random, Abilities.ARITHMETIC);
            }
        }
    }

    /** A later back end may have a wider batch than the garbled ones. */
    @ParameterizedTest
    @MethodSource("metrics")
    void theWidthOfABatchDoesNotChangeTheAnswer(String metric) {
        for (int seed = 0; seed < 3; seed++) {
            RandomCase random = new RandomCase(metric, seed, 400, 12);
            ParsedTerms parsed = ParsedTerms.read(random.terms);
            byte[] rows = Cleartext.encode(parsed, random.a);
            byte[] columns = Cleartext.encode(parsed, random.b);
            long score = Cleartext.valueOf(
                    333,
                    gates -> Cleartext.answer(
                            new PairsCircuit(parsed, Abilities.BINARY),
                            gates,
                            rows,
                            columns,
                            Band.full(rows.length, columns.length)));
            assertThat(parsed.valueOf(score).doubleValue()).as("%s", random).isEqualTo(random.expected);
        }
    }

    /** A deletion and an insertion of k, far apart, put the best path on the diagonal k away from the corners'. */
    @Test
    void aBandFailsExactlyWhenTheDistanceReachesItsBoundAndThenGivesOnlyTheBound() {
        ParsedTerms parsed = ParsedTerms.read(json("alphabet", "acgt", "band", "auto"));
        PairsCircuit pairs = new PairsCircuit(parsed, Abilities.BINARY);
        Random random = new Random(3);
        String a = random(random, "ACGT", 400);
        Band band = PricedBand.toTry(new Pricer(pairs, new Garbling(), true), 400, 400)
                .getFirst()
                .band();
        long bound = parsed.circuit().bestOutside(band).orElseThrow();
        Set<Long> distancesPastTheBound = new TreeSet<>();
        for (int shift = band.high() - 1; shift <= band.high() + 2; shift++) {
            for (String mismatch : List.of("", "x")) {
                StringBuilder b = new StringBuilder(a.substring(shift) + random(random, "ACGT", shift));
                if (!mismatch.isEmpty()) {
                    b.setCharAt(200, b.charAt(200) == 'A' ? 'C' : 'A');
                }
                long truth = -(long) new Oracle(Map.of()).value(a, b.toString());
                long answer = answer(pairs, a, b.toString(), band);
                assertThat(answer).isEqualTo(Math.max(truth, bound));
                assertThat(pairs.isSettled(band, answer)).isEqualTo(truth > bound);
                distancesPastTheBound.add(bound - truth);
            }
        }
        assertThat(distancesPastTheBound).contains(-1L, 0L, 1L);
    }

    @Test
    void onlyAnExactValueForBothSidesWidens() {
        assertThat(bands(json("band", "auto"))).hasSizeGreaterThan(3);
        assertThat(bands(json())).hasSize(1);
        assertThat(bands(json("band", "off"))).hasSize(1);
        assertThat(bands(json("band", "auto", "reveal", json("to", "proposer"))))
                .hasSize(1);
        assertThat(bands(json("band", "auto", "reveal", json("to", "responder"))))
                .hasSize(1);
        assertThat(bands(json("reveal", json("what", "within", "threshold", 9))))
                .singleElement()
                .extracting(PricedBand::band)
                .isEqualTo(new Band(3000, 3000, -4, 4));
    }

    private static List<PricedBand> bands(Map<String, Object> terms) {
        return PricedBand.toTry(
                new Pricer(new PairsCircuit(ParsedTerms.read(terms), Abilities.BINARY), new Garbling(), true),
                3000,
                3000);
    }

    private static void check(RandomCase random, Abilities abilities) {
        ParsedTerms exact =
                ParsedTerms.read(with(random.terms, "band", abilities.equals(Abilities.BINARY) ? "auto" : "fixed"));
        long score = settle(new PairsCircuit(exact, abilities), random);
        assertThat(exact.valueOf(score).doubleValue())
                .as("%s on %s", random, abilities)
                .isEqualTo(random.expected);

        double threshold = random.closeThreshold();
        ParsedTerms within =
                ParsedTerms.read(with(random.terms, "reveal", json("what", "within", "threshold", threshold)));
        assertThat(settle(new PairsCircuit(within, abilities), random))
                .as("%s within %s on %s", random, threshold, abilities)
                .isEqualTo(random.isWithin(threshold) ? 1 : 0);
    }

    private static long settle(PairsCircuit pairs, RandomCase random) {
        for (PricedBand priced :
                PricedBand.toTry(new Pricer(pairs, new Garbling(), true), random.a.length(), random.b.length())) {
            long answer = answer(pairs, random.a, random.b, priced.band());
            if (pairs.terms().reveal().outputs().contains(Output.WITHIN) || pairs.isSettled(priced.band(), answer)) {
                return answer;
            }
        }
        throw new AssertionError("no priced settled " + random);
    }

    private static long answer(PairsCircuit pairs, String a, String b, Band band) {
        return Cleartext.valueOf(gates -> Cleartext.answer(
                pairs, gates, Cleartext.encode(pairs.terms(), a), Cleartext.encode(pairs.terms(), b), band));
    }
}
