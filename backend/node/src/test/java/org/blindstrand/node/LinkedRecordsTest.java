package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Clusters, and the names of linked records. */
class LinkedRecordsTest {
    private static final String OURS = ">pair\nGGGGGGGG\n>alone\nCCCCCCCC\n>=chain-1\nAAAAAAAA\n>chain-2\nAAAAAATT\n";
    private static final String THEIRS = ">secret\nTTTTTTTT\n>bridge\nAAAAAAAT\n>twin\nGGGGGGGG\n";

    @Test
    void aPartnerGetsTheNamesOfLinkedRecordsAlone() {
        JsonNode proposed = propose(Map.of("what", "links", "threshold", 1)).expect(201);
        JsonNode accepted = accept(proposed).expect(201);
        JsonNode ours = ALPHA.ended(proposed, "succeeded");
        JsonNode theirs = BETA.ended(accepted, "succeeded");

        assertThat(ours.get("shareLinkedNames").asBoolean()).isTrue();
        assertThat(ours.get("partnerRecordNames")).hasToString("[\"\",\"bridge\",\"twin\"]");
        assertThat(theirs.get("partnerRecordNames")).hasToString("[\"pair\",\"\",\"=chain-1\",\"chain-2\"]");
        assertThat(export(ours, "matrix")).startsWith("snp-distance\trecord 1\tbridge\ttwin\n");
        assertThat(export(ours, "clusters")).isEqualTo("""
                cluster\tlab\trecord
                1\tAlpha lab\t'=chain-1
                1\tAlpha lab\tchain-2
                1\tBeta lab\tbridge
                2\tAlpha lab\tpair
                2\tBeta lab\ttwin
                """);
    }

    @Test
    void linkedNamesNeedLinksThatBothLabsLearn() {
        for (Map<String, ?> reveal : List.<Map<String, ?>>of(
                Map.of("what", "within", "threshold", 1),
                Map.of("what", "links", "threshold", 1, "to", "proposer"),
                Map.of("what", "links", "threshold", 1, "to", "responder"))) {
            assertThat(propose(reveal).expectProblem(400, "invalid-request")).contains("shareLinkedNames");
            JsonNode proposed = ALPHA.propose(OURS, terms(reveal));
            assertThat(accept(proposed).expectProblem(400, "invalid-request")).contains("shareLinkedNames");
            assertThat(ALPHA.current(proposed).get("state").asString()).isEqualTo("invited");
        }
    }

    @Test
    void verdictsMakeClustersTooAndValuesDoNot() {
        assertThat(export(compare(Map.of("what", "within", "threshold", 0)), "clusters"))
                .isEqualTo("cluster\tlab\trecord\n1\tAlpha lab\tpair\n1\tBeta lab\trecord 3\n");
        TestNode.Answer refused = ALPHA.get("/comparisons/" + id(compare(Map.of())) + "/clusters.tsv");
        assertThat(refused.expectProblem(409, "no-result")).contains("threshold");
        assertThat(refused.header("Content-Disposition")).isEmpty();
    }

    @Test
    void theLedgerNamesTheMostExposedRecord() {
        LabUser user = LabUser.operator(ALPHA);
        String second = LabUser.freshBases(20);
        String both = user.upload(LabUser.fasta(LabUser.freshBases(20), second));
        assertThat(user.ledger(both).has("mostExposedRecord")).isFalse();

        user.compareWithBeta(both, LabUser.ONE_BIT, LabUser.freshBases(20));
        user.compareWithBeta(user.upload(second), LabUser.ONE_BIT, LabUser.freshBases(20));

        JsonNode ledger = user.ledger(both);
        assertThat(ledger.get("spentBits").asInt()).isEqualTo(3);
        assertThat(ledger.get("mostExposedRecord").asString()).isEqualTo("record-1");
        assertThat(ledger.get("mostExposedBits").asInt()).isEqualTo(2);
    }

    private static Map<String, ?> terms(Map<String, ?> reveal) {
        return Map.of("metric", "snp-distance", "maxRecords", 3, "reveal", reveal);
    }

    private static TestNode.Answer propose(Map<String, ?> reveal) {
        return ALPHA.post(
                "/comparisons",
                Map.of("datasetId", ALPHA.upload(OURS), "terms", terms(reveal), "shareLinkedNames", true));
    }

    private static TestNode.Answer accept(JsonNode proposed) {
        return BETA.post(
                "/invitations/accept",
                Map.of("invitation", invitation(proposed), "datasetId", BETA.upload(THEIRS), "shareLinkedNames", true));
    }

    private static JsonNode compare(Map<String, ?> reveal) {
        JsonNode proposed = ALPHA.propose(OURS, terms(reveal));
        BETA.accept(invitation(proposed), THEIRS).expect(201);
        return ALPHA.ended(proposed, "succeeded");
    }

    private static String export(JsonNode comparison, String form) {
        return ALPHA.get("/comparisons/" + id(comparison) + "/" + form + ".tsv")
                .response()
                .body();
    }
}
