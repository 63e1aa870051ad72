package org.blindstrand.engine.mpc.covert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Duel;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Views;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.garbling.Labels;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.ot.BaseOt;
import org.blindstrand.engine.mpc.ot.CheckedOt;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Deterrence rests on the evaluator's choice of circuit: it is uniform, hidden until it is named, and binding. */
@Tag("security")
@Tag("slow")
class ChoiceTest {
    private static final int A = 0b1100_1010;
    private static final int B = 0xFF;

    /** What the evaluator sends for each circuit before it names one. */
    private static final int BYTES_PER_CIRCUIT = Sha256.BYTES
            + BaseOt.POINT_BYTES
            + CheckedOt.OFFER_BYTES
            + CheckedOt.correctionBytes(Duel.WIDTH)
            + CheckedOt.PROOF_BYTES;

    /** The choice is one uniform draw, and every outcome of it is tried. So the deterrence is exactly 1 − 1/λ. */
    @Test
    void aWrongCircuitIsCaughtByEveryChoiceButItself() throws Exception {
        int circuits = 3;
        for (int choice = 0; choice < circuits; choice++) {
            for (int wrong = 0; wrong < circuits; wrong++) {
                Duel.End victim = Duel.run(0, A, B, choosing(choice, circuits, wrongAt(wrong, circuits)), Duel.none())
                        .get(EVALUATOR);

                if (choice == wrong) {
                    assertThat(victim.output()).isEqualTo(~(A & B) & 0xFF);
                } else {
                    assertThat(victim.failure()).isInstanceOf(CheatingException.class);
                    byte[] evidence =
                            ((CheatingException) victim.failure()).evidence().orElseThrow();
                    assertThat(evidence[0]).isEqualTo((byte) wrong);
                }
            }
        }
    }

    /**
     * The chosen circuit gets an input of ones and the other zeros, yet in both the same bits are all that never change: the
     * prefixes of two points and the top of a 48-bit hash. A sound run fails this once in 50,000 seeds.
     */
    @Test
    void theGarblerSeesNoTraceOfTheChoice() throws Exception {
        List<BitSet> chosen = new ArrayList<>();
        List<BitSet> checked = new ArrayList<>();
        for (int seed = 0; seed < 32; seed++) {
            byte[] seen = seenBeforeTheChoiceIsNamed(seed, seed % 2);
            assertThat(seen).hasSize(2 * BYTES_PER_CIRCUIT);
            for (int circuit = 0; circuit < 2; circuit++) {
                (circuit == seed % 2 ? chosen : checked)
                        .add(BitSet.valueOf(Arrays.copyOfRange(
                                seen, circuit * BYTES_PER_CIRCUIT, (circuit + 1) * BYTES_PER_CIRCUIT)));
            }
        }

        assertThat(fixedBits(chosen)).isEqualTo(fixedBits(checked)).hasSize(7 + 7 + 16);
    }

    /** The evaluator ends by showing a seed or the witness of each circuit, which the garbler had sent sealed. */
    @Test
    void noSeedOrWitnessIsSentInTheClear() throws Exception {
        Map<Role, Duel.End> ends = Duel.run(0, A, B, choosing(1, 2, Duel.bitwiseAnd()), Duel.none());
        byte[] sent = ends.get(EVALUATOR).sent();
        int named = 2 * BYTES_PER_CIRCUIT;

        assertThat(sent).hasSize(named + 1 + 2 * Prg.SEED_BYTES + Duel.WIDTH * Labels.BYTES);
        assertThat(sent[named]).isOne();
        assertThat(List.of(named + 1, named + 1 + Prg.SEED_BYTES))
                .noneMatch(at ->
                        Views.contains(ends.get(GARBLER).sent(), Arrays.copyOfRange(sent, at, at + Prg.SEED_BYTES)));
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 2})
    void anEvaluatorThatTakesEverySeedAndNamesNoCircuitIsCaught(int choice) throws Exception {
        Duel.Protocol greedy = choosing(choice, 2, Duel.bitwiseAnd());

        assertThat(Duel.run(0, A, B, greedy, Duel.none()).get(GARBLER).failure())
                .isInstanceOf(CheatingException.class)
                .hasMessageContaining("cannot show that it chose");
    }

    /** The run is cut there, which saves the time that the evaluator takes to check. */
    private static byte[] seenBeforeTheChoiceIsNamed(int seed, int choice) throws Exception {
        var seen = new ByteArrayOutputStream();
        Duel.run(seed, A, B, choosing(choice, 2, Duel.bitwiseAnd()), (sender, _, bytes) -> {
            if (sender == EVALUATOR) {
                seen.writeBytes(bytes);
                if (seen.size() >= 2 * BYTES_PER_CIRCUIT) {
                    throw new IOException("seen enough");
                }
            }
        });
        return seen.toByteArray();
    }

    /** Each as its place and its value. */
    private static List<String> fixedBits(List<BitSet> views) {
        List<String> fixed = new ArrayList<>();
        for (int bit = 0; bit < BYTES_PER_CIRCUIT * Byte.SIZE; bit++) {
            int place = bit;
            if (views.stream()
                    .allMatch(view -> view.get(place) == views.getFirst().get(place))) {
                fixed.add(place + "=" + views.getFirst().get(place));
            }
        }
        return fixed;
    }

    /** The garbler runs its circuit once for each seed, and then once more to send it. */
    private static Circuit wrongAt(int wrong, int circuits) {
        AtomicInteger calls = new AtomicInteger();
        return Duel.circuit(() -> {
            int call = calls.getAndIncrement();
            return call == wrong || call == circuits;
        });
    }

    private static Duel.Protocol choosing(int choice, int circuits, Circuit garblers) {
        Duel.Protocol covert = Duel.running(
                new Covert(circuits), role -> role == GARBLER ? garblers : Duel.bitwiseAnd(), new byte[1], Views.KEY);
        return (role, input, link, random) -> covert.run(role, input, link, drawing(choice, circuits, random));
    }

    /** Its bytes are the other generator's, and its draw among the circuits comes out as it is told. */
    private static SecureRandom drawing(int choice, int circuits, SecureRandom other) {
        return new SecureRandom() {
            @Override
            public void nextBytes(byte[] bytes) {
                other.nextBytes(bytes);
            }

            @Override
            public int nextInt(int bound) {
                if (bound != circuits) {
                    throw new IllegalArgumentException("the draw is not among all the circuits");
                }
                return choice;
            }
        };
    }
}
