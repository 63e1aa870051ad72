package org.blindstrand.engine.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.json;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.Duel;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.TwoParties;
import org.blindstrand.engine.circuit.Encoding;
import org.blindstrand.engine.covert.Covert;
import org.blindstrand.engine.garbling.SemiHonest;
import org.blindstrand.engine.gates.CountingGates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.terms.Agreement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabsCircuitTest {
    private static final Agreement AGREEMENT =
            Agreement.read(json("metric", "shared-variants", "security", "malicious"));
    private static final WholeCircuit CIRCUIT =
            new Schedule(new Question(AGREEMENT, Encoding.GUARDED), new int[] {256}, new int[] {256}).whole();

    /** The merge counts equal neighbours, so one key in every place would count as hundreds of shared members. */
    @Test
    void aSetWithAMemberTwiceSharesNothing() throws Exception {
        assertThat(shared(bitsOf(Side.EVALUATOR, "b\nc\nd"))).containsExactly(2L);
        assertThat(shared(new byte[CIRCUIT.shape().evaluatorInputs()])).containsExactly(0L);
    }

    /**
     * What a garbler signs in a seeded run covers every gate. A judge rebuilds those gates, so if they change under one
     * {@link Session#VERSION}, an honest party's old signature would convict it. Raise the version with these pins.
     */
    @ParameterizedTest
    @CsvSource({"edit-distance, bd8fc90617d877d2", "smith-waterman, d580bf84e34bf822", "snp-distance, 339688ca7b4e3d72"
    })
    void theGatesAreThoseOfThisVersion(String metric, String signedDigest) throws Exception {
        Agreement agreement = Agreement.read(json("metric", metric, "strand", "both", "security", "covert"));
        Schedule schedule = new Schedule(new Question(agreement, Encoding.GUARDED), new int[] {9}, new int[] {9});
        List<String> signed = new ArrayList<>();
        Signatures noting = new Signatures() {
            @Override
            public byte[] sign(byte[] digest) {
                signed.add(HexFormat.of().formatHex(digest, 0, 8));
                return digest;
            }

            @Override
            public boolean isProposers(byte[] digest, byte[] signature) {
                return Arrays.equals(digest, signature);
            }
        };
        var setting = new Covert.Setting(schedule.whole(), 2, schedule.digest(0), noting, _ -> {});
        Duel.run(
                0,
                0,
                0,
                (side, _, link, random) -> Arrays.copyOf(
                        Covert.run(
                                setting, side, new byte[schedule.whole().shape().inputs(side)], link, random),
                        Duel.WIDTH),
                Duel.none());
        assertThat(signed).containsExactly(signedDigest);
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
