package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.guests.GuestRetention;
import org.blindstrand.node.messages.Invitation;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Alpha is the lab or the first helper, and Beta the helper. */
class GuestsTest {
    private static final String OURS = "GATTACAGATTACAGATTACA";
    private static final String THEIRS = "GACTATAGATTACAGATTAC";

    @BeforeEach
    void help() {
        setHelping(ALPHA, true);
        setHelping(BETA, true);
    }

    @AfterAll
    static void stopHelping() {
        setHelping(ALPHA, false);
        setHelping(BETA, false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"semi-honest", "covert", "malicious"})
    void aLabAndAGuestBothGetTheResultAndTheHelperKeepsNothing(String level) throws Exception {
        JsonNode proposed = invite(Map.of("security", level));
        assertThat(proposed.has("invitation")).isFalse();
        assertThat(proposed.get("guestLink").asString()).startsWith(BETA.url + "/guest/#v=1&");
        ScriptedGuest guest = ScriptedGuest.following(proposed, BETA, THEIRS);
        guest.enter().expect(200);

        assertThat(guest.result()).containsExactly(3.0);
        JsonNode ended = ALPHA.ended(proposed, "succeeded");
        assertThat(ended.at("/result/pairs/0/value").asInt()).isEqualTo(3);
        assertThat(ended.get("hasReceipt").asBoolean()).isTrue();
        assertThat(guest.enter().expect(200).get("state").asString()).isEqualTo("succeeded");
        assertNothingIsKept();
    }

    @Test
    void racingCopiesOfAnEntryAllGetTheOneRun() throws Exception {
        ScriptedGuest guest = ScriptedGuest.following(invite(Map.of()), BETA, THEIRS);
        Map<String, ?> entry = guest.entry();
        var gate = new CyclicBarrier(4);
        Callable<Integer> enter = () -> {
            gate.await();
            return guest.visitor.call("PUT", "/guest/run", entry).response().statusCode();
        };

        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            assertThat(threads.invokeAll(Collections.nCopies(4, enter)))
                    .extracting(Future::resultNow)
                    .containsOnly(200);
        }

