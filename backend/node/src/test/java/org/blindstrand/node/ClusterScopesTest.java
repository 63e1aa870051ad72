package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.ClusterView.NAMED;
import static org.blindstrand.node.ClusterView.TERMS;
import static org.blindstrand.node.ClusterView.members;
import static org.blindstrand.node.ClusterView.name;
import static org.blindstrand.node.ClusterView.terms;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Whose clusters a comparison, a dataset and a network have, and who may read them. */
@Tag("slow")
class ClusterScopesTest {
    private final LivingDataset held = ClusterView.heldByAlpha();
    private final LivingDataset own = ClusterView.heldByBeta();

    @Test
    void aComparisonHasClustersOfItsOwnRecordsAndOneNameOnBothSides() {
        JsonNode proposed = ALPHA.post(
                        "/comparisons",
                        Map.of(
                                "datasetId",
                                held.id,
                                "terms",
                                Joined.with(terms("within", 2), Map.of("maxRecords", 2)),
                                "selection",
                                Map.of("records", List.of(3, 1, 0))))
                .expect(201);
        JsonNode accepted = BETA.post(
                        "/invitations/accept", Map.of("invitation", TestNode.invitation(proposed), "datasetId", own.id))
                .expect(201);
        ALPHA.ended(proposed, "succeeded");
        BETA.ended(accepted, "succeeded");
        var ours = new ClusterView(ALPHA, "comparisonId=" + id(proposed));

        assertThat(ours.clusters("")).containsExactly("? h1 h2");
        assertThat(name(ours.with("h1")))
                .isEqualTo(name(new ClusterView(BETA, "comparisonId=" + id(accepted)).with("q1")));
        assertThat(ours.list("").get("canBeStricter").asBoolean()).isFalse();
        ALPHA.get("/clusters?" + ours.scope() + "&threshold=1").expectProblem(400, "invalid-request");

        Visitor.operator(ALPHA).call("DELETE", "/comparisons/" + id(proposed));
        assertThat(ours.stored()).isEqualTo("[]");
    }

    @Test
    void aDatasetJoinsAgreementsThatMeasureAlikeAndSaysWhichItLeavesOut() {
        var dataset = new ClusterView(ALPHA, "datasetId=" + held.id);
        ALPHA.get("/clusters?" + dataset.scope()).expectProblem(409, "no-result");
        held.offerTo(BETA, TERMS, NAMED).night(own);
        held.offerTo(BETA, terms("links", 4), NAMED)
                .night(new LivingDataset(BETA, "near", "CCCCCCCCCCCA", "far", "GGGGGGGGAAAA"));
        held.offerTo(BETA, terms("within", 2), Map.of()).night(new LivingDataset(BETA, "other", "GGGGGGGGGGGG"));

        assertThat(dataset.clusters("")).containsExactlyInAnyOrder("h1 h2 q1", "h3 h4", "h5 near");
        assertThat(dataset.list("").get("notices").toString()).contains("Beta lab under other terms are left out");
    }

    @Test
    void aMemberOfANetworkHasTheClustersOfItsView() {
        JsonNode network = NetworkLab.create(ALPHA, TERMS, ALPHA, BETA);
        NetworkLab alpha = NetworkLab.join(ALPHA, network, ">a1\nAAAAAAAAAAAA\n>a2\nAAAAAAAAAACC\n");
        NetworkLab beta = NetworkLab.join(BETA, network, ">b1\nTAAAAAAAAAAA\n");
        alpha.sync();
        var ours = new ClusterView(ALPHA, "networkId=" + alpha.network());
        var theirs = new ClusterView(BETA, "networkId=" + beta.network());

        await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> {
            assertThat(ours.clusters("")).containsExactly("a1 a2 b1");
            assertThat(theirs.clusters("")).containsExactly("a1 b1");
        });
        assertThat(members(theirs.get(ours.with("a1").at("/sharedNames/0/name").asString())))
                .isEqualTo("a1 b1");

        beta.call("POST", "/leave", Map.of()).expect(200);
        assertThat(theirs.clusters("")).isEmpty();
    }

    @Test
    void theReplySaysSoIfTheLabsOwnRecordsAreTooManyToCompare() {
        String file = IntStream.range(0, 3000)
                .mapToObj(record -> ">r" + record + "\n" + TwoLabs.bases(record / 2, 1500) + "\n")
                .collect(Collectors.joining());
        Joined both = Joined.on(
                ALPHA,
                BETA,
                ALPHA.upload(file),
                Map.of("metric", "edit-distance", "reveal", Map.of("what", "links", "threshold", 20)),
                Map.of(),
                TestNode::invitation);

        assertThat(new ClusterView(ALPHA, "agreementId=" + both.held())
                        .list("")
                        .at("/notices/0")
                        .asString())
                .contains("only the links with partners", "There are 3,000");
    }

    @Test
    void onlyTheOwnerGetsClustersAndOnlyOfLinksThatItIsDue() {
        Joined both = held.offerTo(
                BETA,
                Map.of("metric", "hamming", "reveal", Map.of("what", "links", "threshold", 2, "to", "proposer")),
                Map.of());
        both.night(own);
        String scope = "agreementId=" + both.held();
        JsonNode cluster = new ClusterView(ALPHA, scope).with("h1");
        assertThat(cluster.get("sharedNames")).isEmpty();
        BETA.get("/clusters?agreementId=" + both.joined()).expectProblem(409, "no-result");

        Visitor other = Visitor.invited(ALPHA, "other-" + UUID.randomUUID(), "administrator");
        String comparison = held.items().at("/0/comparisonId").asString();
        for (String theirs : List.of(scope, "datasetId=" + held.id, "comparisonId=" + comparison)) {
            String route = "/clusters/" + name(new ClusterView(ALPHA, theirs).with("h1")) + "?" + theirs;
            other.get("/clusters?" + theirs).expectProblem(404, "not-found");
            other.get(route).expectProblem(404, "not-found");
            other.call("PATCH", route, Map.of("label", "mine")).expectProblem(404, "not-found");
        }
        for (String wrong : List.of(
                "&datasetId=" + held.id, "&threshold=3", "&threshold=x", "&status=gone", "&cursor=1", "&view=own")) {
            ALPHA.get("/clusters?" + scope + wrong).expectProblem(400, "invalid-request");
        }
        ALPHA.get("/clusters").expectProblem(400, "invalid-request");
        ALPHA.get("/clusters/no-such-1000?" + scope).expectProblem(404, "not-found");
    }
}
