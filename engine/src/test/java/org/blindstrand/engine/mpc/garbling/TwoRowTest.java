package org.blindstrand.engine.mpc.garbling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.blindstrand.engine.Duel;
import org.blindstrand.engine.TwoParties;
import org.blindstrand.engine.Views;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.gates.WordWires;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a right answer does not show: that the keys are unrelated, and that the evaluator's tell it nothing. */
@Tag("security")
class TwoRowTest {
    private static final int LANES = Labels.LANES;

    @Test
    void theEvaluatorHoldsOneOfTwoUnrelatedKeysWithAUniformColour() throws Exception {
        TwoParties<List<Wires>, List<Wires>> wires = TwoParties.run(
                link -> gatesOnOnes(new TwoRowGarbler(link, new SecureRandom())),
                link -> gatesOnOnes(new TwoRowEvaluator(link, new SecureRandom())));

        int[] values = {1, 1, 0, 1, 0};
        Set<Long> keysAndOffsets = new HashSet<>();
        for (int gate = 0; gate < values.length; gate++) {
            long colours = 0;
            for (int lane = 0; lane < LANES; lane++) {
                long[] held = TwoRow.keyAt(wires.evaluator().get(gate), lane);
                long[] other = TwoRow.keyAt(wires.garbler().get(gate), 2 * lane + 1 - values[gate]);
                assertThat(held).isEqualTo(TwoRow.keyAt(wires.garbler().get(gate), 2 * lane + values[gate]));
                keysAndOffsets.addAll(
                        List.of(held[0], other[0], held[0] ^ other[0], held[1], other[1], held[1] ^ other[1]));
                colours += held[TwoRow.COLOUR];
            }
            // Seven standard deviations.
            assertThat(colours).isBetween(LANES / 2 - 56L, LANES / 2 + 56L);
        }
        assertThat(keysAndOffsets).hasSize(6 * LANES * values.length);
    }

    @Test
    void aPadDoesNotCancelOnEqualKeysAndIsNewForEachGate() {
        var rows = new TwoRowPads();
        long[] key = {3, 4, 0};
        long[] pad = rows.pad(key, key);
        rows.nextGate();

        assertThat(pad[0]).isNotZero().isNotEqualTo(rows.pad(key, key)[0]);
    }

    @Test
    void neitherKeyOfTheEvaluatorsInputIsSentInTheClear() throws Exception {
        Wires keys = new WordWires(1, 2 * TwoRow.KEY_WORDS);
        Duel.Protocol transfer = (role, input, link, random) -> {
            Gates gates = role == GARBLER ? new TwoRowGarbler(link, random) : new TwoRowEvaluator(link, random);
            gates.input(EVALUATOR, input, role == GARBLER ? keys : gates.allocate(1), 1);
            return input;
        };

        byte[] sent = Duel.run(0, 0, 0, transfer, Duel.none()).get(GARBLER).sent();

        assertThat(List.of(0, 1)).noneMatch(value -> Views.contains(sent, TwoRow.encode(TwoRow.keyAt(keys, value))));
    }

    private static List<Wires> gatesOnOnes(Gates gates) {
        byte[] ones = new byte[LANES];
        Arrays.fill(ones, (byte) 1);
        List<Wires> wires =
                Stream.generate(() -> gates.allocate(LANES)).limit(5).toList();
        gates.input(GARBLER, ones, wires.get(0), LANES);
        gates.input(EVALUATOR, ones, wires.get(1), LANES);
        gates.xor(wires.get(0), wires.get(1), wires.get(2), LANES);
        gates.and(wires.get(0), wires.get(0), wires.get(3), LANES);
        gates.and(wires.get(1), wires.get(2), wires.get(4), LANES);
        return wires;
    }
}
