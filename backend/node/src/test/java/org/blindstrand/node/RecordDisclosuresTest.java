package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.node.comparisons.NameErasure;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What a lab can tell about one record, and what is left of it once it is withdrawn. */
@Tag("slow")
class RecordDisclosuresTest {
    private static final Map<String, Object> VALUES = Map.of("metric", "hamming", "maxRecords", 2);
    private static final Map<String, Object> LINKS = Joined.with(Joined.LINKS, Map.of("maxRecords", 2));

    private final Visitor owner = LabUser.newMember(ALPHA).visitor();
    private final String shared = freshBases(40);
    private final String other = freshBases(40);
    private final String file = ">lone\n" + freshBases(40) + "\n>patient-7\n" + shared + "\n";
    private final String theirFile = ">far\n" + other + "\n>=twin\n" + shared + "\n";
    private final String dataset = new LabUser(owner).upload(file);

    @Test
    void eachComparisonSaysWhatThePartnerLearnt() {
        String hidden = compare(Joined.with(VALUES, Map.of("reveal", Map.of("to", "proposer"))), Map.of());
        String theirs =
                compare(Joined.with(VALUES, Map.of("reveal", Map.of("to", "responder"))), Map.of("shareNames", true));
        String links = compare(LINKS, Map.of("shareLinkedNames", true));
        String selected = compare(VALUES, Map.of("selection", Map.of("records", List.of(1))));

        assertThat(disclosures(0, "").findValuesAsString("comparisonId")).containsExactly(links, theirs, hidden);
        assertThat(summaries(0)).containsExactly("links 4 false 0", "value 12 true ?", "nothing 0 false 0");
        assertThat(summaries(1))
                .containsExactly("value 12 false 2", "links 4 true 1", "value 12 true ?", "nothing 0 false 0");
        JsonNode first = disclosures(1, "?limit=1");
        assertThat(first.at("/items/0/comparisonId").asString()).isEqualTo(selected);
        assertThat(first.at("/items/0/partner/fingerprint").asString()).isEqualTo(BETA.fingerprint());
        assertThat(disclosures(1, "?limit=1&cursor=" + first.get("next").asString())
                        .at("/items/0/pairs")
                        .toString())
                .contains("\"partnerRecord\":1", "\"partnerRecordName\":\"=twin\"", "\"value\":0");
        assertThat(table(1)).hasSize(6).allMatch(line -> line.split("\t", -1).length == 14);
        assertThat(table(1).get(3)).contains(links).contains("\tsucceeded\thamming\tlinks\t4\ttrue\t\t1\t'=twin\t0\t");
        owner.get("/datasets/" + dataset + "/records/2147483647/disclosures").expectProblem(404, "not-found");
        owner.get("/datasets/" + dataset + "/records/-1/disclosures").expectProblem(400, "invalid-request");
    }

    @Test
    void aResponderFindsItsRecordAndACopyCountsOnlyWithinOneAccount() {
        JsonNode proposed = BETA.propose(theirFile, LINKS);
        JsonNode accepted =
                new LabUser(owner).accept(invitation(proposed), dataset).expect(201);
        RestoredLab.ended(owner, id(accepted), "succeeded");
        String copy = new LabUser(owner).upload(">again\n" + shared);
        LabUser colleague = LabUser.newMember(ALPHA);
        String route = "/datasets/%s/records/0/disclosures";

        JsonNode item = owner.get(route.formatted(copy)).expect(200).at("/items/0");

        assertThat(item.get("datasetId").asString()).isEqualTo(dataset);
        assertThat(item.get("record").asInt()).isEqualTo(1);
        assertThat(item.get("pairs").findValuesAsString("partnerRecord")).containsExactly("1");
        assertThat(summaries(0)).containsExactly("links 4 false 0");
        assertThat(colleague
                        .visitor()
                        .get(route.formatted(colleague.upload(shared)))
                        .expect(200)
                        .get("items"))
                .isEmpty();
    }

