package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.NetworkLab.join;
import static org.blindstrand.node.NetworkLab.roster;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Who may do what with a network, on the two shared nodes. */
@Tag("slow")
class NetworkRulesTest {
    private static final Map<String, Object> TERMS = Genomes.linksWithin(1);

    private final String file = LabUser.fasta(LabUser.freshBases(100));

    @Test
    void aNetworksAgreementsAreNeitherListedNorChangedByThemselves() {
        JsonNode made = NetworkLab.create(BETA, TERMS, ALPHA, BETA);
        List<NetworkLab> labs = List.of(join(ALPHA, made, file), join(BETA, made, file));
        String agreement = labs.getFirst().sync().at("/parts/0/agreementId").asString();

        for (NetworkLab lab : labs) {
            Visitor owner = Visitor.operator(lab.node());
            assertThat(owner.get("/agreements").expect(200).toString()).doesNotContain(agreement);
            String route = "/agreements/" + agreement;
            Stream.of(
                            owner.call("POST", route + "/pause"),
                            owner.call("POST", route + "/resume"),
                            owner.call("POST", route + "/revoke"),
                            owner.call("PATCH", route, Map.of("partnerRecordsPerWeek", 9)),
                            owner.call("POST", route + "/queries", Map.of("datasetId", lab.dataset())),
                            owner.call(
                                    "POST",
                                    "/queries",
                                    Map.of("datasetId", lab.dataset(), "agreementIds", List.of(agreement))))
                    .forEach(answer -> answer.expectProblem(409, "agreement-of-network"));
            owner.call("POST", route + "/links-seen").expect(200);
        }
    }

    @Test
    void onlyItsOwnerReachesANetworkAndOnlyTheCoordinatorItsRoster() throws IOException {
        JsonNode made = NetworkLab.create(BETA, TERMS, ALPHA, BETA);
        NetworkLab alpha = join(ALPHA, made, file);
        Visitor other = Visitor.invited(ALPHA, "other-" + UUID.randomUUID(), "administrator");
        Map<String, Map<String, ?>> bodies =
                Map.of("members", Map.of("members", List.of()), "consent", Map.of("version", 1));

        assertThat(AccessTest.routesOfTheSpecification().stream().filter(route -> route.contains("/networks/{id}")))
                .hasSize(8)
                .allSatisfy(route -> {
                    String path = route.split(" ", 2)[1]
                            .replace("{id}", id(made))
                            .replace("{fingerprint}", BETA.fingerprint());
                    other.call(route.split(" ", 2)[0], path, bodies.getOrDefault(path.replaceAll(".*/", ""), Map.of()))
                            .expectProblem(404, "not-found");
                });
        assertThat(other.get("/networks").expect(200).get("items")).isEmpty();
        other.call(
                        "POST",
                        "/networks/join",
                        Map.of("invitation", invitation(made), "datasetId", new LabUser(other).upload(file)))
                .expectProblem(409, "invitation-used");
        alpha.call("PUT", "/members", Map.of("members", roster(ALPHA))).expectProblem(403, "coordinator-only");
    }

    @Test
    void aComparisonThatTheQuerierTookBackFailsNoSyncOfTheHolder() {
        JsonNode made = NetworkLab.create(BETA, TERMS, ALPHA, BETA);
        List<NetworkLab> labs = List.of(join(ALPHA, made, file), join(BETA, made, file));
        TestNode holder = holderIn(labs.getFirst().sync());
        NetworkLab holding = labs.get(holder == ALPHA ? 0 : 1);
        holding.append(">later\n" + LabUser.freshBases(100) + "\n");
        JsonNode sync = holding.sync();
        UUID comparison = UUID.fromString(sync.at("/parts/0/comparisonIds/0").asString());

        // Two of the querier's queries that race leave this behind.
        holder.db()
                .sql(
                        "update comparisons set state = 'cancelled', error_code = 'cancelled-by-partner', error_detail = '' where id = ?")
                .param(comparison)
                .update();
        holder.db()
                .sql("update agreement_uses set state = 'cancelled' where comparison_id = ?")
                .param(comparison)
                .update();

        JsonNode part = holder.get("/queries/" + id(sync)).expect(200).at("/parts/0");
        assertThat(part.get("state").asString()).isEqualTo("succeeded");
        assertThat(part.get("comparisonIds")).isEmpty();
    }

