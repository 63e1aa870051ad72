package org.blindstrand.engine.mpc.ot;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.assertj.core.util.introspection.FieldSupport;
import org.blindstrand.engine.TwoParties;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("security")
class FerretTest {
    /** It takes the stream into its second iteration, whose secret the first has made. */
    private static final int SLICES = Ferret.TREES / Ferret.TREES_PER_SLICE + 2;

    @Test
    void rowsAreCorrelatedByBalancedChoices() throws Exception {
        TwoParties<Ferret, Ferret> ends = setUp();
        long[] delta = ends.garbler().delta();
        long[] message = new long[Ferret.MESSAGE_WORDS];
        Set<Long> seen = new HashSet<>();
        for (int slice = 0; slice < SLICES; slice++) {
            long[] sent = ends.garbler().next(message);
            long[] received = ends.evaluator().next(message);
            long wrong = 0;
            for (int i = 0; i < 2 * Ferret.SLICE; i++) {
                wrong |= sent[i] ^ received[i] ^ (delta[i % 2] & -(received[i & ~1] & 1));
            }
            assertThat(wrong).isZero();
            assertThat(IntStream.range(0, Ferret.SLICE)
                            .filter(i -> (received[2 * i] & 1) == 1)
                            .count())
                    .isBetween(Ferret.SLICE / 2 - 650L, Ferret.SLICE / 2 + 650L);
            assertThat(IntStream.range(0, 500).allMatch(i -> seen.add(sent[2 * i + 1])))
                    .isTrue();
        }
    }

    /** Without its noise, or with noise at places that the sender can foresee, the choices could be solved for. */
    @Test
    void eachTreeHasOneNoisyLeafWhereTheChoicesLead() {
        Random random = new Random(1);
        long[] delta = {random.nextLong() | 1, random.nextLong()};
        long[] sent = random.longs(Ferret.MESSAGE_WORDS).toArray();
        long[] received = new long[sent.length];
        int[] places = new int[Ferret.TREES_PER_SLICE];
        for (int i = 0; i < sent.length / 2; i++) {
            long choice = random.nextInt(2);
            sent[2 * i] &= ~1L;
            received[2 * i] = sent[2 * i] ^ (delta[0] & -choice);
            received[2 * i + 1] = sent[2 * i + 1] ^ (delta[1] & -choice);
            places[i % places.length] += (int) (1 - choice) << (i / places.length);
        }
        long[] message = new long[Ferret.MESSAGE_WORDS];
        long[][] leaves = new long[2][(2 * places.length) << Ferret.DEPTH];
        new PuncturedTrees(delta, Prg.seededBy(new SecureRandom()), new byte[16]).grow(sent, 0, message, leaves[0]);
        new PuncturedTrees(new long[2], null, new byte[16]).grow(received, 0, message, leaves[1]);

        assertThat(IntStream.range(0, leaves[0].length / 2).filter(i -> leaves[0][2 * i + 1] != leaves[1][2 * i + 1]))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, places.length)
                        .mapToObj(tree -> places[tree] * places.length + tree)
                        .toList());
    }

    /** Each row of the secret is one bit, so an output's bits show how many rows went into it. */
    @Test
    void anOutputAddsUpTenPlacesFromTheWholeSecret() {
        long[] secret = new long[2 << Ferret.SECRET_BITS];
        Arrays.setAll(secret, i -> i % 2 == 0 ? 1L << (i / 2) : 1L << (i >> (Ferret.SECRET_BITS - 5)));
        var code = new SparseCode(new byte[16]);
        code.begin(secret);
        long[] rows = new long[2 * 4096];
        code.addTo(rows);

        for (int word = 0; word < 2; word++) {
            int half = word;
            long[] words =
                    IntStream.range(0, 4096).mapToLong(i -> rows[2 * i + half]).toArray();
            assertThat(LongStream.of(words).mapToInt(Long::bitCount).average().orElseThrow())
                    .isBetween(8.5, 9.0);
            assertThat(LongStream.of(words).reduce(0, (a, b) -> a | b)).isEqualTo(-1);
        }
    }

    @Test
    void twoRunsUnderOneSaltShareNoSecret() throws Exception {
        List<TwoParties<Ferret, Ferret>> runs = List.of(setUp(), setUp());
        List<BitSet> choices = new ArrayList<>();
        for (TwoParties<Ferret, Ferret> run : runs) {
            long[] message = new long[Ferret.MESSAGE_WORDS];
            run.garbler().next(message);
            long[] rows = run.evaluator().next(message);
            choices.add(new BitSet());
            IntStream.range(0, 128).forEach(i -> choices.getLast().set(i, (rows[2 * i] & 1) == 1));
        }

        assertThat(choices).doesNotHaveDuplicates();
        assertThat(runs.getFirst().garbler().delta())
                .doesNotContain(runs.getLast().garbler().delta());
    }

    /** The receiver opens one of the root's children, the root or the root plus Δ. Were the root known, it would have Δ. */
    @Test
    void eachRunPlantsNewRoots() throws Exception {
        long[] delta = Transfers.newDelta(new SecureRandom());
        long first = openedChild(delta);

        assertThat(openedChild(delta)).isNotIn(first, first ^ delta[1]);
    }

    /** Its high word, in the first tree. */
    private static long openedChild(long[] delta) throws Exception {
        TwoParties<Ferret, Ferret> run = setUp(delta);
        long[] message = new long[Ferret.MESSAGE_WORDS];
        run.garbler().next(message);
        run.evaluator().next(message);
        return message[1] ^ FieldSupport.extraction().fieldValue("levels", long[].class, run.evaluator())[1];
    }

    private static TwoParties<Ferret, Ferret> setUp() throws Exception {
        return setUp(Transfers.newDelta(new SecureRandom()));
    }

    private static TwoParties<Ferret, Ferret> setUp(long[] delta) throws Exception {
        return TwoParties.run(
                link -> Ferret.sender(link, new SecureRandom(), delta, new byte[16]),
                link -> Ferret.receiver(link, new SecureRandom(), new byte[16]));
    }
}
