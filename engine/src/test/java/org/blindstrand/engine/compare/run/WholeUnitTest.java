package org.blindstrand.engine.compare.run;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.json;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.blindstrand.engine.Duel;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Runs;
import org.blindstrand.engine.Views;
import org.blindstrand.engine.compare.fields.CircuitVersion;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.covert.Covert;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.malicious.Simultaneous;
import org.blindstrand.engine.mpc.run.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("security")
class WholeUnitTest {
    private static final ParsedTerms SETS =
            ParsedTerms.read(json("metric", "shared-variants", "security", "covert", "deterrence", 0.5));
    private static final int[] LENGTH = {8};
    private static final WholeUnit UNIT = WholeUnits.of(SETS, LENGTH, LENGTH);

    /** A covert garbler signs the digest. */
    @Test
    void theDigestNamesTheVersionTheTermsAndTheLengths() {
        assertThat(List.of(
                        digest(CircuitVersion.LIVE, "lcs", 4, 4),
                        digest(CircuitVersion.RELEASE_2, "lcs", 4, 4),
                        digest(CircuitVersion.LIVE, "edit-distance", 4, 4),
                        digest(CircuitVersion.LIVE, "lcs", 5, 4),
                        digest(CircuitVersion.LIVE, "lcs", 4, 5)))
                .doesNotHaveDuplicates();
    }

    private static String digest(CircuitVersion version, String metric, int rows, int columns) {
        ParsedTerms terms = ParsedTerms.read(json("metric", metric, "security", "covert"), version);
        return HexFormat.of()
                .formatHex(WholeUnits.of(terms, new int[] {rows}, new int[] {columns})
                        .digest());
    }

    /** The test plays the evaluator by hand. Its members match only if the garbler hashed under what was tossed. */
    @Test
    void aSetIsHashedUnderTheTossedSalt() throws Exception {
        List<Long> counted = new CopyOnWriteArrayList<>();
        Duel.Protocol protocol = (role, input, link, random) -> {
            if (role == Role.PROPOSER) {
                counted.addAll(runHonestly(role, "a\nb\nc", link, random));
                return input;
            }
            byte[] salt = new Simultaneous(role, link, Prg.seededBy(random)).toss();
            WholeCircuit circuit = UNIT.circuit;
            byte[] bits = circuit.inputBits(role, circuit.entryOf(role, inputOf("b\nc\nd"), random), salt);
            return Duel.running(new Covert(2), _ -> circuit.circuit(), UNIT.digest(), Views.KEY)
                    .run(role, bits, link, random);
        };

        Duel.run(0, 0, 0, protocol, Duel.none());

        assertThat(counted).containsExactly(2L);
    }

    /** If the padding were no secret, both parties would have the same, and it would count as shared. */
    @Test
    void thePaddingOfTwoSetsHasNothingInCommon() throws Exception {
        List<Long> counted = new CopyOnWriteArrayList<>();
        Duel.Protocol protocol = (role, input, link, random) -> {
            counted.addAll(runHonestly(role, "a", link, random));
            return input;
        };

        Duel.run(0, 0, 0, protocol, Duel.none());

        assertThat(counted).containsExactly(1L, 1L);
    }

    private static List<Long> runHonestly(Role role, String members, Link link, SecureRandom random)
            throws IOException {
        var run = new Run(role, link, random, Views.KEY, UNIT.digest(), _ -> {});
        return UNIT.run(run, inputOf(members), new StoredShares(run, Runs.journal(), 0, new Checkpoint()), (_, _) -> {})
                .getFirst()
                .toList();
    }

    private static PartyInput inputOf(String members) {
        byte[] digests = SETS.circuit().encoder().encode(members.getBytes(US_ASCII));
        return new PartyInput(List.of(digests), Map.of());
    }
}
