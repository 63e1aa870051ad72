package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.blindstrand.engine.Runs.plan;
import static org.blindstrand.engine.Runs.terms;

import java.util.stream.IntStream;
import org.blindstrand.engine.library.Computation;
import org.blindstrand.engine.library.Protocol;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nobody is convicted without their signature. {@code DeterrenceTest} has the evidence of real runs. */
@Tag("security")
class EvidenceTest {
    private static final Ed25519Signatures KEY = Ed25519Signatures.generate();

    @Test
    void aSignatureHoldsForOneDigestAndOneKey() {
        byte[] signature = KEY.sign(new byte[] {1});
        Signatures judges = Ed25519Signatures.verifying(KEY.publicKey());

        assertThat(judges.isProposers(new byte[] {1}, signature)).isTrue();
        assertThat(judges.isProposers(new byte[] {2}, signature)).isFalse();
        assertThat(judges.isProposers(
                        new byte[] {1}, Ed25519Signatures.generate().sign(new byte[] {1})))
                .isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> judges.sign(new byte[] {1}));
    }

    @ParameterizedTest
    @ValueSource(strings = {"semi-honest", "covert", "malicious"})
    void madeUpEvidenceConvictsNobodyUnderAPlan(String level) {
        assertThat(plan(terms("security", level), 4, 4).convicts(new byte[100], KEY))
                .isFalse();
    }

    @Test
    void madeUpEvidenceOfAnyLengthConvictsNobodyUnderAComputation() {
        Computation copy = Computation.of(circuit -> circuit.output(circuit.input(Role.PROPOSER, 1)));

        assertThat(IntStream.range(0, 2000).mapToObj(byte[]::new))
                .noneMatch(evidence -> copy.convicts(Protocol.covert(2, KEY), evidence))
                .noneMatch(evidence -> copy.convicts(Protocol.SEMI_HONEST, evidence));
    }
}