    @Test
    void aWithdrawnRecordLosesItsNameEverywhereAndKeepsItsEntries() {
        owner.send("POST", "/api/v1/datasets/" + dataset + "/records", ">patient-8\nAC\n")
                .expect(200);
        String id = compare(Map.of("maxRecords", 2), Map.of("shareNames", true));
        String route = "/comparisons/" + id;
        JsonNode before = owner.get(route).expect(200);
        List<String> entries = summaries(2);
        assertThat(before.get("findings").toString()).contains("patient-8");
        assertThat(owner.get("/comparisons?q=PATIENT-8").expect(200).get("items"))
                .hasSize(1);

        owner.call("POST", "/datasets/" + dataset + "/records/2/withdraw");

        JsonNode after = owner.get(route).expect(200);
        assertThat(after.get("recordNames")).map(JsonNode::asString).containsExactly("lone", "patient-7", "");
        assertThat(after.get("result")).isEqualTo(before.get("result"));
        assertThat(owner.get("/comparisons?q=patient-8").expect(200).get("items"))
                .isEmpty();
        for (String path :
                List.of(route, route + "/result.tsv", route + "/matrix.tsv", "/datasets/" + dataset + "/disclosures")) {
            assertThat(owner.get(path).response().body()).isNotEmpty().doesNotContain("patient-8");
        }
        String receipt = owner.get(route + "/receipt").expect(200).toString();
        ALPHA.post("/receipts/verify", "application/json", receipt).expect(200);
        assertThat(summaries(2)).hasSize(1).isEqualTo(entries);

        owner.call("DELETE", route).expect(204);

        assertThat(summaries(2)).containsExactly(entries.getFirst().replaceFirst("2$", "?"));
        assertThat(table(2).getLast()).contains("\tdeleted\tedit-distance\tvalue\t");
    }

    @Test
    void aDeletedDatasetLeavesOnlyTheNamesThatWereNotWithdrawn() {
        String id = compare(VALUES, Map.of());
        owner.call("POST", "/datasets/" + dataset + "/records/1/withdraw");

        new LabUser(owner).delete(dataset);

        assertThat(owner.get("/comparisons?q=lone").expect(200).at("/items/0/recordNames"))
                .map(JsonNode::asString)
                .containsExactly("lone", "");
        assertThat(owner.get("/comparisons/" + id).expect(200).has("datasetName"))
                .isTrue();
    }

    @Test
    void aPartnersNameIsErasedAndTheOthersStay() {
        String id = compare(VALUES, Map.of());

        ALPHA.bean(NameErasure.class).replacePartnerNames(UUID.fromString(id), List.of("far", ""));

        assertThat(owner.get("/comparisons/" + id).expect(200).get("partnerRecordNames"))
                .map(JsonNode::asString)
                .containsExactly("far", "");
        assertThat(table(1)).noneMatch(line -> line.contains("twin"));
    }

    private String compare(Map<String, ?> terms, Map<String, ?> choices) {
        JsonNode proposed = owner.call(
                        "POST", "/comparisons", Joined.with(choices, Map.of("datasetId", dataset, "terms", terms)))
                .expect(201);
        BETA.post(
                        "/invitations/accept",
                        Map.of(
                                "invitation",
                                invitation(proposed),
                                "datasetId",
                                BETA.upload(theirFile),
                                "shareNames",
                                true))
                .expect(201);
        return id(RestoredLab.ended(owner, id(proposed), "succeeded"));
    }

    private JsonNode disclosures(int record, String query) {
        return owner.get("/datasets/" + dataset + "/records/" + record + "/disclosures" + query)
                .expect(200);
    }

    /** What was revealed, the bits, whether the name went out, and the number of pairs. */
    private List<String> summaries(int record) {
        return disclosures(record, "")
                .get("items")
                .valueStream()
                .map(item -> String.join(
                        " ",
                        item.get("revealed").asString(),
                        item.get("bits").asString(),
                        item.get("nameSent").asString(),
                        item.has("pairCount") ? item.get("pairCount").asString() : "?"))
                .toList();
    }

    private List<String> table(int record) {
        return owner.get("/datasets/" + dataset + "/records/" + record + "/disclosures.tsv")
                .response()
                .body()
                .lines()
                .toList();
    }
}
