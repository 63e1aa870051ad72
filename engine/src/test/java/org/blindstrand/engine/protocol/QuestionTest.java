package org.blindstrand.engine.protocol;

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
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.circuit.Encoding;
import org.blindstrand.engine.metric.Band;
import org.blindstrand.engine.terms.Agreement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole schedules of every metric and option on the cleartext back end, against the oracle. */
class QuestionTest {
    static List<String> metrics() {
        return RandomCase.METRICS;
    }

    @ParameterizedTest
    @MethodSource("metrics")
    void valuesAndThresholdsMatchTheOracleOnBothEncodings(String metric) {
        for (int seed = 0; seed < 100; seed++) {
            RandomCase random = new RandomCase(metric, seed, seed % 10 == 0 ? 150 : 30, 12);
            for (Encoding encoding : Encoding.values()) {
                check(random, encoding);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("metrics")
    void theLargestCostsDoNotOverflow(String metric) {
        for (int seed = 0; seed < 40; seed++) {
            RandomCase random = new RandomCase(metric, seed, 40, 255);
            Agreement.read(random.terms).encodings().forEach(encoding -> check(random, encoding));
        }
    }

    /** A deletion and an insertion of k, far apart, put the best path on the diagonal k away from the corners'. */
    @Test
    void aBandFailsExactlyWhenTheDistanceReachesItsBoundAndThenGivesOnlyTheBound() {
        Agreement agreement = Agreement.read(json("alphabet", "acgt"));
        Question question = new Question(agreement, Encoding.BINARY, Suite.newest());
        Random random = new Random(3);
        String a = random(random, "ACGT", 400);
        Band band = Attempt.schedule(question, 400, 400).getFirst().band();
        long bound = agreement.measure().metric().bestOutside(band).orElseThrow();
        Set<Long> distancesPastTheBound = new TreeSet<>();
        for (int shift = band.high() - 1; shift <= band.high() + 2; shift++) {
            for (String mismatch : List.of("", "x")) {
                StringBuilder b = new StringBuilder(a.substring(shift) + random(random, "ACGT", shift));
                if (!mismatch.isEmpty()) {
                    b.setCharAt(200, b.charAt(200) == 'A' ? 'C' : 'A');
                }
                long truth = -(long) new Oracle(Map.of()).value(a, b.toString());
                long answer = answer(question, a, b.toString(), band);
                assertThat(answer).isEqualTo(Math.max(truth, bound));
                assertThat(question.isSettled(band, answer)).isEqualTo(truth > bound);
                distancesPastTheBound.add(bound - truth);
            }
        }
        assertThat(distancesPastTheBound).contains(-1L, 0L, 1L);
    }

    @Test
    void onlyAnExactValueForBothSidesWidens() {
        assertThat(attempts(json())).hasSizeGreaterThan(3);
        assertThat(attempts(json("band", "off"))).hasSize(1);
        assertThat(attempts(json("reveal", json("to", "proposer")))).hasSize(1);
        assertThat(attempts(json("reveal", json("to", "responder")))).hasSize(1);
        assertThat(attempts(json("reveal", json("what", "within", "threshold", 9))))
                .singleElement()
                .extracting(Attempt::band)
                .isEqualTo(new Band(3000, 3000, -4, 4));
    }

    private static List<Attempt> attempts(Map<String, Object> terms) {
        return Attempt.schedule(new Question(Agreement.read(terms), Encoding.BINARY, Suite.newest()), 3000, 3000);
    }

    private static void check(RandomCase random, Encoding encoding) {
        Agreement exact = Agreement.read(random.terms);
        long score = settle(new Question(exact, encoding, Suite.newest()), random);
        assertThat(exact.measure().valueOf(score).doubleValue())
                .as("%s on %s", random, encoding)
                .isEqualTo(random.expected);

        double threshold = random.closeThreshold();
        Agreement within = Agreement.read(with(random.terms, "reveal", json("what", "within", "threshold", threshold)));
        assertThat(settle(new Question(within, encoding, Suite.newest()), random))
                .as("%s within %s on %s", random, threshold, encoding)
                .isEqualTo(random.isWithin(threshold) ? 1 : 0);
    }

    private static long settle(Question question, RandomCase random) {
        for (Attempt attempt : Attempt.schedule(question, random.a.length(), random.b.length())) {
            long answer = answer(question, random.a, random.b, attempt.band());
            if (question.isSettled(attempt.band(), answer)) {
                return answer;
            }
        }
        throw new AssertionError("no attempt settled " + random);
    }

    private static long answer(Question question, String a, String b, Band band) {
        return Cleartext.valueOf(gates -> Cleartext.answer(
                question,
                gates,
                Cleartext.encode(question.agreement(), a),
                Cleartext.encode(question.agreement(), b),
                band));
    }
}
