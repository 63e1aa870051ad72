package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.disclosures.Exposure;
import org.blindstrand.node.disclosures.Ledger;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.OwnLimits;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.partners.Standing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The audit log, known partners and the disclosure ledger. */
class RecordsTest {
    private static final Map<String, Object> WITHIN = Map.of("reveal", Map.of("what", "within", "threshold", 3));

    @Test
    void theAuditLogFollowsAComparisonAndPages() {
        JsonNode proposed = ALPHA.propose("GATTACAGATTACA", Map.of());
        BETA.accept(invitation(proposed), "GATTACA").expect(201);
        ALPHA.ended(proposed, "succeeded");

        JsonNode log = ALPHA.get("/audit?limit=200").expect(200);
        assertThat(log.get("items")
                        .valueStream()
                        .filter(entry -> entry.path("subject").asString().equals(id(proposed))))
                .map(entry -> entry.get("action").asString())
                .containsExactly(
                        "comparison.result-read", "comparison.succeeded", "comparison.running", "comparison.invited");
        assertThat(log.toString()).contains("dataset.added", BETA.fingerprint()).doesNotContain("GATTACA");

        JsonNode first = ALPHA.get("/audit?limit=2").expect(200);
        JsonNode second = ALPHA.get("/audit?limit=2&cursor=" + first.get("next").asString())
                .expect(200);
        assertThat(second.at("/items/0/id").asLong())
                .isLessThan(first.at("/items/1/id").asLong());
        ALPHA.get("/audit?cursor=x").expectProblem(400, "invalid-request");
    }

    @ParameterizedTest
    @ValueSource(strings = {"update audit_log set action = 'x'", "delete from audit_log", "truncate audit_log"})
    void theAuditLogCannotBeRewritten(String statement) {
        assertThatThrownBy(() -> ALPHA.db().sql(statement).update()).hasStackTraceContaining("append-only");
    }

    @Test
    void aNewKeyUnderAKnownNameWarnsUntilItIsConfirmed() {
        Partners partners = ALPHA.bean(Partners.class);
        Lab original = new Lab("Gamma lab", "a".repeat(64));
        Lab successor = new Lab("GAMMA lab", "b".repeat(64));
        assertThat(partners.standing(original).status()).isEqualTo(Standing.Status.NEW);
        partners.remember(original);
        assertThat(partners.standing(successor).earlierFingerprint()).isEqualTo(original.fingerprint());

        partners.remember(successor);
        assertThat(partners.standing(original).status()).isEqualTo(Standing.Status.KNOWN);
        assertThat(partners.standing(successor).status()).isEqualTo(Standing.Status.KEY_CHANGED);
        assertThat(ALPHA.get("/partners").expect(200).toString()).contains("key-changed");

        JsonNode confirmed =
                ALPHA.post("/partners/" + "b".repeat(64) + "/confirm", Map.of()).expect(200);
        assertThat(confirmed.at("/standing/status").asString()).isEqualTo("known");
        ALPHA.post("/partners/" + "c".repeat(64) + "/confirm", Map.of()).expectProblem(404, "not-found");
    }

    @Test
    void racingComparisonsCannotPassTheLimitTogether() throws Exception {
        String dataset = ALPHA.upload(freshBases(40));
        setLimit(ALPHA, dataset, "{\"limitBits\":3}");
        UUID id = UUID.fromString(dataset);
        UUID owner = ALPHA.db()
                .sql("select owner_id from datasets where id = ?")
                .param(id)
                .query(UUID.class)
                .single();
        Terms terms = Terms.parse(Map.of());
        Callable<Boolean> charge = () -> {
            ALPHA.bean(Ledger.class)
                    .charge(
                            Grant.issued(
                                    owner,
                                    new Grant.Bearer(),
                                    terms,
                                    new Grant.Elsewhere(List.of(1)),
                                    OwnLimits.usual(Acknowledged.NOTHING),
                                    Grant.Uses.ONE,
                                    Invitation.toAgreement(
                                            ALPHA.bean(ThisLab.class), terms.canonical(), Instant.now())),
                            UUID.randomUUID(),
                            new Lab("Beta lab", BETA.fingerprint()),
                            new Exposure(id, null, 1, 1, 1),
                            1);
            return true;
        };
        try (var threads = Executors.newFixedThreadPool(8)) {
            List<Future<Boolean>> charges =
                    threads.invokeAll(Stream.generate(() -> charge).limit(8).toList());
            assertThat(charges)
                    .filteredOn(result -> result.state() == Future.State.SUCCESS)
                    .hasSize(3);
        }
        assertThat(ledger(ALPHA, dataset).get("spentBits").asInt()).isEqualTo(3);
    }

    @Test
    void eachLedgerCountsWhatTheOtherLabLearnsAndStopsAtItsLimit() {
        String ours = ALPHA.upload(freshBases(100));
        String theirs = BETA.upload(freshBases(100));
        // A distance from 0 to 100 is 7 bits, and here only the responder learns it.
        compare(ours, theirs, Map.of("reveal", Map.of("to", "responder")));
        compare(ours, theirs, WITHIN);
        assertThat(ledger(ALPHA, ours).get("spentBits").asInt()).isEqualTo(7 + 1);
        assertThat(ledger(BETA, theirs).get("spentBits").asInt()).isEqualTo(1);
        assertThat(ledger(ALPHA, ours).at("/entries/0/partner/fingerprint").asString())
                .isEqualTo(BETA.fingerprint());

        setLimit(BETA, theirs, "{\"limitBits\":7}");
        JsonNode proposed = propose(ours, Map.of("band", "off")).expect(201);
        var answer = Map.of("invitation", invitation(proposed), "datasetId", theirs);
        JsonNode preview = BETA.post("/invitations/preview", answer).expect(200);
        assertThat(preview.get("disclosure"))
                .isEqualTo(TestNode.JSON.readTree("{\"bits\":7,\"spentBits\":1,\"limitBits\":7,\"allowed\":false}"));
        assertThat(preview.at("/partnerStanding/status").asString()).isEqualTo("known");
        BETA.post("/invitations/accept", answer).expectProblem(409, "disclosure-limit");
        assertThat(ALPHA.current(proposed).get("state").asString()).isEqualTo("invited");

        setLimit(ALPHA, ours, "{\"limitBits\":8}");
        propose(ours, WITHIN).expectProblem(409, "disclosure-limit");
        setLimit(ALPHA, ours, "{}");
        propose(ours, WITHIN).expect(201);
    }

    private static void compare(String ours, String theirs, Map<String, ?> terms) {
        JsonNode proposed = propose(ours, terms).expect(201);
        var answer = Map.of("invitation", invitation(proposed), "datasetId", theirs);
        BETA.ended(BETA.post("/invitations/accept", answer).expect(201), "succeeded");
        ALPHA.ended(proposed, "succeeded");
    }

    private static TestNode.Answer propose(String dataset, Map<String, ?> terms) {
        return ALPHA.post("/comparisons", Map.of("datasetId", dataset, "terms", terms));
    }

    private static JsonNode ledger(TestNode node, String dataset) {
        return node.get("/datasets/" + dataset + "/disclosures").expect(200);
    }

    private static void setLimit(TestNode node, String dataset, String body) {
        String path = "/api/v1/datasets/" + dataset + "/disclosure-limit";
        node.send("PUT", path, body, "Authorization", "Bearer " + node.token, "Content-Type", "application/json")
                .expect(200);
    }
}
