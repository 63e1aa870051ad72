package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.Map;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.runs.ProposerClient;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class PanelsTest {
    private static final Map<String, Object> LINKS = Map.of("what", "links", "threshold", 2);

    private final String reference = freshBases(900);

    @Test
    void rawGenomesAreComparedOnAReferenceThatTheResponderFetches() {
        String panel = panel("reference", reference);
        String mask = panel("mask", "any\t500\t501");
        JsonNode proposed = ALPHA.propose(
                ">near\n" + changed(changed(reference, 300), 500).substring(40) + "\n>foreign\n" + freshBases(900),
                Map.of("metric", "snp-distance", "panel", panel, "mask", mask, "maxRecords", 2, "reveal", LINKS));
        String theirs =
                BETA.upload(">short\n" + reference.substring(0, 700) + "\n>scrap\n" + reference.substring(200, 400));
        Map<String, ?> answer = Map.of("invitation", invitation(proposed), "datasetId", theirs);
        BETA.get("/panels/" + panel).expectProblem(404, "not-found");

        JsonNode preview = BETA.post("/invitations/preview", answer).expect(200);
        BETA.post("/invitations/accept", answer).expect(201);

        assertThat(preview.at("/terms/reveal/minSites").asInt()).isEqualTo(899 / 2);
        assertThat(preview.at("/coverage/records").findValuesAsString("called")).containsExactly("699", "200");
        assertThat(preview.get("notices").toString()).contains("Record 2 (scrap) has calls at fewer than 449");
        assertThat(proposed.toString()).contains("Record 2 (foreign) does not align");
        JsonNode ended = ALPHA.ended(proposed, "succeeded");
        assertThat(ended.at("/result/pairs").findValuesAsString("value")).containsExactly("1");
        // No genome's own length reaches the other lab.
        assertThat(ended.get("responderLengths")).extracting(JsonNode::asInt).containsExactly(900, 900);
        assertThat(preview.get("proposerLengths")).extracting(JsonNode::asInt).containsExactly(900, 900);
    }

    @Test
    void aPanelThatIsNotTheOneInTheTermsIsRefused() {
        String panel = panel("reference", reference);
        JsonNode proposed = ALPHA.propose(reference, Map.of("metric", "snp-distance", "panel", panel));
        ALPHA.db()
                .sql("update panels set content = ? where id = ?")
                .params(changed(reference, 9).getBytes(UTF_8), panel)
                .update();

        assertThat(BETA.preview(invitation(proposed)).response().body()).contains("terms-changed");
        assertThat(BETA.db()
                        .sql("select id from panels where size = 900")
                        .query(String.class)
                        .list())
                .doesNotContain(panel);
    }

    @Test
    void anInvitationOpensNoPanelThatItsTermsDoNotName() throws Exception {
        String named = panel("reference", reference);
        String other = panel("reference", freshBases(900));
        JsonNode proposed = ALPHA.propose(reference, Map.of("metric", "snp-distance", "panel", named));
        Invitation invitation = Invitation.parse(invitation(proposed));
        ProposerClient calls = BETA.bean(ProposerClient.class);

        assertThat(calls.ask(invitation, new Request.FetchPanel(named), Reply.PanelFollows.class)
                        .bytes())
                .isGreaterThan(900);
        assertThatThrownBy(() -> calls.ask(invitation, new Request.FetchPanel(other), Reply.PanelFollows.class))
                .isInstanceOf(RefusedException.class);
    }

    @Test
    void aRunReadsRecordsThatWereLaidBeforeConsent() {
        String dataset = ALPHA.upload(changed(reference, 300));
        JsonNode proposed = ALPHA.post(
                        "/comparisons",
                        Map.of(
                                "datasetId",
                                dataset,
                                "terms",
                                Map.of("metric", "snp-distance", "panel", panel("reference", reference))))
                .expect(201);
        // Without its stored genome, the node could not align during the run.
        ALPHA.db()
                .sql(
                        "delete from dataset_samples where upload_id in (select id from dataset_uploads where dataset_id = ?::uuid)")
                .param(dataset)
                .update();

        BETA.accept(invitation(proposed), reference).expect(201);

        assertThat(ALPHA.ended(proposed, "succeeded")
                        .at("/result/pairs/0/value")
                        .asInt())
                .isOne();
    }

    @Test
    void termsThatWouldMisleadAreRefused() {
        String panel = panel("reference", reference);

        assertThat(plan(freshBases(900), Map.of("metric", "snp-distance", "panel", panel))
                        .expectProblem(422, "dataset-unfit"))
                .contains("does not align");
        assertThat(plan(reference, Map.of("metric", "snp-distance", "mask", panel))
                        .expectProblem(422, "invalid-terms"))
                .contains("of the kind mask");
        assertThat(plan(reference, Map.of("metric", "snp-distance", "panel", "0".repeat(64)))
                        .expectProblem(422, "invalid-terms"))
                .contains("no panel of yours");
        assertThat(plan(reference, Map.of("metric", "snp-distance", "panel", panel, "strand", "both"))
                        .expectProblem(422, "invalid-terms"))
                .contains("strand");
        assertThat(plan(reference, Map.of("metric", "kinship")).expectProblem(422, "invalid-terms"))
                .contains("panel of sites");
    }

    @Test
    void aMaskAloneAppliesToWholeAlignedRecords() {
        Map<String, ?> terms = Map.of("metric", "snp-distance", "mask", panel("mask", "any\t2\t3"));
        JsonNode proposed = ALPHA.propose("AAAAAA", terms);

        BETA.accept(invitation(proposed), "AACAAC").expect(201);

        assertThat(ALPHA.ended(proposed, "succeeded")
                        .at("/result/pairs/0/value")
                        .asInt())
                .isOne();
        assertThat(ALPHA.post(
                                "/plans",
                                Map.of(
                                        "datasetId",
                                        ALPHA.upload("AAAAAA"),
                                        "terms",
                                        terms,
                                        "selection",
                                        Map.of("from", 2)))
                        .expectProblem(422, "invalid-selection"))
                .contains("region");
    }

    @Test
    void aPanelIsItsOwnersAndStaysWhileItIsInUse() {
        LabUser owner = LabUser.newMember(ALPHA);
        String panel = owner.visitor()
                .send("POST", "/api/v1/panels?kind=reference", reference)
                .expect(201)
                .get("id")
                .asString();
        JsonNode proposed = owner.propose(owner.upload(reference), Map.of("metric", "snp-distance", "panel", panel))
                .expect(201);

        ALPHA.get("/panels/" + panel + "/content").expectProblem(404, "not-found");
        owner.visitor().send("DELETE", "/api/v1/panels/" + panel, "").expectProblem(409, "panel-in-use");
        owner.visitor()
                .send("POST", "/api/v1/comparisons/" + id(proposed) + "/cancel", "{}")
                .expect(200);
        assertThat(owner.visitor()
                        .send("DELETE", "/api/v1/panels/" + panel, "")
                        .response()
                        .statusCode())
                .isEqualTo(204);
    }

    @Test
    void alleleTablesNeedNoPanelAndShowTheOtherLabOnlyTheirLoci() {
        JsonNode proposed =
                ALPHA.propose("FILE,a,b,c,d,e,f\nsecret,1,2,3,4,5,987\n", Map.of("metric", "allele-distance"));

        BETA.accept(invitation(proposed), "FILE\tf.fasta\te\td\tc\tb\ta\nx\tLNF\t9\t4\t3\t9\t1\n")
                .expect(201);

        assertThat(ALPHA.ended(proposed, "succeeded")
                        .at("/result/pairs/0/value")
                        .asInt())
                .isEqualTo(2);
        assertThat(BETA.db()
                        .sql("select content from panels where id = ?")
                        .param(proposed.at("/terms/panel").asString())
                        .query(byte[].class)
                        .single())
                .asString(UTF_8)
                .isEqualTo("#calls numbers\na\nb\nc\nd\ne\nf\n");
    }

    @Test
    void theExampleCohortsHoldOnePersonTwiceAndOneParent() {
        String panel = id(ALPHA.post("/examples/relatives-a/panel", Map.of()).expect(201));
        String ours = id(ALPHA.post("/examples/relatives-a/load", Map.of()).expect(201));
        String theirs = id(BETA.post("/examples/relatives-b/load", Map.of()).expect(201));
        Map<String, ?> terms = Map.of(
                "metric",
                "kinship",
                "panel",
                panel,
                "maxRecords",
                6,
                "reveal",
                Map.of("what", "links", "threshold", 0.177));
        JsonNode proposed = ALPHA.post("/comparisons", Map.of("datasetId", ours, "terms", terms))
                .expect(201);

        BETA.post("/invitations/accept", Map.of("invitation", invitation(proposed), "datasetId", theirs))
                .expect(201);

        assertThat(ALPHA.ended(proposed, "succeeded").at("/result/pairs").findValuesAsString("value"))
                .containsExactly("0.5", "0.239");
    }

    private static TestNode.Answer plan(String file, Map<String, ?> terms) {
        return ALPHA.post("/plans", Map.of("datasetId", ALPHA.upload(file), "terms", terms));
    }

    private static String panel(String kind, String file) {
        return id(ALPHA.post("/panels?kind=" + kind, "application/octet-stream", file)
                .expect(201));
    }

    private static String changed(String bases, int site) {
        return bases.substring(0, site) + (bases.charAt(site) == 'A' ? 'C' : 'A') + bases.substring(site + 1);
    }
}
