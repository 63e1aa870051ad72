package org.blindstrand.node.receipts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.blindstrand.node.TwoKeys;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("security")
class CovertSignaturesTest extends TwoKeys {
    private static final byte[] DIGEST = {1};

    /** Otherwise a responder could frame a proposer with its own key, or with what was signed for another run. */
    @Test
    void onlyTheProposersSignatureForThisRunAndThisResponderHolds() {
        Facts facts = facts(1, proposer, responder);
        var judge = new CovertSignatures(facts, null);

        assertThat(judge.isProposers(DIGEST, new CovertSignatures(facts, proposer).sign(DIGEST)))
                .isTrue();
        assertThat(List.of(
                        new CovertSignatures(facts, responder).sign(DIGEST),
                        new CovertSignatures(facts, proposer).sign(new byte[] {2}),
                        new CovertSignatures(facts(2, proposer, responder), proposer).sign(DIGEST),
                        new CovertSignatures(facts(1, proposer, proposer), proposer).sign(DIGEST),
                        new byte[10]))
                .noneMatch(signature -> judge.isProposers(DIGEST, signature));
    }
}
