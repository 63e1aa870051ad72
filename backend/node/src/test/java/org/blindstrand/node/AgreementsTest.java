package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.Joined.LINKS;
import static org.blindstrand.node.Joined.PLENTY;
import static org.blindstrand.node.Joined.VERDICTS;
import static org.blindstrand.node.LabUser.notices;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What a standing agreement lets its partner do. */
class AgreementsTest {
    private static final String THREE = ">h0\nAAAAAAAA\n>h1\nCCCCCCCC\n>h2\nGGGGGGGG\n";

    @Test
    void aQueryIsAnOrdinaryComparisonThatNobodyAtTheHoldersSideAnswers() {
        Joined both =
                Joined.of(ALPHA, BETA, THREE, LINKS, PLENTY, Map.of("shareLinkedNames", true, "label", "Weekly check"));
        both.append(">h3\nTTTTTTTT\n");
        JsonNode theirs = BETA.ended(
                both.queryOnce(BETA.upload(">q0\nACACACAC\n>q1\nTTTTTTTA\n")).expect(201), "succeeded");

        assertThat(theirs.get("role").asString()).isEqualTo("responder");
        assertThat(theirs.get("agreementId").asString()).isEqualTo(both.joined());
        assertThat(theirs.at("/result/pairs")).hasToString("[{\"proposer\":3,\"responder\":1,\"value\":1}]");
        assertThat(theirs.get("partnerRecordNames")).hasToString("[\"\",\"\",\"\",\"h3\"]");
        JsonNode receipt = BETA.get("/comparisons/" + id(theirs) + "/receipt").expect(200);
        String held = ALPHA.post("/receipts/verify", "application/json", receipt.toString())
                .expect(200)
                .get("comparisonId")
                .asString();
        assertThat(ALPHA.get("/comparisons/" + held + "?wait=60")
                        .expect(200)
                        .get("label")
                        .asString())
                .isEqualTo("Weekly check");
        assertThat(ALPHA.get("/comparisons?q=weekly").expect(200).get("items").findValuesAsString("id"))
                .contains(held);
        assertThat(ALPHA.get("/audit?q=" + both.held()).expect(200).get("items").findValuesAsString("action"))
                .contains("agreement.offered", "agreement.joined", "comparison.succeeded");
        assertThat(Joined.links(ALPHA, "agreementId=" + both.held())).containsExactly("3-1");
        assertThat(both.atHolder().get("spentBits"))
                .isEqualTo(both.atQuerier().get("spentBits"))
                .isEqualTo(LabUser.operator(ALPHA).ledger(both.dataset()).at("/entries/0/bits"));
    }

    @Test
    void aNightComparesOnlyWhatIsNewAndAPairIsListedOnce() {
        Joined both = Joined.of(THREE, Joined.with(VERDICTS, Map.of("maxRecords", 2)), PLENTY);
        String own = BETA.upload(">=q0\nAAAAAAAT\n>q1\nTTTTTTTT\n>q2\nACACACAC\n");
        JsonNode first = both.queryNew(own);
        assertThat(first.get("pairs").asInt()).isEqualTo(9);
        assertThat(first.get("comparisonIds")).hasSize(2);
        assertThat(both.queryNew(own).get("comparisonIds")).isEmpty();
        assertThat(both.atQuerier().get("newLinks").asInt()).isEqualTo(1);
        both.querierDoes("links-seen").expect(200);

        both.append(">h3\nAAAAAATT\n");
        BETA.post("/datasets/" + own + "/records", "application/octet-stream", ">q3\nCCCCCCCC\n")
                .expect(200);
        assertThat(both.queryNew(own).get("pairs").asInt()).isEqualTo(16 - 9);
        BETA.ended(
                BETA.post("/agreements/" + both.joined() + "/queries", Map.of("datasetId", own, "records", List.of(0)))
                        .expect(201),
                "succeeded");

        assertThat(Joined.links(BETA, "datasetId=" + own)).containsExactlyInAnyOrder("0-0", "0-3", "3-1");
        assertThat(Joined.links(BETA, "onlyNew=true&datasetId=" + own)).containsExactlyInAnyOrder("0-3", "3-1");
        assertThat(BETA.get("/links.tsv?datasetId=" + own)
                        .response()
                        .body()
                        .lines()
                        .map(line -> line.replaceFirst("\t\t.*", "")))
                .contains("1\t'=q0\tAlpha lab\trecord 1", "1\t'=q0\tAlpha lab\trecord 4", "2\tq3\tAlpha lab\trecord 2");
        assertThat(both.atHolder().get("spentBits").asInt()).isEqualTo(16 + 4);
    }

    @Test
    void deletingAComparisonTakesItsLinksButGivesNoBitsBack() {
        Joined both = Joined.of(THREE, VERDICTS, PLENTY);
        String own = BETA.upload("AAAAAAAA");
        Visitor.operator(BETA)
                .call(
                        "DELETE",
                        "/comparisons/"
                                + both.queryNew(own).at("/comparisonIds/0").asString())
                .expect(204);

        assertThat(Joined.links(BETA, "datasetId=" + own)).isEmpty();
        assertThat(both.queryNew(own).get("pairs").asInt()).isEqualTo(3);
        assertThat(both.atHolder().get("spentBits").asInt()).isEqualTo(6);
    }

