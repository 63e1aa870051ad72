package org.blindstrand.engine.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.blindstrand.engine.Runs.json;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.circuit.Encoding;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.terms.Agreement;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("security")
class LabsCircuitTest {
    private static final int PLACES = 256;
    private static final Agreement SETS = Agreement.read(json("metric", "shared-variants", "security", "malicious"));
    private static final WholeCircuit CIRCUIT = circuit(SETS, PLACES);

    /** The merge counts equal neighbours, so one key in every place would count as hundreds of shared members. */
    @Test
    void aSetWithAMemberTwiceSharesNothing() throws IOException {
        byte[] garblers = bitsOf(Side.GARBLER, "a\nb\nc");

        assertThat(shared(garblers, bitsOf(Side.EVALUATOR, "b\nc\nd"))).containsExactly(2L);
        assertThat(shared(garblers, new byte[CIRCUIT.shape().evaluatorInputs()]))
                .containsExactly(0L);
    }

    /** The cheat swaps its first two keys. */
    @ParameterizedTest
    @EnumSource
    void aSetOutOfOrderSharesNothing(Side cheat) throws IOException {
        Map<Side, byte[]> bits = Map.of(
                Side.GARBLER, bitsOf(Side.GARBLER, "a\nb\nc"), Side.EVALUATOR, bitsOf(Side.EVALUATOR, "a\nb\nc"));
        assertThat(shared(bits.get(Side.GARBLER), bits.get(Side.EVALUATOR))).containsExactly(3L);

        byte[] forged = bits.get(cheat);
        for (int at = 0; at < forged.length; at += PLACES) {
            byte first = forged[at];
            forged[at] = forged[at + 1];
            forged[at + 1] = first;
        }

        assertThat(shared(bits.get(Side.GARBLER), bits.get(Side.EVALUATOR))).containsExactly(0L);
    }

    /** A covert garbler that was not caught can give any bits. Here the scores are -5 to 0, in four bits. */
    @ParameterizedTest
    @CsvSource({"-6, true", "-5, false", "0, false", "1, true"})
    void aResultThatNoRecordsCouldGiveIsRefused(int score, boolean isRefused) {
        Agreement agreement = Agreement.read(json("metric", "hamming", "security", "covert"));
        WholeCircuit circuit = circuit(agreement, 5);
        byte[] bits = new byte[circuit.shape().outputs()];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = (byte) ((score >> i) & 1);
        }

        Throwable refusal = catchThrowable(() ->
                circuit.entryOf(Side.EVALUATOR, held(new byte[5])).reader().read(bits));

        assertThat(refusal instanceof CheatingException).isEqualTo(isRefused);
    }

    private static List<Long> shared(byte[] garblers, byte[] evaluators) throws IOException {
        return entry(Side.GARBLER, "a").reader().read(InTheClear.output(CIRCUIT, garblers, evaluators));
    }

    private static byte[] bitsOf(Side side, String members) {
        return InTheClear.inputOf(CIRCUIT, side, entry(side, members), new byte[32]);
    }

    private static WholeCircuit.Entry entry(Side side, String members) {
        return CIRCUIT.entryOf(
                side, held(SETS.measure().encoder().encode(members.getBytes(StandardCharsets.US_ASCII))));
    }

    private static Held held(byte[] record) {
        return new Held(List.of(record), Map.of(), Signatures.NONE, new SecureRandom());
    }

    private static WholeCircuit circuit(Agreement agreement, int length) {
        int[] lengths = {length};
        return new Schedule(new Question(agreement, Encoding.GUARDED, Suite.newest()), lengths, lengths).whole();
    }
}
