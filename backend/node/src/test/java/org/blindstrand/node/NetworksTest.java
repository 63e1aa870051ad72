package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.NetworkLab.join;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.blindstrand.relay.Relay;
import org.blindstrand.relay.RelayLimits;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Networks of Alpha, Beta and a third lab, which is behind a relay, has a clock of its own, and can be restored. */
@Tag("slow")
class NetworksTest {
    private static final String BYTES = "application/octet-stream";
    private static final Map<String, Object> TERMS = Genomes.linksWithin(1);
    private static final AtomicReference<Duration> AHEAD = new AtomicReference<>(Duration.ZERO);

    private static Relay relay;
    private static TestNode gamma;

    private final String near = LabUser.freshBases(200);

    @BeforeAll
    static void startThirdLab() throws IOException {
        relay = new Relay("127.0.0.1", 0, false, RelayLimits.DEFAULT);
        gamma = new TestNode(
                "Gamma lab",
                TwoLabs.ROOT.resolve("network-gamma"),
                Map.of("blindstrand.relay.url", "http://127.0.0.1:" + relay.port()),
                ((InstantSource) () -> TestClock.CLOCK.instant().plus(AHEAD.get())).withZone(ZoneOffset.UTC));
        // It connects to its relay in the background.
        String invitation = invitation(NetworkLab.create(gamma, TERMS, ALPHA));
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> ALPHA.post("/networks/preview", Map.of("invitation", invitation))
                        .expect(200));
    }

    @AfterAll
    static void stopThirdLab() {
        gamma.close();
        relay.close();
    }

    @Test
    void eachPairIsComparedOnceWhoeverCallsAndBothLabsGetTheLinks() {
        String panel = id(ALPHA.post("/panels?kind=reference", BYTES, near).expect(201));
        JsonNode made = NetworkLab.create(ALPHA, Joined.with(TERMS, Map.of("panel", panel)), ALPHA, BETA, gamma);
        NetworkLab alpha = join(ALPHA, made, file("a1", 50) + far("a2"));
        NetworkLab beta = join(BETA, made, file("b1", 50) + far("b2"));
        assertThat(List.of(alpha.network(), beta.network())).containsOnly(id(made));

        alpha.expectSync("Beta lab succeeded 4", "Gamma lab partial member-not-joined");
        assertThat(beta.links()).containsExactly("b1-a1");
        assertThat(alpha.member(gamma).get("state").asString()).isEqualTo("not-joined");
        assertThat(alpha.member(gamma).has("lastReachedAt")).isTrue();

        NetworkLab third = join(gamma, made, file("c1", 50));
        third.expectSync("Alpha lab succeeded 2", "Beta lab succeeded 2");
        beta.append(file("b3", 50));
        assertThat(beta.member(ALPHA).get("pairsLeft").asLong()).isEqualTo(2);
        alpha.expectSync("Beta lab succeeded 2", "Gamma lab succeeded 0");
        alpha.append(far("a3"));
        assertThat(alpha.member(BETA).get("pairsLeft").asLong()).isEqualTo(3);
        beta.expectSync("Alpha lab succeeded 3", "Gamma lab succeeded 1");

        assertThat(alpha.links()).containsExactlyInAnyOrder("a1-b1", "a1-b3", "a1-c1");
        assertThat(beta.links()).containsExactlyInAnyOrder("b1-a1", "b3-a1", "b1-c1", "b3-c1");
        assertThat(third.links()).containsExactlyInAnyOrder("c1-a1", "c1-b1", "c1-b3");
        for (JsonNode member : List.of(alpha.member(BETA), beta.member(ALPHA))) {
            assertThat(member.get("state").asString()).isEqualTo("active");
            assertThat(member.get("pairsLeft").asLong()).isZero();
            assertThat(member.get("bytes").asLong()).isPositive();
            assertThat(member.propertyNames()).contains("lastReachedAt").doesNotContain("refusal");
        }
    }

    @Test
    void aNewcomerMeetsNobodyBeforeConsentAndARemovalHoldsAtOnce() {
        JsonNode made = NetworkLab.create(ALPHA, TERMS, ALPHA, BETA);
        NetworkLab alpha = join(ALPHA, made, file("a", 1));
        NetworkLab beta = join(BETA, made, file("b", 1));
        JsonNode grown = alpha.setMembers(ALPHA, BETA, gamma);
        NetworkLab third = join(gamma, made, file("c", 1));

        third.expectSync("Alpha lab partial member-not-consented", "Beta lab partial member-not-consented");
        beta.expectSync("Alpha lab succeeded 1", "Gamma lab partial consent-needed");
        assertThat(beta.view().get("needsConsent").asBoolean()).isTrue();
        assertThat(beta.member(gamma).has("agreementId")).isFalse();
        beta.call("POST", "/consent", Map.of("version", made.get("version"))).expectProblem(409, "changed-meanwhile");

        beta.call("POST", "/consent", Map.of("version", grown.get("version"))).expect(200);
        third.expectSync("Alpha lab partial member-not-consented", "Beta lab succeeded 1");
        assertThat(beta.links()).containsExactlyInAnyOrder("b-a", "b-c");

        JsonNode shrunk = alpha.setMembers(ALPHA, BETA);
        beta.awaitRoster(shrunk);
        third.awaitRoster(shrunk);
        await().untilAsserted(() -> {
            assertThat(beta.links()).containsExactly("b-a");
            assertThat(third.links()).isEmpty();
        });
        assertThat(third.view().get("state").asString()).isEqualTo("removed");
        third.call("POST", "/sync", Map.of()).expectProblem(409, "not-a-member");

        // A key that comes back is a newcomer again.
        beta.awaitRoster(alpha.setMembers(ALPHA, BETA, gamma));
        join(gamma, made, file("c", 1))
                .expectSync("Alpha lab partial member-not-consented", "Beta lab partial member-not-consented");
        beta.consent();
        beta.expectSync("Alpha lab succeeded 0", "Gamma lab succeeded 1");
    }

    @Test
    void aNewKeyWaitsForConsentAndIsShownWithTheOldOne() {
        JsonNode made = NetworkLab.create(ALPHA, TERMS, ALPHA, BETA);
        NetworkLab alpha = join(ALPHA, made, file("a", 1));
        join(BETA, made, file("b", 1)).expectSync("Alpha lab succeeded 1");

        Map<String, ?> rekeyed = Joined.with(NetworkLab.entry(gamma), Map.of("name", "Beta lab"));
        alpha.call("PUT", "/members", Map.of("members", List.of(NetworkLab.entry(ALPHA), rekeyed)))
                .expect(200);
        join(gamma, made, file("b", 1));

        assertThat(alpha.member(gamma).get("state").asString()).isEqualTo("needs-consent");
        assertThat(alpha.member(gamma).get("earlierFingerprint").asString()).isEqualTo(BETA.fingerprint());
        alpha.consent();
        alpha.expectSync("Beta lab succeeded 1");
        assertThat(alpha.links()).containsExactly("a-b");
    }

    @Test
    void aRestoreFromBeforeAMeetingOrARemovalHeals() {
        JsonNode made = NetworkLab.create(ALPHA, TERMS, ALPHA, BETA, gamma);
        NetworkLab alpha = join(ALPHA, made, file("a", 1));
        join(BETA, made, file("b", 1));
        NetworkLab third = join(gamma, made, file("c", 1));
        Backup backup = Backup.of(gamma);
        third.expectSync("Alpha lab succeeded 1", "Beta lab succeeded 1");
        third.awaitRoster(alpha.setMembers(ALPHA, gamma));

        backup.restore();

        third.expectSync("Alpha lab succeeded 1", "Beta lab partial member-left");
        assertThat(third.links()).containsExactly("c-a");
        assertThat(alpha.links()).containsExactly("a-c");
    }

    @Test
    void aLabThatIsRestoredFromBeforeItLeftStaysOut() {
        JsonNode made = NetworkLab.create(ALPHA, TERMS, ALPHA, gamma);
        NetworkLab alpha = join(ALPHA, made, file("a", 1));
        NetworkLab third = join(gamma, made, file("c", 1));
        Backup backup = Backup.of(gamma);
        third.call("POST", "/leave", Map.of()).expect(200);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> alpha.member(gamma).get("state").asString().equals("left"));

        backup.restore();

        third.expectSync("Alpha lab failed not-on-roster");
        assertThat(third.member(ALPHA).get("state").asString()).isEqualTo("not-met");
    }

    /** Each lab takes a turn, so the one that pauses is once the holder and once the querier. */
    @Test
    void aPauseStopsComparisonsButNoWithdrawal() {
        JsonNode made = NetworkLab.create(gamma, TERMS, ALPHA, BETA);
        NetworkLab alpha = join(ALPHA, made, file("a0", 1) + file("a1", 1));
        NetworkLab beta = join(BETA, made, file("b0", 1) + file("b1", 1));
        alpha.expectSync("Beta lab succeeded 4");

        alpha.call("PATCH", "", Map.of("paused", true)).expect(200);
        withdrawFirst(alpha);
        beta.append(far("b2"));
        alpha.expectSync("Beta lab partial agreement-paused");
        assertThat(beta.links()).containsExactlyInAnyOrder("b0-a1", "b1-a1");
        beta.expectSync("Alpha lab partial agreement-paused");
        assertThat(beta.member(ALPHA).get("state").asString()).isEqualTo("paused-by-member");
        expectNoWordOfAgreements(alpha, beta);

        alpha.call("PATCH", "", Map.of("paused", false)).expect(200);
        beta.call("PATCH", "", Map.of("paused", true)).expect(200);
        withdrawFirst(beta);
        beta.expectSync("Alpha lab partial agreement-paused");
        assertThat(alpha.links()).containsExactly("a1-b1");
        expectNoWordOfAgreements(alpha, beta);

        beta.call("PATCH", "", Map.of("paused", false)).expect(200);
        beta.expectSync("Alpha lab succeeded 1");
    }

    @Test
    void aLabThatLeavesTakesItsLinksAlongAndFreesItsDataset() {
        JsonNode made = NetworkLab.create(gamma, TERMS, ALPHA, BETA);
        NetworkLab alpha = join(ALPHA, made, file("a", 1));
        NetworkLab beta = join(BETA, made, file("b", 1));
        alpha.expectSync("Beta lab succeeded 1");
        Visitor.operator(BETA).call("DELETE", "/datasets/" + beta.dataset()).expectProblem(409, "dataset-in-use");

        assertThat(beta.call("POST", "/leave", Map.of())
                        .expect(200)
                        .get("state")
                        .asString())
                .isEqualTo("left");

        assertThat(beta.links()).isEmpty();
        await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> {
            assertThat(alpha.links()).isEmpty();
            assertThat(alpha.member(BETA).get("state").asString()).isEqualTo("left");
            assertThat(new NetworkLab(gamma, id(made), "")
                            .member(BETA)
                            .get("state")
                            .asString())
                    .isEqualTo("left");
        });
        alpha.expectSync();
        BETA.post("/networks/join", Map.of("invitation", invitation(made), "datasetId", beta.dataset()))
                .expectProblem(409, "invitation-used");
        Visitor.operator(BETA).call("DELETE", "/datasets/" + beta.dataset()).expect(204);
    }

    /** Both labs have the same limits, so each is tried on the holder and on the querier. */
    @Test
    void onlyTheRecordsOfTheFirstMeetingPassTheWeeklyLimit() {
        JsonNode made = NetworkLab.create(gamma, TERMS, ALPHA, BETA);
        Map<String, ?> one = Map.of("partnerRecordsPerWeek", 1);
        NetworkLab alpha = join(ALPHA, made, far("a1") + far("a2") + far("a3"), one);
        NetworkLab beta = join(BETA, made, far("b1") + far("b2") + far("b3"), one);
        assertThat(alpha.view().at("/membership/partnerFirstRecords").asInt()).isEqualTo(10);
        alpha.expectSync("Beta lab succeeded 9");

        alpha.append(far("a4") + far("a5"));
        beta.append(far("b4") + far("b5"));
        beta.expectSync("Alpha lab partial 7");
        assertThat(List.of(alpha.member(BETA), beta.member(ALPHA)))
                .allSatisfy(
                        member -> assertThat(member.get("firstRecords").asInt()).isEqualTo(3));
    }

    @Test
    void aLargerStartThanALabAllowsWaitsAndIsShown() {
        JsonNode made = NetworkLab.create(gamma, TERMS, ALPHA, BETA);
        Map<String, ?> tight = Map.of("partnerRecordsPerWeek", 1, "partnerFirstRecords", 1);
        NetworkLab alpha = join(ALPHA, made, far("a1") + far("a2") + far("a3"), tight);
        NetworkLab beta = join(BETA, made, far("b1") + far("b2") + far("b3"), tight);

        alpha.expectSync("Beta lab partial 4");
        assertThat(List.of(alpha.member(BETA), beta.member(ALPHA)))
                .allSatisfy(member -> assertThat(LabUser.codes(member)).contains("large-start"));

        alpha.call("PATCH", "", Map.of("partnerFirstRecords", 100)).expect(200);
        beta.call("PATCH", "", Map.of("partnerFirstRecords", 100)).expect(200);
        beta.expectSync("Alpha lab succeeded 5");
        assertThat(LabUser.codes(alpha.member(BETA))).doesNotContain("large-start");

        // What is left of the hundred is no credit for later records.
        alpha.append(far("a4"));
        beta.append(far("b4"));
        alpha.expectSync("Beta lab partial 0");
    }

    @Test
    void aMemberThatNeverAnswersDelaysOnlyItsOwnPairs() throws IOException {
        try (var silent = new ServerSocket(0, 50, InetAddress.ofLiteral("127.0.0.1"))) {
            JsonNode made = NetworkLab.create(ALPHA, TERMS);
            Map<String, String> down = Map.of(
                    "name",
                    "Absent lab",
                    "fingerprint",
                    "0".repeat(64),
                    "url",
                    "http://127.0.0.1:" + silent.getLocalPort());
            new NetworkLab(ALPHA, id(made), "")
                    .call(
                            "PUT",
                            "/members",
                            Map.of("members", List.of(down, NetworkLab.entry(ALPHA), NetworkLab.entry(BETA))))
                    .expect(200);
            NetworkLab alpha = join(ALPHA, made, file("a1", 1));
            NetworkLab beta = join(BETA, made, file("b", 1));

            // The second sync does not queue behind the first, which is still open.
            for (int sync = 0; sync < 2; sync++) {
                String query =
                        "/queries/" + id(alpha.call("POST", "/sync", Map.of()).expect(201));
                await().atMost(Duration.ofMinutes(1))
                        .untilAsserted(() -> assertThat(
                                        NetworkLab.parts(ALPHA.get(query).expect(200)))
                                .satisfiesExactly(
                                        part -> assertThat(part).startsWith("Absent lab waiting"),
                                        part -> assertThat(part).isEqualTo("Beta lab succeeded 1")));
                alpha.append(file("a2", 1));
            }
            assertThat(beta.links()).containsExactlyInAnyOrder("b-a1", "b-a2");
            alpha.setMembers(ALPHA, BETA);
        }
    }

    @Test
    void aPauseForManyLinksOutlastsTheNetworksOwn() {
        JsonNode made = NetworkLab.create(gamma, TERMS, ALPHA, BETA);
        NetworkLab alpha = join(ALPHA, made, file("a", 1), Map.of("pauseAtLinks", 1));
        NetworkLab beta = join(BETA, made, file("b1", 1) + file("b2", 1));
        beta.sync();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> alpha.member(BETA).get("state").asString().equals("paused"));

        alpha.call("PATCH", "", Map.of("paused", true)).expect(200);
        alpha.call("PATCH", "", Map.of("paused", false)).expect(200);
        beta.append(far("b3"));
        beta.expectSync("Alpha lab partial agreement-paused");

        alpha.call("POST", "/members/" + BETA.fingerprint() + "/resume", Map.of())
                .expect(200);
        beta.expectSync("Alpha lab succeeded 1");
    }

    @Test
    void theNodeSyncsByItselfOnceEachTimeIsDue() {
        JsonNode made = NetworkLab.create(ALPHA, TERMS, ALPHA, gamma);
        NetworkLab alpha = join(ALPHA, made, file("a", 1));
        NetworkLab third = join(gamma, made, file("c", 1), Map.of("syncEveryHours", 1));
        assertThat(alpha.view().at("/membership/syncEveryHours").asInt()).isEqualTo(24);
        // The first schedule's task stays queued, and must do nothing.
        third.call("PATCH", "", Map.of("syncEveryHours", 2)).expect(200);

        for (List<String> links : List.of(List.of("a-c"), List.of("a-c", "a2-c"))) {
            JsonNode before = third.view().at("/membership/lastQueryId");
            AHEAD.accumulateAndGet(Duration.ofHours(2), Duration::plus);
            JsonNode query = await().atMost(Duration.ofMinutes(1))
                    .until(() -> third.view().at("/membership/lastQueryId"), latest -> !latest.equals(before));
            gamma.get("/queries/" + query.asString() + "?wait=120").expect(200);
            assertThat(alpha.links()).containsExactlyInAnyOrderElementsOf(links);
            alpha.append(file("a2", 1));
        }
        assertThat(gamma.get("/queries?networkId=" + id(made)).expect(200).get("items"))
                .hasSize(2);
    }

    @Test
    void aLabJoinsOnlyWhatItExpectsTrustsAndAcknowledges() {
        Map<String, ?> weak =
                Map.of("metric", "snp-distance", "reveal", Map.of("what", "links", "threshold", 1, "minSites", 10));
        JsonNode made = NetworkLab.create(ALPHA, weak, ALPHA, gamma);
        Map<String, ?> body = Map.of("invitation", invitation(made), "datasetId", gamma.upload(file("c", 1)));
        Map<String, ?> despite = Joined.with(body, Joined.DESPITE_WEAK_TERMS);

        assertThat(LabUser.codes(gamma.post("/networks/preview", body).expect(200)))
                .contains("weak-terms", "syncs-by-itself");
        gamma.post("/networks/join", body).expectProblem(422, "weak-terms");
        gamma.post("/networks/join", Joined.with(despite, Map.of("expect", Map.of("fingerprint", BETA.fingerprint()))))
                .expectProblem(409, "unexpected-partner");
        gamma.post("/networks/join", Joined.with(despite, Map.of("expect", Map.of("terms", TERMS))))
                .expectProblem(409, "unexpected-terms");
        gamma.post("/networks/join", Joined.with(despite, Map.of("version", 1)))
                .expectProblem(409, "changed-meanwhile");
        gamma.post("/networks/preview", Map.of("invitation", invitation(ALPHA.propose("ACGT", Map.of()))))
                .expectProblem(422, "invitation-for-comparison");
        gamma.post("/agreements/join", Map.of("invitation", invitation(made)))
                .expectProblem(422, "invitation-for-network");
        gamma.post("/networks/join", Joined.with(despite, Map.of("expect", Map.of("terms", weak))))
                .expect(201);

        NetworkLab alpha = join(ALPHA, made, file("a", 1), Joined.DESPITE_WEAK_TERMS);
        gamma.post("/partners/" + ALPHA.fingerprint() + "/distrust", Map.of()).expect(204);
        try {
            gamma.post("/networks/preview", body).expectProblem(409, "partner-distrusted");
            new NetworkLab(gamma, id(made), "").expectSync("Alpha lab failed partner-distrusted");
            alpha.expectSync("Gamma lab failed partner-cannot-run");
        } finally {
            gamma.post("/partners/" + ALPHA.fingerprint() + "/trust", Map.of()).expect(204);
        }
    }

    private String file(String name, int snp) {
        return ">" + name + "\n" + Genomes.withSnp(near, snp) + "\n";
    }

    /** It lies six SNPs from the others. */
    private String far(String name) {
        String genome = near;
        for (int site :
                new Random(name.hashCode()).ints(60, 180).distinct().limit(6).toArray()) {
            genome = Genomes.withSnp(genome, site);
        }
        return ">" + name + "\n" + genome + "\n";
    }

    private static void expectNoWordOfAgreements(NetworkLab... labs) {
        assertThat(Stream.of(labs)
                        .flatMap(lab -> Stream.of(lab.sync(), lab.view()))
                        .flatMap(shown -> shown.findValuesAsString("detail").stream()))
                .isNotEmpty()
                .noneMatch(detail -> detail.matches(".*(agreement|holder|proposer).*"));
    }

    private static void withdrawFirst(NetworkLab lab) {
        assertThat(lab.node()
                        .post("/datasets/" + lab.dataset() + "/records/0/withdraw", Map.of())
                        .response()
                        .statusCode())
                .isLessThan(300);
    }
}
