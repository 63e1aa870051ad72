package org.blindstrand.engine.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.json;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.TwoParties;
import org.blindstrand.engine.circuit.Encoding;
import org.blindstrand.engine.garbling.SemiHonest;
import org.blindstrand.engine.gates.CountingGates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.terms.Agreement;
import org.junit.jupiter.api.Test;

class LabsCircuitTest {
    private static final Agreement AGREEMENT =
            Agreement.read(json("metric", "shared-variants", "security", "malicious"));
    private static final WholeCircuit CIRCUIT = new Schedule(
                    new Question(AGREEMENT, Encoding.GUARDED, Suite.newest()), new int[] {256}, new int[] {256})
            .whole();

    /** The merge counts equal neighbours, so one key in every place would count as hundreds of shared members. */
    @Test
    void aSetWithAMemberTwiceSharesNothing() throws Exception {
        assertThat(shared(bitsOf(Side.EVALUATOR, "b\nc\nd"))).containsExactly(2L);
        assertThat(shared(new byte[CIRCUIT.shape().evaluatorInputs()])).containsExactly(0L);
    }

    private static List<Long> shared(byte[] evaluators) throws Exception {
        byte[] output = TwoParties.run(
                        link -> SemiHonest.run(
                                CIRCUIT, Side.GARBLER, bitsOf(Side.GARBLER, "a\nb\nc"), link, new SecureRandom()),
                        link -> SemiHonest.run(CIRCUIT, Side.EVALUATOR, evaluators, link, new SecureRandom()))
                .garbler();
        return entry(Side.GARBLER, "a").reader().read(output);
    }

    private static byte[] bitsOf(Side side, String members) {
        ByteBuffer bits = ByteBuffer.allocate(CIRCUIT.shape().inputs(side));
        entry(side, members).enter().accept(new CountingGates(new byte[32], new SecureRandom(), bits::put));
        return bits.array();
    }

    private static WholeCircuit.Entry entry(Side side, String members) {
        byte[] digests = AGREEMENT.measure().encoder().encode(members.getBytes(StandardCharsets.US_ASCII));
        return CIRCUIT.entryOf(side, new Held(List.of(digests), Map.of(), Signatures.NONE, new SecureRandom()));
    }
}
