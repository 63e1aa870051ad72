package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.messages.RefusedException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class SecurityLevelsTest {
    @AfterEach
    void lowerTheLevels() {
        setLowest(ALPHA, "semi-honest");
        setLowest(BETA, "semi-honest");
    }

    @ParameterizedTest
    @ValueSource(strings = {"covert", "malicious"})
    void honestNodesGetTheResultForThePlannedBytes(String level) {
        JsonNode proposed = ALPHA.propose("GATTACA", Map.of("security", level));
        JsonNode accepted = BETA.accept(invitation(proposed), "GACTATA").expect(201);
        for (JsonNode ended : List.of(ALPHA.ended(proposed, "succeeded"), BETA.ended(accepted, "succeeded"))) {
            assertThat(ended.at("/result/pairs/0/value").asInt()).isEqualTo(2);
            assertThat(ended.at("/stats/bytes")).isEqualTo(ended.at("/plan/maxBytes"));
            assertThat(ended.get("hasReceipt").asBoolean()).isTrue();
        }
        BETA.get("/comparisons/" + id(accepted) + "/evidence").expectProblem(409, "no-evidence");
    }

    @Test
    void aCovertCheatIsAuditedMarkedAndCanBeShownToOthers() throws Exception {
        try (var cheat = new DishonestProposer("covert", DishonestProposer::garbleAnotherFunction)) {
            JsonNode failed = failsAgainst(cheat, "cheating-detected");
            String key = cheat.identity.fingerprint().hex();
            assertThat(failed.get("hasEvidence").asBoolean()).isTrue();
            assertThat(BETA.preview(cheat.anotherInvitation())
                            .expect(200)
                            .at("/partnerStanding/cheatedAt")
                            .isString())
                    .isTrue();
            assertThat(BETA.get("/audit").expect(200).get("items"))
                    .anyMatch(entry -> entry.get("action").asString().equals("partner.cheated")
                            && entry.get("subject").asString().equals(key));

            BETA.get("/comparisons/" + id(failed) + "/evidence").expect(200);
            Visitor.invited(BETA, "not-the-victim", "member")
                    .get("/comparisons/" + id(failed) + "/evidence")
                    .expectProblem(404, "not-found");
        }
    }

    @Test
    void aMaliciousCheatGetsNoSecondRun() throws Exception {
        try (var cheat = new DishonestProposer("malicious", DishonestProposer::spoilLargeMessages)) {
            assertThat(failsAgainst(cheat, "cheating-detected")
                            .get("hasEvidence")
                            .asBoolean())
                    .isFalse();
        }
    }

    @Test
    void aHangUpIsFinalAndBlamesNobody() throws Exception {
        try (var quitter =
                new DishonestProposer("covert", (_, connection) -> connection.read(ByteBuffer.allocate(1)))) {
            failsAgainst(quitter, "run-interrupted");
            assertThat(BETA.preview(quitter.anotherInvitation())
                            .expect(200)
                            .get("partnerStanding")
                            .has("cheatedAt"))
                    .isFalse();
        }
    }

    @Test
    void aProposerDoesNotBeginTwiceEither() throws Exception {
        JsonNode proposed = ALPHA.propose("GATTACA", Map.of("security", "malicious"));
        var responder = new ScriptedResponder(proposed, 7);
        responder.start().close();
        assertThatThrownBy(responder::start).isInstanceOf(RefusedException.class);
        assertThat(ALPHA.ended(proposed, "failed").at("/error/code").asString()).isEqualTo("run-interrupted");
    }

    @Test
    void theLevelCannotBeLoweredAfterThePreview() throws Exception {
        try (var cheat = new DishonestProposer("malicious", (_, _) -> {})) {
            assertThat(BETA.preview(cheat.invitation.reveal())
                            .expect(200)
                            .at("/terms/security")
                            .asString())
                    .isEqualTo("malicious");
            cheat.terms = Terms.parse(Map.of());
            BETA.accept(cheat.invitation.reveal(), DishonestProposer.RECORD).expectProblem(409, "terms-changed");
        }
    }

    @Test
    void nothingBelowTheLowestLevelIsProposedPreviewedOrAccepted() {
        String open = invitation(ALPHA.propose("GATTACA", Map.of()));
        setLowest(BETA, "covert");
        BETA.preview(open).expectProblem(422, "security-too-low");
        BETA.accept(open, "GATTACA").expectProblem(422, "security-too-low");
        BETA.post("/comparisons", Map.of("datasetId", BETA.upload("ACGT"))).expectProblem(422, "security-too-low");
        BETA.preview(invitation(ALPHA.propose("GATTACA", Map.of("security", "malicious"))))
                .expect(200);

        setLowest(BETA, "semi-honest");
        setLowest(ALPHA, "malicious");
        BETA.accept(open, "GATTACA").expectProblem(409, "partner-cannot-run");
    }

    @Test
    void onlyAnAdministratorSetsThePolicy() {
        Visitor member = Visitor.invited(ALPHA, "policy-reader", "member");
        assertThat(member.get("/policy").expect(200).get("helpsGuests").asBoolean())
                .isFalse();
        member.call("PUT", "/policy", Map.of("lowestSecurity", "covert", "helpsGuests", true))
                .expectProblem(403, "administrators-only");
        Visitor.operator(ALPHA)
                .call("PUT", "/policy", Map.of("lowestSecurity", "high", "helpsGuests", true))
                .expectProblem(400, "invalid-request");
        assertThat(Visitor.operator(ALPHA)
                        .call(
                                "PUT",
                                "/policy",
                                Map.of(
                                        "lowestSecurity",
                                        "covert",
                                        "helpsGuests",
                                        true,
                                        "usualHelper",
                                        Map.of("url", "javascript:1")))
                        .expectProblem(400, "invalid-request"))
                .contains("usualHelper.url");
    }

    private static JsonNode failsAgainst(DishonestProposer cheat, String code) {
        JsonNode failed = BETA.ended(
                BETA.accept(cheat.invitation.reveal(), DishonestProposer.RECORD).expect(201), "failed");
        assertThat(failed.at("/error/code").asString()).isEqualTo(code);
        assertThat(failed.has("result")).isFalse();
        await().until(() -> cheat.runs.get() == 1);
        return failed;
    }

    private static void setLowest(TestNode node, String level) {
        Visitor.operator(node)
                .call("PUT", "/policy", Map.of("lowestSecurity", level, "helpsGuests", false))
                .expect(200);
    }
}
