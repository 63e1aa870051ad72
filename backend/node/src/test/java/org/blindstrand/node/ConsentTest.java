package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What a lab picks, is shown and is charged when it agrees to a comparison. */
class ConsentTest {
    private static final Map<String, Object> ONE_BIT = Map.of("reveal", Map.of("what", "within", "threshold", 1));

    @Test
    void selectionsDecideWhatRunsAndTheComparisonOutlivesItsDataset() {
        String ours = id(ALPHA.post("/datasets?name=ours", "text/plain", ">a\nAAAAAAAA\n>b\nTTACGTTT")
                .expect(201));
        Map<String, Object> selection = Map.of("records", List.of(1), "from", 3, "to", 6);
        Map<String, Object> proposal = Map.of("datasetId", ours, "selection", selection);
        assertThat(ALPHA.post("/plans", proposal).expect(200).get("responderLengths"))
                .hasToString("[4]");
        JsonNode proposed = ALPHA.post("/comparisons", proposal).expect(201);
        Map<String, Object> answer = Map.of(
                "invitation", invitation(proposed),
                "datasetId", BETA.upload(">c\nGGGG\n>d\nACG"),
                "selection", Map.of("records", List.of(1)));
        assertThat(BETA.post("/invitations/preview", answer).expect(200).get("responderLengths"))
                .hasToString("[3]");

        JsonNode responder = BETA.ended(BETA.post("/invitations/accept", answer).expect(201), "succeeded");
        ALPHA.ended(proposed, "succeeded");
        ALPHA.send("DELETE", "/api/v1/datasets/" + ours, "", "Authorization", "Bearer " + ALPHA.token)
                .expect(204);

        assertThat(responder.get("recordNames")).hasToString("[\"d\"]");
        JsonNode proposer = ALPHA.current(proposed);
        assertThat(proposer.at("/result/pairs/0/value").asInt()).isEqualTo(1);
        assertThat(proposer.has("datasetId")).isFalse();
        assertThat(proposer.get("datasetName").asString()).isEqualTo("ours");
        assertThat(proposer.get("recordNames")).hasToString("[\"b\"]");
        assertThat(proposer.get("selection")).isEqualTo(JSON.valueToTree(selection));
        assertThat(proposer.get("progress").has("stage")).isFalse();
    }

    @Test
    void aPartnerIsNewOnceAndAPreviewRemembersNobody() {
        List.of(ALPHA, BETA)
                .forEach(node -> node.db().sql("delete from partners").update());
        for (String standing : List.of("new", "known")) {
            JsonNode proposed = ALPHA.propose("ACGT", Map.of());
            JsonNode preview = BETA.preview(invitation(proposed)).expect(200);
            JsonNode accepted = BETA.accept(invitation(proposed), "ACGT").expect(201);

            assertThat(List.of(preview, ALPHA.ended(proposed, "succeeded"), BETA.ended(accepted, "succeeded")))
                    .extracting(side -> side.at("/partnerStanding/status").asString())
                    .containsOnly(standing);
        }
    }

    @Test
    void eachSideIsChargedWhatTheOtherLearns() {
        JsonNode proposed = ALPHA.propose(freshBases(40), Map.of("reveal", Map.of("to", "responder")));
        JsonNode accepted =
                BETA.ended(BETA.accept(invitation(proposed), freshBases(40)).expect(201), "succeeded");

        assertThat(spent(ALPHA, proposed.get("datasetId").asString())).isEqualTo(6); // A distance from 0 to 40.
        assertThat(spent(BETA, accepted.get("datasetId").asString())).isZero();
    }

    @Test
    void aLimitStopsItsOwnerWithFiguresAndThePartnerWithNone() {
        String ours = ALPHA.upload(freshBases(40));
        String theirs = BETA.upload(freshBases(40));
        Map<String, Object> proposal = Map.of("datasetId", ours, "terms", ONE_BIT);
        JsonNode proposed = ALPHA.post("/comparisons", proposal).expect(201);
        Map<String, Object> answer = Map.of("invitation", invitation(proposed), "datasetId", theirs);
        String forbidden = "{\"bits\":1,\"spentBits\":0,\"limitBits\":0,\"allowed\":false}";

        limit(BETA, theirs, 0);
        assertThat(BETA.post("/invitations/preview", answer).expect(200).get("disclosure"))
                .isEqualTo(JSON.readTree(forbidden));
        BETA.post("/invitations/accept", answer).expectProblem(409, "disclosure-limit");

        limit(BETA, theirs, 1);
        limit(ALPHA, ours, 0);
        assertThat(ALPHA.post("/plans", proposal).expect(200).get("disclosure")).isEqualTo(JSON.readTree(forbidden));
        ALPHA.post("/comparisons", proposal).expectProblem(409, "disclosure-limit");
        assertThat(BETA.post("/invitations/accept", answer).expectProblem(409, "partner-cannot-run"))
                .doesNotContain("limit", "bit");
        assertThat(ALPHA.current(proposed).get("state").asString()).isEqualTo("invited");
        assertThat(LabUser.notices(ALPHA.current(proposed)))
                .singleElement()
                .asString()
                .contains("its limit is 0");
        assertThat(spent(BETA, theirs)).isZero();

        limit(ALPHA, ours, 1);
        BETA.ended(BETA.post("/invitations/accept", answer).expect(201), "succeeded");
        assertThat(List.of(spent(ALPHA, ours), spent(BETA, theirs))).containsExactly(1L, 1L);
    }

    static long spent(TestNode node, String dataset) {
        return node.get("/datasets/" + dataset + "/disclosures")
                .expect(200)
                .get("spentBits")
                .asLong();
    }

    private static void limit(TestNode node, String dataset, int bits) {
        node.send(
                        "PUT",
                        "/api/v1/datasets/" + dataset + "/disclosure-limit",
                        "{\"limitBits\": " + bits + "}",
                        "Authorization",
                        "Bearer " + node.token,
                        "Content-Type",
                        "application/json")
                .expect(200);
    }
}
