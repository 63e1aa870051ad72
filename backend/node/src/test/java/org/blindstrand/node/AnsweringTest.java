package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.LabUser.notices;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.util.Map;
import org.blindstrand.node.grants.DeletedGrants;
import org.blindstrand.node.messages.Invitation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Answers to an invitation that go wrong, and what each lab is told. */
class AnsweringTest {
    private final JsonNode proposed = ALPHA.propose(freshBases(4), Map.of());
    private final String invitation = TestNode.invitation(proposed);

    @ParameterizedTest
    @ValueSource(strings = {"%s.", "\"%s\"", "“%s”,", "> <%s>", "(`%s`)"})
    void punctuationAroundAPastedInvitationIsIgnored(String pasted) {
        BETA.preview(pasted.formatted(invitation)).expect(200);
    }

    @Test
    void itsOwnerCannotUseAnInvitationUp() {
        assertThat(notices(ALPHA.preview(invitation).expect(200)))
                .singleElement()
                .asString()
                .contains("your own node");

        ALPHA.accept(invitation, "ACGT").expectProblem(409, "own-invitation");
        ALPHA.post("/invitations/decline", Map.of("invitation", invitation)).expectProblem(409, "own-invitation");

        assertThat(ALPHA.current(proposed)).isEqualTo(proposed);
    }

    @Test
    void anAcceptanceWhoseReplyWasLostCanBeSentAgain() throws IOException {
        var _ = new ScriptedResponder(proposed, 4);
        long charged = ConsentTest.spent(ALPHA, proposed.get("datasetId").asString());

        ALPHA.preview(invitation).expectProblem(409, "invitation-used");
        BETA.accept(invitation, "ACGTA").expectProblem(409, "invitation-used");
        BETA.ended(BETA.accept(invitation, "ACGT").expect(201), "succeeded");

        BETA.accept(invitation, "ACGT").expectProblem(409, "invitation-used");
        assertThat(ConsentTest.spent(ALPHA, proposed.get("datasetId").asString()))
                .isEqualTo(charged);
    }

    @Test
    void aDeletedInvitationStillReadsAsWithdrawnButOnlyWithItsSecret() throws IOException {
        ALPHA.cancel(proposed).expect(200);
        Visitor.operator(ALPHA).call("DELETE", "/comparisons/" + id(proposed)).expect(204);
        Invitation real = Invitation.parse(invitation);
        var guessed = new Invitation(
                real.address(),
                real.comparisonId(),
                real.proposer(),
                "0".repeat(32),
                real.offerHash(),
                real.expiresAt());

        ALPHA.bean(DeletedGrants.class).forgetOld();
        BETA.preview(invitation).expectProblem(410, "invitation-withdrawn");
        BETA.preview(guessed.reveal()).expectProblem(422, "invitation-unknown");

        ALPHA.db()
                .sql("update deleted_grants set keep_until = now() - interval '1 day'")
                .update();
        ALPHA.bean(DeletedGrants.class).forgetOld();
        BETA.preview(invitation).expectProblem(422, "invitation-unknown");
    }

    @Test
    void aProposerIsToldOnceThatItsOwnPolicyBlocksAnInvitation() {
        try {
            setLowestLevel(ALPHA, "covert");
            BETA.accept(invitation, "ACGT").expectProblem(409, "partner-cannot-run");
            BETA.accept(invitation, "ACGT").expectProblem(409, "partner-cannot-run");
        } finally {
            setLowestLevel(ALPHA, "semi-honest");
        }

        assertThat(notices(ALPHA.current(proposed))).singleElement().asString().contains("refused", "covert");
    }

    @Test
    void anInvitationBelowTheRespondersMinimumCanBeDeclined() {
        try {
            setLowestLevel(BETA, "covert");
            BETA.preview(invitation).expectProblem(422, "security-too-low");
            BETA.post("/invitations/decline", Map.of("invitation", invitation)).expect(201);
        } finally {
            setLowestLevel(BETA, "semi-honest");
        }

        ALPHA.ended(proposed, "declined");
    }

    private static void setLowestLevel(TestNode node, String level) {
        Visitor.operator(node)
                .call("PUT", "/policy", Map.of("lowestSecurity", level, "helpsGuests", false))
                .expect(200);
    }
}