    @Test
    void theNearestAreChosenAmongTheHoldersRecords() {
        Joined both = Joined.of(THREE, Map.of("metric", "hamming", "reveal", Map.of("what", "nearest")), PLENTY);
        String own = BETA.upload(">q0\nGGGGAACC\n>q1\nCCCTTTTT\n");
        both.queryNew(own);
        both.append(">h3\nTTTTTTTT\n");

        assertThat(Joined.links(BETA, "datasetId=" + own)).containsExactly("0-2", "1-1");
        assertThat(both.queryNew(own).get("pairs").asInt()).isZero();
        assertThat(both.atHolder().get("spentBits").asInt()).isEqualTo(2 * 2);
    }

    @Test
    void aRecordThatDoesNotFitIsLeftOutAndNamedToItsOwnLabAlone() {
        Joined both = Joined.of(THREE, Joined.with(LINKS, Map.of("alphabet", "acgt")), PLENTY);
        both.append(">short\nAAAA\n>odd\nAANNAAAA\n>h5\nTTTTTTTT\n");
        String own = BETA.upload(">bad\nTTTTTTTN\n>long\nTTTTTTTTT\n>q2\nTTTTTTTA\n");
        JsonNode part = both.queryNew(own);

        assertThat(part.get("state").asString()).as(part.toString()).isEqualTo("partial");
        assertThat(part.get("pairs").asInt()).isEqualTo(4);
        assertThat(String.join(" ", notices(part))).contains("(bad)", "(long)").doesNotContain("odd");
        assertThat(String.join(" ", notices(both.atHolder())))
                .contains("(short)", "(odd)")
                .doesNotContain("bad");
        assertThat(Joined.links(BETA, "datasetId=" + own)).containsExactly("2-3");
        await().untilAsserted(() ->
                assertThat(Joined.links(ALPHA, "agreementId=" + both.held())).containsExactly("5-0"));
    }

    /** The querier could otherwise time the alignment. */
    @Test
    void appendedGenomesAreLaidOntoThePanelBeforeAnyQuery() {
        String reference = LabUser.freshBases(400);
        String panel = id(ALPHA.post("/panels?kind=reference", "application/octet-stream", ">r\n" + reference)
                .expect(201));
        Joined both = Joined.of(
                reference.substring(5),
                Map.of("metric", "snp-distance", "panel", panel, "reveal", LINKS.get("reveal")),
                PLENTY);
        both.append(">later\n" + reference.substring(0, 390));

        assertThat(ALPHA.db()
                        .sql("select count(*) from laid_records where dataset_id = ?::uuid")
                        .param(both.dataset())
                        .query(Integer.class)
                        .single())
                .isEqualTo(2);
        assertThat(both.queryNew(BETA.upload(reference)).get("pairs").asInt()).isEqualTo(2);
        Visitor.operator(BETA).call("DELETE", "/panels/" + panel).expectProblem(409, "panel-in-use");
        assertThat(Visitor.operator(ALPHA)
                        .call("DELETE", "/datasets/" + both.dataset())
                        .expectProblem(409, "dataset-in-use"))
                .contains("agreement with Beta lab");
    }

    @Test
    void aLabThatIsDueNothingHasNoLinks() {
        Joined both = Joined.of(
                THREE,
                Map.of("metric", "hamming", "reveal", Map.of("what", "links", "threshold", 1, "to", "proposer")),
                0);
        String own = BETA.upload("AAAAAAAA");

        assertThat(both.queryNew(own).get("state").asString()).isEqualTo("succeeded");
        assertThat(Joined.links(BETA, "datasetId=" + own)).isEmpty();
        await().untilAsserted(() ->
                assertThat(Joined.links(ALPHA, "agreementId=" + both.held())).containsExactly("0-0"));
    }

    @Test
    void anotherAccountSeesAndDoesNothing() {
        Joined both = Joined.of(THREE, LINKS, PLENTY);
        String query = id(BETA.post(
                        "/queries",
                        Map.of("datasetId", BETA.upload("AAAAAAAA"), "agreementIds", List.of(both.joined())))
                .expect(201));
        BETA.get("/queries/" + query + "?wait=60").expect(200);
        LabUser other = LabUser.newMember(BETA);

        for (String action : List.of("pause", "resume", "revoke", "links-seen")) {
            other.visitor()
                    .call("POST", "/agreements/" + both.joined() + "/" + action)
                    .expectProblem(404, "not-found");
        }
        for (String route : List.of(
                "/agreements/" + both.joined(),
                "/queries/" + query,
                "/links?queryId=" + query,
                "/links.tsv?agreementId=" + both.joined())) {
            other.visitor().get(route).expectProblem(404, "not-found");
        }
        for (String route : List.of("/agreements", "/queries", "/links")) {
            assertThat(other.visitor().get(route).expect(200).get("items")).isEmpty();
        }
        other.visitor()
                .call(
                        "POST",
                        "/queries",
                        Map.of("datasetId", other.upload("AAAAAAAA"), "agreementIds", List.of(both.joined())))
                .expectProblem(404, "not-found");
        other.visitor()
                .call("POST", "/agreements/join", Map.of("invitation", both.invitation()))
                .expectProblem(409, "invitation-used");
    }
}
