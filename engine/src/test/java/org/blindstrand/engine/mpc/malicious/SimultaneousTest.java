package org.blindstrand.engine.mpc.malicious;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Duel;
import org.blindstrand.engine.Pins;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A commitment binds and hides, and neither party decides a toss. */
@Tag("security")
class SimultaneousTest {
    private static final Duel.Protocol COMMITTED =
            (role, input, link, random) -> new Simultaneous(role, link, Prg.seededBy(random)).exchangeCommitted(input);

    @ParameterizedTest
    @EnumSource
    void anOpeningThatDiffersFromItsCommitmentIsCaught(Role cheat) throws Exception {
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
            if (sender == GARBLER) {
                garblers[write] = bytes;
            } else {
                System.arraycopy(garblers[write], 0, bytes, 0, bytes.length);
            }
        };

        assertThat(Duel.run(0, 5, 6, COMMITTED, echo).get(GARBLER).failure()).isInstanceOf(CheatingException.class);
    }

    @ParameterizedTest
    @EnumSource
    void twoCommitmentsToOneValueDiffer(Role maker) throws Exception {
        assertThat(commitment(maker, 0)).isNotEqualTo(commitment(maker, 1));
    }

    @Test
    void eitherPartysCoinsChangeAToss() throws Exception {
        assertThat(toss("a", "b")).isNotEqualTo(toss("a", "c")).isNotEqualTo(toss("c", "b"));
    }

    private static byte[] commitment(Role maker, int seed) throws Exception {
        return Arrays.copyOf(
                Duel.run(seed, 5, 6, COMMITTED, Duel.none()).get(maker).sent(), Sha256.BYTES);
    }

    private static byte[] toss(String garblersCoins, String evaluatorsCoins) throws Exception {
        Map<Role, byte[]> tossed = new ConcurrentHashMap<>();
        Duel.Protocol protocol = (role, input, link, _) -> {
            Prg coins = Prg.seededBy(Pins.seeded(role == GARBLER ? garblersCoins : evaluatorsCoins));
            tossed.put(role, new Simultaneous(role, link, coins).toss());
            return input;
        };
        Duel.run(0, 0, 0, protocol, Duel.none());
        assertThat(tossed.get(GARBLER)).isNotNull().isEqualTo(tossed.get(EVALUATOR));
        return tossed.get(GARBLER);
    }
}
