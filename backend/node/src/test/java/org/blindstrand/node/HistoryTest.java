package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.node.TestNode.Answer;
import org.blindstrand.node.comparisons.Sealed;
import org.blindstrand.node.storage.Vault;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class HistoryTest {
    private final String tag = "t" + UUID.randomUUID().toString().substring(0, 8);

    @Test
    void pagesNeitherSkipNorRepeatWhileTheHistoryChanges() {
        List<JsonNode> made = List.of(propose(tag, "a"), propose(tag, "b"), propose(tag, "c"));

        JsonNode first = ALPHA.get("/comparisons?limit=2&q=" + tag).expect(200);
        propose(tag, "d");
        ALPHA.cancel(made.get(1)).expect(200);
        delete(ALPHA, made.get(1)).expect(204);
        JsonNode second = ALPHA.get("/comparisons?limit=2&q=" + tag + "&cursor="
                        + first.get("next").asString())
                .expect(200);

        assertThat(ids(first)).containsExactly(id(made.get(2)), id(made.get(1)));
        assertThat(ids(second)).containsExactly(id(made.get(0)));
        assertThat(second.has("next")).isFalse();
    }

    @Test
    void searchTakesTextAsText() {
        JsonNode percent = propose(tag + "%x", "first");
        JsonNode plain = propose(tag + "-x", "Sample_" + tag);
        ALPHA.cancel(plain).expect(200);

        assertThat(search(tag, "")).containsExactly(id(plain), id(percent));
        assertThat(search(tag + "%", "")).containsExactly(id(percent));
        assertThat(search(tag + "_x", "")).isEmpty();
        assertThat(search(tag + "\\", "")).isEmpty();
        assertThat(search("SAMPLE_" + tag, "")).containsExactly(id(plain));
        assertThat(search(tag, "&state=invited")).containsExactly(id(percent));
        assertThat(search(tag, "&state=cancelled")).containsExactly(id(plain));
        assertThat(search("edit-dist", "")).contains(id(plain));
        assertThat(search("Edit distance", "")).contains(id(plain));
        assertThat(search("SNP distance", "")).doesNotContain(id(plain));
        assertThat(search("alphabet", "")).doesNotContain(id(plain));
    }

    @Test
    void searchFindsTheNamesThatAPartnerShared() {
        JsonNode proposed = propose("Ours", "a");
        BETA.post(
                        "/invitations/accept",
                        Map.of(
                                "invitation",
                                invitation(proposed),
                                "datasetId",
                                BETA.upload(">" + tag + "\nACGT"),
                                "shareNames",
                                true))
                .expect(201);
        ALPHA.ended(proposed, "succeeded");

        assertThat(search(tag, "")).containsExactly(id(proposed));
    }

    @Test
    void badQueriesNameTheParameter() {
        Map.of(
                        "state=done",
                        "`state`",
                        "limit=0",
                        "`limit`",
                        "limit=201",
                        "`limit`",
                        "cursor=x",
                        "`cursor`",
                        "q=%00",
                        "`q`")
                .forEach((query, named) -> assertThat(
                                ALPHA.get("/comparisons?" + query).expectProblem(400, "invalid-request"))
                        .contains(named));
    }

    @Test
    void anOpenComparisonIsNeitherDeletedNorExported() {
        JsonNode open = propose(tag, "a");

        delete(ALPHA, open).expectProblem(409, "not-ended");
        export(ALPHA, open).expectProblem(409, "no-result");
        delete(BETA, open).expectProblem(404, "not-found");
        assertThat(ALPHA.current(open)).isEqualTo(open);
    }

    @Test
    void theTableKeepsNamesAsTextAndScoresAsNumbers() {
        Map<String, ?> terms = Map.of("metric", "needleman-wunsch", "scoring", Map.of("match", 1, "mismatch", -2.5));
        JsonNode proposed = ALPHA.propose(">=1+1\nAAA\n>-é\nCCC\n>\"=2\"\nAAA\n>a;@b\nAAA\n>tabbed\nAAA", terms);
        JsonNode accepted = BETA.accept(invitation(proposed), ">theirs\nCCC").expect(201);
        ALPHA.ended(proposed, "succeeded");
        BETA.ended(accepted, "succeeded");
        // No reader lets a tab into a name, and the table must not rely on that.
        ALPHA.send(
                        "DELETE",
                        "/api/v1/datasets/" + proposed.get("datasetId").asString(),
                        "",
                        "Authorization",
                        "Bearer " + ALPHA.token)
                .expect(204);
        UUID id = UUID.fromString(id(proposed));
        List<String> names = new ArrayList<>(ALPHA.current(proposed)
                .get("recordNames")
                .valueStream()
                .map(JsonNode::asString)
                .toList());
        names.set(4, "\t=a\tb\n");
        ALPHA.db()
                .sql("update comparisons set sealed_own_names = ? where id = ?")
                .params(Sealed.OWN_NAMES.seal(ALPHA.bean(Vault.class), id, names), id)
                .update();

        Answer table = export(ALPHA, proposed);

        assertThat(table.response().body().lines())
                .containsExactly(
                        "proposer\tresponder\tmetric\tvalue",
                        "'=1+1\trecord 1\tneedleman-wunsch\t-7.5",
                        "'-é\trecord 1\tneedleman-wunsch\t3",
                        "\"\"\"=2\"\"\"\trecord 1\tneedleman-wunsch\t-7.5",
                        "\"a;@b\"\trecord 1\tneedleman-wunsch\t-7.5",
                        "' =a b \trecord 1\tneedleman-wunsch\t-7.5");
        assertThat(table.header("Content-Disposition"))
                .isEqualTo("attachment; filename=\"comparison-" + id(proposed) + ".tsv\"");
        assertThat(export(BETA, accepted).response().body()).contains("\nrecord 2\ttheirs\t");
        assertThat(search("beta LAB", "")).contains(id(proposed));
    }

    @Test
    void aOneSidedVerdictIsExportedByThatSideAndDeletedByEach() {
        JsonNode proposed = ALPHA.propose(
                ">ours\nACGT", Map.of("reveal", Map.of("to", "proposer", "what", "within", "threshold", 1)));
        JsonNode accepted = BETA.accept(invitation(proposed), "ACGA").expect(201);
        ALPHA.ended(proposed, "succeeded");
        BETA.ended(accepted, "succeeded");

        assertThat(export(BETA, accepted).expectProblem(409, "no-result")).contains("other lab");
        delete(BETA, accepted).expect(204);
        BETA.get("/comparisons/" + id(accepted)).expectProblem(404, "not-found");
        assertThat(export(ALPHA, proposed).response().body())
                .isEqualTo("proposer\tresponder\tmetric\twithin\nours\trecord 1\tedit-distance\ttrue\n");
    }

    private static JsonNode propose(String dataset, String recordName) {
        JsonNode stored = ALPHA.post(
                        "/datasets?name=" + URLEncoder.encode(dataset, UTF_8),
                        "text/plain",
                        ">" + recordName + "\nACGT")
                .expect(201);
        return ALPHA.post("/comparisons", Map.of("datasetId", id(stored))).expect(201);
    }

    private static List<String> search(String text, String more) {
        return ids(ALPHA.get("/comparisons?q=" + URLEncoder.encode(text, UTF_8) + more)
                .expect(200));
    }

    private static List<String> ids(JsonNode page) {
        return page.get("items").valueStream().map(TestNode::id).toList();
    }

    private static Answer export(TestNode node, JsonNode comparison) {
        return node.get("/comparisons/" + id(comparison) + "/result.tsv");
    }

    private static Answer delete(TestNode node, JsonNode comparison) {
        return node.send(
                "DELETE", "/api/v1/comparisons/" + id(comparison), "", "Authorization", "Bearer " + node.token);
    }
}
