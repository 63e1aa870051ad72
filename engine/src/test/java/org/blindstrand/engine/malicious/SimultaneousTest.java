package org.blindstrand.engine.malicious;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Duel;
import org.blindstrand.engine.Pins;
import org.blindstrand.engine.crypto.Prg;
import org.blindstrand.engine.crypto.Sha256;
import org.blindstrand.engine.gates.Side;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A commitment binds and hides, and neither party decides a toss. */
@Tag("security")
class SimultaneousTest {
    private static final Duel.Protocol COMMITTED =
            (side, input, link, random) -> new Simultaneous(side, link, Prg.seededBy(random)).exchangeCommitted(input);

    @ParameterizedTest
    @EnumSource
    void anOpeningThatDiffersFromItsCommitmentIsCaught(Side cheat) throws Exception {
        assertThat(Duel.run(0, 5, 6, COMMITTED, Duel.flip(cheat, 1, -1, 1))
                        .get(cheat.other())
                        .failure())
                .isInstanceOf(CheatingException.class)
                .hasMessageContaining("opened a commitment");
    }

    /** An echo would pass any test of equality, and make every toss 0. */
    @Test
    void anEchoIsCaught() throws Exception {
        byte[][] garblers = new byte[2][];
        Duel.Tampering echo = (sender, write, bytes) -> {
            if (sender == Side.GARBLER) {
                garblers[write] = bytes;
            } else {
                System.arraycopy(garblers[write], 0, bytes, 0, bytes.length);
            }
        };

        assertThat(Duel.run(0, 5, 6, COMMITTED, echo).get(Side.GARBLER).failure())
                .isInstanceOf(CheatingException.class);
    }

    @ParameterizedTest
    @EnumSource
    void twoCommitmentsToOneValueDiffer(Side maker) throws Exception {
        assertThat(commitment(maker, 0)).isNotEqualTo(commitment(maker, 1));
    }

    @Test
    void eitherPartysCoinsChangeAToss() throws Exception {
        assertThat(toss("a", "b")).isNotEqualTo(toss("a", "c")).isNotEqualTo(toss("c", "b"));
    }

    private static byte[] commitment(Side maker, int seed) throws Exception {
        return Arrays.copyOf(
                Duel.run(seed, 5, 6, COMMITTED, Duel.none()).get(maker).sent(), Sha256.BYTES);
    }

    private static byte[] toss(String garblersCoins, String evaluatorsCoins) throws Exception {
        Map<Side, byte[]> tossed = new ConcurrentHashMap<>();
        Duel.Protocol protocol = (side, input, link, _) -> {
            Prg coins = Prg.seededBy(Pins.seeded(side == Side.GARBLER ? garblersCoins : evaluatorsCoins));
            tossed.put(side, new Simultaneous(side, link, coins).toss());
            return input;
        };
        Duel.run(0, 0, 0, protocol, Duel.none());
        assertThat(tossed.get(Side.GARBLER)).isNotNull().isEqualTo(tossed.get(Side.EVALUATOR));
        return tossed.get(Side.GARBLER);
    }
}
