package org.blindstrand.engine.protocol;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.json;

import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.blindstrand.engine.Duel;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.Views;
import org.blindstrand.engine.circuit.Encoding;
import org.blindstrand.engine.covert.Covert;
import org.blindstrand.engine.crypto.Prg;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.malicious.Simultaneous;
import org.blindstrand.engine.terms.Agreement;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("security")
class WholeSessionTest {
    private static final Agreement SETS =
            Agreement.read(json("metric", "shared-variants", "security", "covert", "deterrence", 0.5));
    private static final int[] LENGTH = {8};
    private static final Schedule SCHEDULE =
            new Schedule(new Question(SETS, Encoding.GUARDED, Suite.newest()), LENGTH, LENGTH);

    /** The test plays the evaluator by hand. Its members match only if the garbler hashed under what was tossed. */
    @Test
    void aSetIsHashedUnderTheTossedSalt() throws Exception {
        List<Long> counted = new CopyOnWriteArrayList<>();
        Duel.Protocol protocol = (side, input, link, random) -> {
            if (side == Side.GARBLER) {
                counted.addAll(WholeSession.run(SCHEDULE, side, held("a\nb\nc", random), link, _ -> {}));
                return input;
            }
            byte[] salt = new Simultaneous(side, link, Prg.seededBy(random)).toss();
            WholeCircuit circuit = SCHEDULE.whole();
            byte[] bits = InTheClear.inputOf(circuit, side, circuit.entryOf(side, held("b\nc\nd", random)), salt);
            var setting = new Covert.Setting(circuit, 2, SCHEDULE.digest(0), Views.KEY, _ -> {});
            return Covert.run(setting, side, bits, link, random);
        };

        Duel.run(0, 0, 0, protocol, Duel.none());

        assertThat(counted).containsExactly(2L);
    }

    /** If the padding were no secret, both parties would have the same, and it would count as shared. */
    @Test
    void thePaddingOfTwoSetsHasNothingInCommon() throws Exception {
        List<Long> counted = new CopyOnWriteArrayList<>();
        Duel.Protocol protocol = (side, input, link, random) -> {
            counted.addAll(WholeSession.run(SCHEDULE, side, held("a", random), link, _ -> {}));
            return input;
        };

        Duel.run(0, 0, 0, protocol, Duel.none());

        assertThat(counted).containsExactly(1L, 1L);
    }

    private static Held held(String members, SecureRandom random) {
        byte[] digests = SETS.measure().encoder().encode(members.getBytes(US_ASCII));
        return new Held(List.of(digests), Map.of(), Views.KEY, random);
    }
}
