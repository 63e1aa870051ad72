package org.blindstrand.engine.compare.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.blindstrand.engine.Runs.json;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("security")
class LabsCircuitTest {
    private static final int PLACES = 256;
    private static final ParsedTerms SETS =
            ParsedTerms.read(json("metric", "shared-variants", "security", "malicious"));
    private static final WholeCircuit CIRCUIT = circuit(SETS, PLACES);

    /** The merge counts equal neighbours, so one key in every place would count as hundreds of shared members. */
    @Test
    void aSetWithAMemberTwiceSharesNothing() throws IOException {
        byte[] garblers = bitsOf(Role.PROPOSER, "a\nb\nc");

        assertThat(shared(garblers, bitsOf(Role.RESPONDER, "b\nc\nd"))).containsExactly(2L);
        assertThat(shared(garblers, new byte[CIRCUIT.circuit().inputs(Role.RESPONDER)]))
                .containsExactly(0L);
    }

    /** The cheat swaps its first two keys. */
    @ParameterizedTest
    @EnumSource
    void aSetOutOfOrderSharesNothing(Role cheat) throws IOException {
        Map<Role, byte[]> bits = Map.of(
                Role.PROPOSER, bitsOf(Role.PROPOSER, "a\nb\nc"), Role.RESPONDER, bitsOf(Role.RESPONDER, "a\nb\nc"));
        assertThat(shared(bits.get(Role.PROPOSER), bits.get(Role.RESPONDER))).containsExactly(3L);

        byte[] forged = bits.get(cheat);
        for (int at = 0; at < forged.length; at += PLACES) {
            byte first = forged[at];
            forged[at] = forged[at + 1];
            forged[at + 1] = first;
        }

        assertThat(shared(bits.get(Role.PROPOSER), bits.get(Role.RESPONDER))).containsExactly(0L);
    }

    /** A covert garbler that was not caught can give any bits. Here the scores are -5 to 0, in four bits. */
    @ParameterizedTest
    @CsvSource({"-6, true", "-5, false", "0, false", "1, true"})
    void aResultThatNoRecordsCouldGiveIsRefused(int score, boolean isRefused) {
        ParsedTerms parsed = ParsedTerms.read(json("metric", "hamming", "security", "covert"));
        WholeCircuit circuit = circuit(parsed, 5);
        byte[] bits = new byte[circuit.circuit().outputs()];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = (byte) ((score >> i) & 1);
        }

        Throwable refusal =
                catchThrowable(() -> circuit.entryOf(Role.RESPONDER, inputOf(new byte[5]), new SecureRandom())
                        .reader()
                        .read(bits));

        assertThat(refusal instanceof CheatingException).isEqualTo(isRefused);
    }

    private static List<Long> shared(byte[] garblers, byte[] evaluators) throws IOException {
        return entry(Role.PROPOSER, "a").reader().read(InTheClear.output(CIRCUIT, garblers, evaluators));
    }

    private static byte[] bitsOf(Role role, String members) {
        return CIRCUIT.inputBits(role, entry(role, members), new byte[32]);
    }

    private static WholeCircuit.Entry entry(Role role, String members) {
        return CIRCUIT.entryOf(
                role,
                inputOf(SETS.circuit().encoder().encode(members.getBytes(StandardCharsets.US_ASCII))),
                new SecureRandom());
    }

    private static PartyInput inputOf(byte[] record) {
        return new PartyInput(List.of(record), Map.of());
    }

    private static WholeCircuit circuit(ParsedTerms parsed, int length) {
        int[] lengths = {length};
        return WholeUnits.of(parsed, lengths, lengths).circuit;
    }
}
