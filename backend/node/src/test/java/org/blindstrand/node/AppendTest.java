package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AppendTest {
    private final LabUser user = LabUser.operator(ALPHA);

    @Test
    void appendedRecordsFollowTheEarlierOnesAndCanBeCompared() {
        String bases = freshBases(40);
        String id = user.upload(">Sample 1\nAC\n>Sample 2\nACGT");

        JsonNode dataset =
                append(id, ">Sample 3\n" + bases + "NN\n>Sample 4\nGG").expect(200);

        assertThat(dataset.get("records").findValuesAsString("name"))
                .containsExactly("Sample 1", "Sample 2", "Sample 3", "Sample 4");
        assertThat(dataset.get("records").findValuesAsString("ambiguous")).containsExactly("0", "0", "2", "0");
        JsonNode proposed = user.propose(id, Map.of()).expect(201);
        BETA.accept(invitation(proposed), bases).expect(201);
        assertThat(ALPHA.ended(proposed, "succeeded").at("/result/pairs").findValuesAsString("value"))
                .containsExactly("38", "36", "2", "38");
    }

    @Test
    void anOpenInvitationKeepsItsRecordsAndOnlyTheyAreCharged() {
        String first = freshBases(40);
        String later = freshBases(12);
        String id = user.upload(first);
        user.setLimit(id, 500);
        JsonNode proposed = ALPHA.post("/comparisons", Map.of("datasetId", id, "selection", Map.of("to", 30)))
                .expect(201);

        append(id, later).expect(200);
        BETA.accept(invitation(proposed), first.substring(0, 29)).expect(201);

        assertThat(ALPHA.ended(proposed, "succeeded").at("/result/pairs").findValuesAsString("value"))
                .containsExactly("1");
        assertThat(user.limit(user.upload(later))).isEqualTo(500);
        user.putLimit(id, Map.of()).expect(200);
        assertThat(user.spent(id)).isPositive();
        assertThat(user.spent(user.upload(later))).isZero();
    }

    @Test
    void aRefusedFileLeavesNothingBehind() {
        String id = user.upload("ACGT");

        append(id, ">a\n" + "A".repeat(300_000) + "\n>b\n%").expectProblem(422, "invalid-file");
        assertThat(append(id, "#CHROM POS ID REF ALT QUAL FILTER INFO\n".replace(' ', '\t'))
                        .expectProblem(422, "invalid-file"))
                .contains("not both");
        LabUser.newMember(ALPHA)
                .visitor()
                .send("POST", "/api/v1/datasets/" + id + "/records", "AC")
                .expectProblem(404, "not-found");

        assertThat(ALPHA.get("/datasets/" + id).expect(200).get("records")).hasSize(1);
        assertThat(ALPHA.db()
                        .sql("select id from dataset_uploads where dataset_id is null")
                        .query()
                        .listOfRows())
                .isEmpty();
    }

    private static TestNode.Answer append(String id, String file) {
        return ALPHA.post("/datasets/" + id + "/records", "application/x-www-form-urlencoded", file);
    }
}
