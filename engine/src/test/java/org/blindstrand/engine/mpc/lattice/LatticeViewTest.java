package org.blindstrand.engine.mpc.lattice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.blindstrand.engine.Role.PROPOSER;
import static org.blindstrand.engine.Role.RESPONDER;
import static org.blindstrand.engine.mpc.lattice.Modulus.DEGREE;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Views;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * A message without its error looks as uniform as one with it. So these tests draw the secrets again from the parties' seeds, and take
 * the messages apart by schoolbook arithmetic. All records are alike, with every feature and weight 1, and so are the two totals.
 */
@Tag("security")
class LatticeViewTest {
    private static final PairTable BOTH = new PairTable(2, (a, b) -> a & b);

    @Test
    void everyCiphertextHasItsRecordsSecretAndANewError() throws IOException {
        Exchange exchange = run(3, 1, 1);
        List<int[]> secrets = secrets(PROPOSER, 6);
        List<long[]> errors = new ArrayList<>();
        for (int total = 0; total < 2; total++) {
            for (int k = 0; k < 2; k++) {
                long[] a = conjugate(uniform(exchange, total, k));
                for (int record = 0; record < 3; record++) {
                    long[] error = sent(exchange, PROPOSER, 6 * total + 3 * k + record);
                    subtractProduct(error, a, secrets.get(3 * total + record));
                    long feature = modulus(exchange).scaled(k);
                    errors.add(
                            LongStream.of(error).map(value -> value - feature).toArray());
                }
            }
        }
        assertNewErrors(errors, modulus(exchange), 10.5);
    }

