package org.blindstrand.engine.mpc.malicious;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.io.EOFException;
import java.util.Map;
import java.util.Random;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Duel;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.garbling.Labels;
import org.blindstrand.engine.mpc.ot.CheckedOt;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The honest side ends with the right result or with none, and which it is does not follow from its input. */
@Timeout(120)
@Tag("security")
@Tag("slow")
class DishonestPartyTest {
    private static final int A = 0b1100_1010;
    private static final int B = 0b1010_0110;
    private static final Duel.Protocol HONEST = (role, input, link, random) ->
            Duel.running(new Malicious(), Duel.bitwiseAnd()).run(role, input, link, random);
    private static final int OUTPUT_OPENING = Opening.bytes(Duel.WIDTH);

    private static Map<Role, Duel.End> honest;

    @BeforeAll
    static void runHonestly() throws Exception {
        honest = Duel.run(0, A, B, HONEST, Duel.none());
        assertThat(honest.values()).extracting(Duel.End::output).containsOnly(A & B);
    }

    @ParameterizedTest
    @EnumSource(Role.class)
    void noChangeToAnyMessageGivesAWrongResult(Role cheat) throws Exception {
        Random random = new Random(cheat.name().length());
        int caught = 0;
        for (int write = 0; write < writes(cheat); write++) {
            Duel.End victim = Duel.run(
                            write, A, B, HONEST, Duel.flip(cheat, write, random.nextInt(), 1 << random.nextInt(8)))
                    .get(cheat.other());

            assertThat(victim.output()).as("write %d", write).isIn(null, A & B);
            caught += victim.output() == null ? 1 : 0;
        }
        assertThat(caught).isGreaterThan(writes(cheat) / 2);
    }

    @ParameterizedTest
    @EnumSource(Role.class)
    void aHangUpAtAnyStageLeavesNoResult(Role cheat) throws Exception {
        for (int write = 0; write < writes(cheat); write++) {
            assertThat(Duel.run(1, A, B, HONEST, Duel.hangUp(cheat, write))
                            .get(cheat.other())
                            .failure())
                    .as("write %d", write)
                    .isInstanceOf(EOFException.class);
        }
    }

    @ParameterizedTest
    @EnumSource(Role.class)
    void anotherFunctionIsCaught(Role cheat) throws Exception {
        Duel.Protocol protocol = (role, input, link, random) ->
                Duel.running(new Malicious(), Duel.circuit(() -> role == cheat)).run(role, input, link, random);
        Map<Role, Duel.End> ends = Duel.run(2, A, B, protocol, Duel.none());
        assertThat(ends.get(cheat.other()).output()).isNull();
        assertThat(ends.values()).anyMatch(end -> end.failure() instanceof CheatingException);
    }

    /** The first corrections follow the base transfers and the coin toss. */
    @ParameterizedTest
    @EnumSource(Role.class)
    void choicesThatDifferBetweenColumnsAreCaught(Role cheat) throws Exception {
        int size = CheckedOt.correctionBytes(2 * Duel.WIDTH);
        Duel.Tampering halfOfTheColumns = (sender, _, bytes) -> {
            for (int column = 0; sender == cheat && bytes.length == size && column < 64; column++) {
                bytes[column * Long.BYTES] ^= 1;
            }
        };
        assertThat(Duel.run(3, A, B, HONEST, halfOfTheColumns)
                        .get(cheat.other())
                        .failure())
                .isInstanceOf(CheatingException.class)
                .hasMessageContaining("inconsistent");
    }

    @Test
    void aFlippedOrForgedOutputIsCaught() throws Exception {
        Duel.Tampering flippedMask = Duel.flip(GARBLER, writes(GARBLER) - 1, -OUTPUT_OPENING, 1);
        assertThat(Duel.run(4, A, B, HONEST, flippedMask).get(EVALUATOR).failure())
                .hasMessageContaining("wrong MAC");
        Duel.Tampering forgedValue = Duel.flip(EVALUATOR, writes(EVALUATOR) - 1, -OUTPUT_OPENING, 1);
        assertThat(Duel.run(4, A, B, HONEST, forgedValue).get(GARBLER).failure())
                .hasMessageContaining("output label");
    }

    /** Against plain Yao, one spoilt row would fail for one of these inputs every time and for the other never. */
    @ParameterizedTest
    @ValueSource(ints = {0, 0xFF})
    void aSpoiltRowIsMetAQuarterOfTheTimeWhateverTheInput(int input) throws Exception {
        int firstTag = -OUTPUT_OPENING - Duel.WIDTH * LabelGates.AND_BYTES + Labels.BYTES;
        int runs = 24;
        int aborts = 0;
        for (int seed = 0; seed < runs; seed++) {
            Duel.End victim = Duel.run(
                            input + seed, A, input, HONEST, Duel.flip(GARBLER, writes(GARBLER) - 1, firstTag, 1))
                    .get(EVALUATOR);
            assertThat(victim.output()).isIn(null, A & input);
            aborts += victim.failure() instanceof CheatingException ? 1 : 0;
        }
        assertThat(aborts).isBetween(2, 11);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 511, 512, 4095, 4096, 131_072, 524_287, 524_288, 1L << 40})
    void noGuessFillsABucketWithAChanceAbove2ToTheMinus40(long gates) {
        Batch batch = Batch.next(gates);
        int rest = batch.bucket() - 1;
        double best = 0;
        for (int guesses = rest; guesses < 100; guesses++) {
            // One guess at a first triple is best: s · 2⁻ˢ is at most a half.
            double chance = Math.pow(2, -guesses - 1);
            for (int i = 0; i < rest; i++) {
                chance *= (guesses - i) / ((double) rest * batch.triples() - i);
            }
            best = Math.max(best, chance);
        }
        assertThat(best).isPositive().isLessThan(Math.pow(2, -40));
    }

    private static int writes(Role role) {
        return honest.get(role).writes().size();
    }
}