        assertThat(guest.result()).containsExactly(3.0);
    }

    @Test
    void twoGuestsCompareThroughTwoHelpers() throws Exception {
        JsonNode known = BETA.get("/partners").expect(200);
        ScriptedGuest first = proposingGuest(Map.of("reveal", Map.of("to", "proposer")));
        ScriptedGuest second = answer(first);
        second.enter().expect(200);

        assertThat(first.result()).containsExactly(3.0);
        assertThat(second.result()).isEmpty();
        assertThat(first.ended("succeeded").get("responderLengths").toString()).isEqualTo("[20]");
        assertThat(first.visitor
                        .get("/guest/run?briefing=true")
                        .expect(200)
                        .get("briefing")
                        .asString())
                .isEqualTo(first.briefingText);
        assertThat(BETA.get("/partners").expect(200).findValues("lastSeenAt"))
                .isEqualTo(known.findValues("lastSeenAt"));
        assertNothingIsKept();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aChangedShareFailsForEveryoneAndMarksNobody(int node) throws Exception {
        JsonNode proposed = invite(Map.of());
        ScriptedGuest guest = ScriptedGuest.following(proposed, BETA, THEIRS);
        guest.shares[node][33] ^= 1;
        guest.enter().expect(200);

        for (JsonNode failed : List.of(guest.ended("failed"), ALPHA.ended(proposed, "failed"))) {
            assertThat(failed.at("/error/code").asString()).isEqualTo("share-changed");
            assertThat(failed.has("result") || failed.has("maskedResult")).isFalse();
        }
        assertThat(ALPHA.get("/partners").expect(200).toString()).doesNotContain("cheatedAt");
        assertNothingIsKept();
    }

    /** A helper has the invitation, and could otherwise ask the lab about a sequence of its own. */
    @Test
    void whoeverLacksTheLinksSecretCannotAnswer() throws Exception {
        JsonNode proposed = invite(Map.of());
        ScriptedGuest helper = ScriptedGuest.following(proposed, BETA, THEIRS);
        helper.secret = ScriptedGuest.randomBytes(32);
        helper.enter().expectProblem(422, "share-refused");
        assertThat(ALPHA.current(proposed).get("state").asString()).isEqualTo("invited");
        BETA.accept(ScriptedGuest.fields(proposed).get("invitation"), THEIRS)
                .expectProblem(422, "invitation-for-guest");
        BETA.preview(proposed.get("guestLink").asString()).expectProblem(422, "invitation-for-guest");
        ALPHA.cancel(proposed).expect(200);

        ScriptedGuest first = proposingGuest(Map.of());
        ScriptedGuest stranger = answer(first);
        stranger.secret = ScriptedGuest.randomBytes(32);
        stranger.enter().expectProblem(422, "share-refused");
        first.visitor.call("DELETE", "/guest/run").expect(204);
        first.visitor.get("/guest/run").expectProblem(404, "not-found");
        assertNothingIsKept();
    }

    @Test
    void sharesForOtherTermsAreRefusedAndTheGuestMayDecline() throws Exception {
        JsonNode proposed = invite(Map.of());
        ScriptedGuest misled = ScriptedGuest.following(proposed, BETA, THEIRS);
        misled.briefingText = misled.briefingText.replace("edit-distance", "lcs");
        misled.enter().expectProblem(422, "share-refused");

        misled.visitor.call("POST", "/guest/decline", misled.subject).expect(204);
        ALPHA.ended(proposed, "declined");
    }

    /**
     * The first helper keeps both of a guest's envelopes, waits, and has the second run them against a new probe. With the
     * guest's expiry, the second still knows the ticket. With a later one, the envelope does not fit.
     */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aProposingGuestsEnvelopesServeOnce(boolean hasExpired) throws Exception {
        ScriptedGuest victim = proposingGuest(Map.of());
        ScriptedGuest partner = answer(victim);
        UUID first =
                Invitation.parse((String) partner.subject.get("invitation")).comparisonId();
        Map<String, Object> kept = ALPHA.db()
                .sql("select proposer_envelope, onward_envelope from guest_parts where comparison_id = ?")
                .param(first)
                .query()
                .singleRow();
        partner.enter().expect(200);
        victim.ended("succeeded");
        partner.ended("succeeded");
        ALPHA.db().sql("delete from comparisons where id = ?").param(first).update();
        BETA.db()
                .sql("update guest_parts set ended_at = now() - interval '30 days' where ended_at is not null")
                .update();
        if (hasExpired) {
            BETA.db()
                    .sql("update grants set expires_at = now() - interval '20 days' where owner_id = ?")
                    .param(Account.GUESTS)
                    .update();
        }
        BETA.bean(GuestRetention.class).forgetOldRuns();

        var replay =
                new ScriptedGuest(ALPHA, hasExpired ? subject(Map.of()) : victim.subject, BETA, victim.secret, OURS);
        ScriptedGuest probe = answer(replay);
        ALPHA.db()
                .sql(
                        "update guest_parts set proposer_envelope = :proposer_envelope, onward_envelope = :onward_envelope where onward_envelope is not null")
                .params(kept)
                .update();

        probe.enter().expectProblem(hasExpired ? 422 : 409, hasExpired ? "share-refused" : "invitation-used");
        replay.visitor.call("DELETE", "/guest/run").expect(204);
    }

    @Test
    void aGuestThatProposesMustChooseANearExpiry() {
        Visitor stranger = Visitor.stranger(ALPHA);
        Map<String, Object> subject = new HashMap<>(subject(Map.of()));
        for (int days : new int[] {-1, 31}) {
            subject.put("expiresAt", inDays(days));
            assertThat(stranger.call("POST", "/guest/briefing", subject).expectProblem(400, "invalid-request"))
                    .contains("clock");
        }
        subject.remove("expiresAt");
        assertThat(stranger.call("POST", "/guest/briefing", subject).expectProblem(400, "invalid-request"))
                .contains("must give");
    }

    @Test
    void oneNodeCannotBeBoth() {
        Visitor stranger = Visitor.stranger(ALPHA);
        stranger.call(
                        "POST",
                        "/guest/briefing",
                        Map.of("responderFingerprint", ALPHA.fingerprint(), "expiresAt", inDays(7)))
                .expectProblem(422, "same-node");
        propose(Map.of("helper", Map.of("url", ALPHA.url + "/guest/"))).expectProblem(422, "same-node");
        JsonNode unpinned = propose(Map.of("helper", Map.of("url", BETA.url))).expect(201);
        stranger.call(
                        "POST",
                        "/guest/briefing",
                        Map.of("invitation", ScriptedGuest.fields(unpinned).get("invitation")))
                .expectProblem(422, "same-node");
        ALPHA.cancel(unpinned).expect(200);
        propose(Map.of("helper", Map.of("url", ALPHA.url, "fingerprint", ALPHA.fingerprint())))
                .expectProblem(422, "same-node");
    }

    @Test
    void proposalsThatDoNotSuitAGuestAreRefused() {
        Map<String, Object> helper = Map.of("url", BETA.url);
        propose(Map.of("terms", Map.of("guests", "responder"))).expectProblem(400, "invalid-request");
        propose(Map.of("helper", helper, "terms", Map.of("guests", "both"))).expectProblem(400, "invalid-request");
        propose(Map.of("helper", helper, "shareNames", true)).expectProblem(400, "invalid-request");
        propose(Map.of("helper", Map.of("url", BETA.url, "pageUrl", "javascript:alert(1)")))
                .expectProblem(400, "invalid-request");
        Visitor.stranger(BETA)
                .call("POST", "/guest/briefing", Map.of("invitation", invitation(ALPHA.propose(OURS, Map.of()))))
                .expectProblem(422, "invitation-for-node");
    }

    @Test
    void aNodeHelpsOnlyWhenSwitchedOnAndWithinItsQuotas() throws Exception {
        ScriptedGuest large =
                new ScriptedGuest(ALPHA, subject(Map.of()), BETA, ScriptedGuest.randomBytes(32), "A".repeat(30_000));
        assertThat(large.enter().expectProblem(422, "comparison-too-large")).contains("this helper gives");

        ScriptedGuest guest = proposingGuest(Map.of());
        ALPHA.db().sql("""
                with granted as (
                    insert into grants (id, owner_id, role, terms, proposer_lengths, sealed_invitation, expires_at)
                    select gen_random_uuid(), ?, 'proposer', '{}', '{}', '', now() - interval '2 days' from generate_series(1, 40) returning *),
                copies as (
                    insert into comparisons (id, grant_id, owner_id, role, state, terms, share_names, proposer_lengths)
                    select id, id, owner_id, role, 'expired', terms, false, '{}' from granted returning id)
                insert into guest_parts (comparison_id, ticket_hash, address, ended_at) select id, uuid_send(id), '127.0.0.1', now() - interval '8 days' from copies""").param(Account.GUESTS).update();
        guest.enter().expectProblem(429, "guest-quota");
        ALPHA.bean(GuestRetention.class).forgetOldRuns();

        setHelping(ALPHA, false);
        guest.enter().expectProblem(403, "not-a-helper");
        guest.visitor.get("/guest/helper").expectProblem(403, "not-a-helper");
        setHelping(ALPHA, true);
        guest.enter().expect(200);
        guest.visitor.call("DELETE", "/guest/run").expect(204);
    }

    @Test
    void aNodeThatStopsHelpingServesThePageUntilItKeepsNoResult() throws Exception {
        ScriptedGuest guest = ScriptedGuest.following(invite(Map.of()), BETA, THEIRS);
        guest.enter().expect(200);
        guest.ended("succeeded");
        setHelping(BETA, false);

        assertThat(guest.visitor.send("GET", "/guest", "").header("Location")).endsWith("/guest/");
        assertThat(guest.visitor.send("GET", "/guest/", "").response().statusCode())
                .isNotEqualTo(403);
        assertThat(guest.result()).containsExactly(3.0);

        BETA.db()
                .sql("update guest_parts set ended_at = now() - interval '8 days'")
                .update();
        BETA.bean(GuestRetention.class).forgetOldRuns();
        guest.visitor.send("GET", "/guest/", "").expectProblem(403, "not-a-helper");
        assertThat(BETA.send("GET", "/guest/", "", "Accept", "text/html,*/*;q=0.8")
                        .response()
                        .body())
                .startsWith("This node does not help guests");
    }

    @Test
    void eachGuestMustAcknowledgeWeakTerms() throws Exception {
        ScriptedGuest first = proposingGuest(snps(Map.of("what", "within", "threshold", 0, "minSites", 9)));
        assertThat(first.enter().expectProblem(422, "weak-terms")).contains("A safe minimum is 10.");
        first.acknowledged = List.of("weak-terms");
        ScriptedGuest second = new ScriptedGuest(
                BETA,
                Map.of("invitation", invitation(first.enter().expect(200))),
                BETA,
                first.secret,
                "A" + "N".repeat(20));
        second.enter().expectProblem(422, "weak-terms");
        second.acknowledged = List.of("weak-terms");
        second.enter().expect(200);
        assertThat(second.result()).containsExactly(0.0);

        proposingGuest(snps(Map.of("what", "nearest"))).enter().expectProblem(422, "weak-terms");
    }

    @Test
    void byDefaultAGuestsRecordOfUnknownBasesIsNobodysNearest() throws Exception {
        ScriptedGuest guest =
                ScriptedGuest.following(invite(snps(Map.of("what", "nearest"))), BETA, "G" + "N".repeat(20));
        guest.enter().expect(200);

        assertThat(guest.result()).containsExactly(0.0);
    }

    @Test
    void anyPageMayCallTheGuestsRoutesAndNoOthers() {
        Visitor page = Visitor.stranger(BETA).with("Origin", "https://pages.example.org");
        assertThat(page.get("/guest/helper").header("Access-Control-Allow-Origin"))
                .isEqualTo("*");
        assertThat(page.get("/sign-in-options").header("Access-Control-Allow-Origin"))
                .isEmpty();
        Visitor.operator(BETA)
                .call("PATCH", "/accounts/" + Account.GUESTS, Map.of("disabled", false))
                .expectProblem(404, "not-found");
    }

    private static void assertNothingIsKept() {
        for (TestNode node : List.of(ALPHA, BETA)) {
            await().until(() -> node.db()
                            .sql(
                                    "select count(*) from guest_parts join grants on id = comparison_id where num_nonnulls(proposer_envelope, responder_envelope, onward_envelope, sealed_link) > 0")
                            .query(Long.class)
                            .single()
                    == 0);
            assertThat(node.db()
                            .sql("select count(sealed_result) from comparisons where owner_id = ?")
                            .param(Account.GUESTS)
                            .query(Long.class)
                            .single())
                    .isZero();
        }
    }

    private static Map<String, Object> snps(Map<String, Object> reveal) {
        return Map.of("metric", "snp-distance", "reveal", reveal);
    }

    private static JsonNode invite(Map<String, Object> terms) {
        return propose(Map.of("terms", terms, "helper", Map.of("url", BETA.url, "fingerprint", BETA.fingerprint())))
                .expect(201);
    }

    private static TestNode.Answer propose(Map<String, Object> fields) {
        Map<String, Object> proposal = new HashMap<>(fields);
        proposal.put("datasetId", ALPHA.upload(OURS));
        return ALPHA.post("/comparisons", proposal);
    }

    private static Map<String, Object> subject(Map<String, Object> terms) {
        return Map.of("terms", terms, "responderFingerprint", BETA.fingerprint(), "expiresAt", inDays(7));
    }

    private static String inDays(int days) {
        return Instant.now().plus(Duration.ofDays(days)).toString();
    }

    private static ScriptedGuest proposingGuest(Map<String, Object> terms) {
        return new ScriptedGuest(ALPHA, subject(terms), BETA, ScriptedGuest.randomBytes(32), OURS);
    }

    private static ScriptedGuest answer(ScriptedGuest first) throws Exception {
        return new ScriptedGuest(
                BETA, Map.of("invitation", invitation(first.enter().expect(200))), BETA, first.secret, THEIRS);
    }

    static void setHelping(TestNode node, boolean helps) {
        Visitor.operator(node)
                .call("PUT", "/policy", Map.of("lowestSecurity", "semi-honest", "helpsGuests", helps))
                .expect(200);
    }
}
