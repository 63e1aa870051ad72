package org.blindstrand.engine.malicious;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.EOFException;
import java.util.Map;
import java.util.Random;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Duel;
import org.blindstrand.engine.gates.Gates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.ot.CheckedOt;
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
class DishonestPartyTest {
    private static final int A = 0b1100_1010;
    private static final int B = 0b1010_0110;
    private static final Duel.Protocol HONEST =
            (side, input, link, random) -> Malicious.run(Duel.bitwiseAnd(), side, input, link, random);
    private static final int OUTPUT_OPENING = Opening.bytes(Duel.WIDTH);

    private static Map<Side, Duel.End> honest;

    @BeforeAll
    static void runHonestly() throws Exception {
        honest = Duel.run(0, A, B, HONEST, Duel.none());
        assertThat(honest.values()).extracting(Duel.End::output).containsOnly(A & B);
    }

    @ParameterizedTest
    @EnumSource(Side.class)
    void noChangeToAnyMessageGivesAWrongResult(Side cheat) throws Exception {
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
    @EnumSource(Side.class)
    void aHangUpAtAnyStageLeavesNoResult(Side cheat) throws Exception {
        for (int write = 0; write < writes(cheat); write++) {
            assertThat(Duel.run(1, A, B, HONEST, Duel.hangUp(cheat, write))
                            .get(cheat.other())
                            .failure())
                    .as("write %d", write)
                    .isInstanceOf(EOFException.class);
        }
    }

    @ParameterizedTest
    @EnumSource(Side.class)
    void anotherFunctionIsCaught(Side cheat) throws Exception {
        Duel.Protocol protocol = (side, input, link, random) ->
                Malicious.run(Duel.circuit(() -> side == cheat), side, input, link, random);
        Map<Side, Duel.End> ends = Duel.run(2, A, B, protocol, Duel.none());
        assertThat(ends.get(cheat.other()).output()).isNull();
        assertThat(ends.values()).anyMatch(end -> end.failure() instanceof CheatingException);
    }

    /** The first corrections follow the base transfers and the coin toss. */
    @ParameterizedTest
    @EnumSource(Side.class)
    void choicesThatDifferBetweenColumnsAreCaught(Side cheat) throws Exception {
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
        Duel.Tampering flippedMask = Duel.flip(Side.GARBLER, writes(Side.GARBLER) - 1, -OUTPUT_OPENING, 1);
        assertThat(Duel.run(4, A, B, HONEST, flippedMask).get(Side.EVALUATOR).failure())
                .hasMessageContaining("wrong MAC");
        Duel.Tampering forgedValue = Duel.flip(Side.EVALUATOR, writes(Side.EVALUATOR) - 1, -OUTPUT_OPENING, 1);
        assertThat(Duel.run(4, A, B, HONEST, forgedValue).get(Side.GARBLER).failure())
                .hasMessageContaining("output label");
    }

    /** Against plain Yao, one spoilt row would fail for one of these inputs every time and for the other never. */
    @ParameterizedTest
    @ValueSource(ints = {0, 0xFF})
    void aSpoiltRowIsMetAQuarterOfTheTimeWhateverTheInput(int input) throws Exception {
        int firstTag = -OUTPUT_OPENING - Duel.WIDTH * LabelGates.AND_BYTES + Gates.LABEL_BYTES;
        int runs = 24;
        int aborts = 0;
        for (int seed = 0; seed < runs; seed++) {
            Duel.End victim = Duel.run(
                            input + seed,
                            A,
                            input,
                            HONEST,
                            Duel.flip(Side.GARBLER, writes(Side.GARBLER) - 1, firstTag, 1))
                    .get(Side.EVALUATOR);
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

    private static int writes(Side side) {
        return honest.get(side).writes().size();
    }
}