    @Test
    void everyHashHasANewMaskAndANewError() throws IOException {
        Exchange exchange = run(1, 3, 1);
        List<int[]> masks = secrets(RESPONDER, 6);
        int[] ones = IntStream.generate(() -> 1).limit(DEGREE).toArray();
        List<long[]> errors = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            errors.add(sent(exchange, RESPONDER, i));
            subtractProduct(errors.getLast(), uniform(exchange, i / 3, 0), masks.get(i));
            subtractProduct(errors.getLast(), uniform(exchange, i / 3, 1), ones);
        }
        assertNewErrors(errors, modulus(exchange), 10.5 + roundingVariance(exchange));
    }

    @Test
    void secretsAreUniformAndNew() {
        List<int[]> secrets = Stream.of(PROPOSER, RESPONDER)
                .flatMap(role -> secrets(role, 10).stream())
                .toList();

        assertThat(secrets.stream().map(Arrays::toString)).doesNotHaveDuplicates();
        for (int value : new int[] {-1, 0, 1}) {
            assertThat(secrets.stream()
                            .flatMapToInt(IntStream::of)
                            .filter(drawn -> drawn == value)
                            .count())
                    .isCloseTo(20 * DEGREE / 3, withinPercentage(3));
        }
    }

    @Test
    void errorsAndPublicPolynomialsAreNewInEachRun() throws IOException {
        long[][] errors = new long[2][DEGREE];
        new Noise(Exchange.random(PROPOSER, 1)).addError(errors[0], new Modulus(30, 10));
        new Noise(Exchange.random(PROPOSER, 2)).addError(errors[1], new Modulus(30, 10));
        Exchange first = run(1, 1, 1);

        assertThat(errors[0]).isNotEqualTo(errors[1]);
        assertThat(uniform(first, 0, 0))
                .isNotEqualTo(uniform(first, 0, 1))
                .isNotEqualTo(uniform(first, 1, 0))
                .isNotEqualTo(uniform(run(1, 1, 2), 0, 0));
    }

    @Test
    void allThatASideSeesIsUniformAndNeverRepeats() throws IOException {
        Exchange first = run(2, 4, 1);
        Exchange second = run(2, 4, 2);
        for (Role role : Role.values()) {
            byte[] sent = first.sent().get(role);
            Views.assertEndsUniform(sent, sent.length);
            Views.assertNothingRepeats(sent, second.sent().get(role), 0, 0);
        }
    }

    @Test
    void theNoiseAgreesWithItsBound() throws IOException {
        Exchange exchange = run(16, 64, 1);
        Modulus modulus = modulus(exchange);
        List<int[]> secrets = secrets(PROPOSER, 16);
        List<int[]> masks = secrets(RESPONDER, 64);
        List<long[]> hashes = IntStream.range(0, 64)
                .mapToObj(i -> sent(exchange, RESPONDER, i))
                .toList();
        double squares = 0;
        for (int row = 0; row < 16; row++) {
            long[] maskCiphertext = sent(exchange, PROPOSER, row);
            long weighed = LongStream.of(sent(exchange, PROPOSER, 16 + row)).sum() - modulus.scaled(DEGREE);
            for (int column = 0; column < 64; column++) {
                long noise = weighed;
                for (int i = 0; i < DEGREE; i++) {
                    noise += maskCiphertext[i] * masks.get(column)[i] - hashes.get(column)[i] * secrets.get(row)[i];
                }
                squares += Math.pow((double) (noise >> modulus.shift()), 2);
            }
        }
        double measured = Math.sqrt(squares / (16 * 64));

        assertThat(measured)
                .isCloseTo(Math.sqrt(10.5 * (DEGREE + 2731) + roundingVariance(exchange) * 1365), withinPercentage(15));
        double bound = Modulus.deviation(DEGREE) + Modulus.roundingDeviation(dropped(exchange));
        assertThat(dropped(exchange)).isPositive();
        assertThat(measured).isLessThan(bound);
        // A Gaussian passes 8 deviations with a chance of 2⁻⁵⁰, and there are 2¹¹ totals.
        assertThat(modulus.allowedNoise() / bound).isBetween(8.4, 17.0);
    }

    private static void assertNewErrors(List<long[]> errors, Modulus modulus, double variance) {
        assertThat(errors.stream().map(Arrays::toString)).doesNotHaveDuplicates();
        for (long[] error : errors) {
            assertThat(LongStream.of(error)
                                    .mapToDouble(value -> Math.pow((double) (value >> modulus.shift()), 2))
                                    .sum()
                            / DEGREE)
                    .as("the variance of an error")
                    .isCloseTo(variance, withinPercentage(15));
        }
    }

    private static Exchange run(int rows, int columns, int seed) throws IOException {
        byte[] record = new byte[DEGREE];
        Arrays.fill(record, (byte) 1);
        var sums = new LatticeSums<>(
                Summands.dense(List.of(BOTH, BOTH), DEGREE), rows, columns, PROPOSER, 2L * rows * columns);
        return Exchange.of(sums, Collections.nCopies(rows, record), Collections.nCopies(columns, record), seed);
    }

    private static Modulus modulus(Exchange exchange) {
        return exchange.sums().layout(0).modulus;
    }

    /** The low bits that a hash loses. */
    private static int dropped(Exchange exchange) {
        return modulus(exchange).bits() - exchange.sums().layout(0).hashModulus.bits();
    }

    private static double roundingVariance(Exchange exchange) {
        return (Math.pow(4, dropped(exchange)) + 2) / 12;
    }

    /** The first that the role draws in the run with seed 1. */
    private static List<int[]> secrets(Role role, int count) {
        SecureRandom random = Exchange.random(role, 1);
        random.nextBytes(new byte[role == PROPOSER ? Prg.SEED_BYTES : 0]);
        return Stream.generate(new Noise(random)::ternary).limit(count).toList();
    }

    /** Polynomial 0 is that of the mask, and 1 that of the features. */
    private static long[] uniform(Exchange exchange, int total, int k) {
        byte[] seed =
                LatticeSums.seed(new byte[1], Arrays.copyOf(exchange.sent().get(PROPOSER), Prg.SEED_BYTES), total);
        return k == 0
                ? PublicPolynomials.ofMask(seed, modulus(exchange))
                : new PublicPolynomials(seed, modulus(exchange), 0).next();
    }

    private static long[] sent(Exchange exchange, Role role, int index) {
        Modulus modulus = role == PROPOSER ? modulus(exchange) : exchange.sums().layout(0).hashModulus;
        int bits = modulus.bits();
        byte[] sent = exchange.sent().get(role);
        int start = (role == PROPOSER ? Prg.SEED_BYTES : 0) + index * modulus.polynomialBytes();
        long[] polynomial = new long[DEGREE];
        for (int bit = 0; bit < DEGREE * bits; bit++) {
            long word = Bytes.get(sent, start + bit / Long.SIZE * Long.BYTES);
            polynomial[bit / bits] |= ((word << bit) & Long.MIN_VALUE) >>> (bit % bits);
        }
        return polynomial;
    }

    private static long[] conjugate(long[] a) {
        return IntStream.range(0, DEGREE)
                .mapToLong(i -> i == 0 ? a[0] : -a[DEGREE - i])
                .toArray();
    }

    private static void subtractProduct(long[] from, long[] a, int[] small) {
        for (int i = 0; i < DEGREE; i++) {
            for (int j = 0; j < DEGREE; j++) {
                from[(i + j) % DEGREE] -= (i + j < DEGREE ? a[i] : -a[i]) * small[j];
            }
        }
    }
}