    @Test
    void aComparisonThatTheQuerierCancelsFailsTheHoldersSync() {
        Map<String, ?> endless =
                Map.of("band", "off", "method", "garbling", "reveal", Map.of("what", "links", "threshold", 5));
        JsonNode made = NetworkLab.create(BETA, endless, ALPHA, BETA);
        List<NetworkLab> labs = List.of(join(ALPHA, made, file), join(BETA, made, file));
        TestNode holder = holderIn(labs.getFirst().sync());
        TestNode querier = holder == ALPHA ? BETA : ALPHA;
        for (NetworkLab lab : labs) {
            lab.append(">long\n" + LabUser.freshBases(40_000) + "\n");
            lab.node()
                    .post("/datasets/" + lab.dataset() + "/records/0/withdraw", Map.of())
                    .expect(200);
        }
        JsonNode sync = labs.get(holder == ALPHA ? 0 : 1)
                .call("POST", "/sync", Map.of())
                .expect(201);
        JsonNode comparison = await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> querier.get("/queries?networkId=" + id(made))
                                .expect(200)
                                .at("/items/0/parts/0"),
                        part -> part.path("state").asString("").equals("running"))
                .at("/comparisonIds/0");

        querier.post("/comparisons/" + comparison.asString() + "/cancel", Map.of())
                .expect(200);

        assertThat(Joined.ended(holder, sync).get("state").asString()).isEqualTo("failed");
    }

    @Test
    void aMemberThatHoldsNoAgreementCanAppendAFailedSample() {
        JsonNode made = NetworkLab.create(BETA, TERMS, ALPHA, BETA);
        String shared = LabUser.freshBases(100);
        List<NetworkLab> labs = List.of(join(ALPHA, made, file), join(BETA, made, ">known\n" + shared + "\n"));

        labs.getFirst().append(">failed\n" + "N".repeat(90) + "ACGTACGTAC\n>whole\n" + shared + "\n");

        labs.getFirst().sync();
        assertThat(labs.getFirst().links()).containsExactly("whole-known");
    }

    @Test
    void aCoordinatorIsNotAskedToCheckItsOwnKey() {
        Map<String, ?> body = Map.of("invitation", invitation(NetworkLab.create(ALPHA, TERMS, ALPHA, BETA)));

        assertThat(ALPHA.post("/networks/preview", body).expect(200).has("coordinatorStanding"))
                .isFalse();
        assertThat(BETA.post("/networks/preview", body).expect(200).has("coordinatorStanding"))
                .isTrue();
    }

    @Test
    void aMembersLinksFollowItsNameOnTheRoster() {
        JsonNode made = NetworkLab.create(ALPHA, TERMS, ALPHA, BETA);
        NetworkLab alpha = join(ALPHA, made, file);
        join(BETA, made, file).sync();

        Map<String, ?> renamed = Joined.with(NetworkLab.entry(BETA), Map.of("name", "Beta institute"));
        alpha.call("PUT", "/members", Map.of("members", List.of(NetworkLab.entry(ALPHA), renamed)))
                .expect(200);

        assertThat(ALPHA.get("/links?networkId=" + id(made))
                        .expect(200)
                        .at("/items/0/partner/name")
                        .asString())
                .isEqualTo("Beta institute");
    }

    @Test
    void aLabIsWarnedOfItsLastDay() {
        NetworkLab alpha = join(ALPHA, NetworkLab.create(ALPHA, TERMS, ALPHA), file);
        assertThat(LabUser.codes(alpha.view())).doesNotContain("last-day-near");

        String soon = TestClock.CLOCK.instant().plus(Duration.ofDays(29)).toString();
        assertThat(LabUser.codes(
                        alpha.call("PATCH", "", Map.of("expiresAt", soon)).expect(200)))
                .contains("last-day-near");
    }

    @Test
    void aBadRequestForANetworkNamesItsField() {
        Map<String, String> beta = NetworkLab.entry(BETA);
        Map<String, ?> oneSided =
                Map.of("metric", "snp-distance", "reveal", Map.of("what", "links", "threshold", 1, "to", "proposer"));
        Map.of(
                        "terms.reveal", Map.of("terms", oneSided),
                        "name", Map.of("name", "two\nlines"),
                        "members[1].fingerprint",
                                Map.of("members", List.of(beta, Joined.with(beta, Map.of("name", "Other")))),
                        "members[1].name",
                                Map.of(
                                        "members",
                                        List.of(beta, Joined.with(beta, Map.of("fingerprint", "0".repeat(64))))),
                        "members[0].url", Map.of("members", List.of(Joined.with(beta, Map.of("url", "beta lab")))))
                .forEach((field, change) -> {
                    Map<String, ?> body =
                            Joined.with(Map.of("name", "Bad", "terms", TERMS, "members", List.of(beta)), change);
                    JsonNode problem = ALPHA.post("/networks", body).expect(field.startsWith("terms") ? 422 : 400);
                    assertThat(problem.at("/findings/0/field").asString()).isEqualTo(field);
                });
    }

    private static TestNode holderIn(JsonNode syncOfAlpha) {
        JsonNode comparison = ALPHA.get("/comparisons/"
                        + syncOfAlpha.at("/parts/0/comparisonIds/0").asString())
                .expect(200);
        return comparison.get("role").asString().equals("proposer") ? ALPHA : BETA;
    }
}
