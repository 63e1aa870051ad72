package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.Joined.PLENTY;
import static org.blindstrand.node.Joined.VERDICTS;
import static org.blindstrand.node.LabUser.notices;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.time.Duration;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerDialer;
import org.blindstrand.node.messages.Bitmap;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What a standing agreement does not let anybody do. */
@Tag("slow")
class AgreementRefusalsTest {
    private static final String TWO = ">h0\nAAAAAAAA\n>h1\nCCCCCCCC\n";

    @Test
    void anotherKeyIsRefusedEvenWithTheSecret() throws IOException {
        Joined both = Joined.of(TWO, VERDICTS, PLENTY);
        Invitation invitation = Invitation.parse(both.invitation());

        ALPHA.post("/agreements/join", Map.of("invitation", both.invitation()))
                .expectProblem(422, "invitation-not-for-you");
        for (Request.Action action : List.of(query(0, 2), new Request.ReadAgreement(), new Request.Leave())) {
            assertThat(ask(ALPHA, invitation, Request.of(invitation, action)))
                    .isEqualTo(new Reply.Refused(Refusal.INVITATION_NOT_FOR_YOU));
        }
        assertThat(both.atHolder().get("state").asString()).isEqualTo("active");
    }

    @Test
    void thePartnerNeedsTheSecretAndTheAgreedTerms() throws IOException {
        Invitation real = Invitation.parse(Joined.of(TWO, VERDICTS, PLENTY).invitation());
        String otherTerms = Invitation.hashOfAgreement(
                Terms.parse(Map.of("metric", "hamming")).canonical());

        assertThat(ask(BETA, real, new Request(real.comparisonId(), "0".repeat(32), real.offerHash(), query(0, 2))))
                .isEqualTo(new Reply.Refused(Refusal.INVITATION_UNKNOWN));
        assertThat(ask(BETA, real, new Request(real.comparisonId(), real.secret(), otherTerms, query(0, 2))))
                .isEqualTo(new Reply.Refused(Refusal.TERMS_CHANGED));
        assertThat(ask(BETA, real, Request.of(real, query(0, 3)))).isEqualTo(new Reply.Refused(Refusal.PROTOCOL_ERROR));
    }

    @Test
    void aHolderCannotChangeTheTermsThatWereJoined() {
        Joined both = Joined.of(TWO, VERDICTS, PLENTY);
        ALPHA.db()
                .sql("update grants set terms = ? where id = ?::uuid")
                .params(Terms.parse(Map.of("metric", "hamming")).canonical(), both.held())
                .update();

        both.queryOnce(BETA.upload("AAAAAAAA")).expectProblem(409, "terms-changed");
    }

    @Test
    void theNearestOfAChosenFewAreRefused() throws IOException {
        Invitation invitation =
                Invitation.parse(Joined.of(TWO + ">h2\nGGGGGGGG", Map.of("reveal", Map.of("what", "nearest")), PLENTY)
                        .invitation());

        assertThat(ask(BETA, invitation, Request.of(invitation, query(1, 3))))
                .isEqualTo(new Reply.Refused(Refusal.PARTNER_BUSY));
    }

    @Test
    void aQueryThatNeverBeganIsRefundedAndCannotBeReplayed() throws IOException {
        Joined both = Joined.of(TWO, VERDICTS, PLENTY);
        Invitation invitation = Invitation.parse(both.invitation());
        Request request = Request.of(invitation, query(0, 2));

        assertThat(ask(BETA, invitation, request)).isEqualTo(new Reply.Ok());
        assertThat(ask(BETA, invitation, request)).isEqualTo(new Reply.Refused(Refusal.INVITATION_USED));
        assertThat(both.atHolder().get("spentBits").asInt()).isEqualTo(2);
        ALPHA.db()
                .sql("update comparisons set heard_at = now() - interval '3 minutes' where agreement_id = ?::uuid")
                .param(both.held())
                .update();
        assertThat(ALPHA.bean(Comparisons.class).abandoned(Duration.ofMinutes(2), Duration.ofDays(1)))
                .isNotEmpty();
        assertThat(both.holderDoes("pause").expect(200).get("spentBits").asInt())
                .isZero();
    }

    @Test
    void theHolderIsWarnedBeforeTheLimitRefusesAndCanRaiseIt() {
        Joined both = Joined.of(TWO, VERDICTS, 5);
        String own = BETA.upload("AAAAAAAA");
        BETA.ended(both.queryOnce(own).expect(201), "succeeded");
        assertThat(notices(both.atHolder())).noneMatch(notice -> notice.contains("limit is near"));
        BETA.ended(both.queryOnce(own).expect(201), "succeeded");
        assertThat(notices(both.atHolder()).getFirst())
                .startsWith("Warning: The limit is near. Queries have used 4 of 5 bits");

        long ledger = LabUser.operator(BETA).spent(own);
        assertThat(both.queryOnce(own).expectProblem(409, "agreement-limit"))
                .contains("reveal 2 bits", "used 4", "limit is 5");
        assertThat(LabUser.operator(BETA).spent(own)).isEqualTo(ledger);
        Visitor.operator(BETA)
                .call("PATCH", "/agreements/" + both.joined(), Map.of("limitBits", 6))
                .expectProblem(400, "invalid-request");
        both.change(Map.of("limitBits", 6)).expect(200);
        BETA.ended(both.queryOnce(own).expect(201), "succeeded");
    }

    @Test
    void anAgreementNeedsAKeyAndNoLimitInBits() {
        Map<String, ?> offer = Map.of("datasetId", ALPHA.upload(TWO), "terms", VERDICTS);

        assertThat(ALPHA.post("/agreements", Joined.with(offer, Map.of("partnerFingerprint", BETA.fingerprint())))
                        .expect(201)
                        .has("limitBits"))
                .isFalse();
        assertThat(ALPHA.post("/agreements", Joined.with(offer, Map.of("limitBits", 9)))
                        .expectProblem(400, "invalid-request"))
                .contains("partnerFingerprint");
    }

    @Test
    void theDatasetsOwnLimitHoldsTooAndStaysTheHoldersBusiness() {
        Joined both = Joined.of(LabUser.fasta(LabUser.freshBases(8), LabUser.freshBases(8)), VERDICTS, PLENTY);
        LabUser.operator(ALPHA).setLimit(both.dataset(), 1);

        assertThat(both.queryOnce(BETA.upload("AAAAAAAA")).expectProblem(409, "partner-cannot-run"))
                .doesNotContain("bits");
        assertThat(notices(both.atHolder()).getFirst()).contains("refused a query", "its limit is 1");
        assertThat(both.atHolder().get("spentBits").asInt()).isZero();
    }

    @Test
    void eitherSidePausesAndOnlyThatSideResumes() {
        Joined both = Joined.of(TWO, VERDICTS, PLENTY);
        String own = BETA.upload("AAAAAAAA");

        both.querierDoes("pause").expect(200);
        both.queryOnce(own).expectProblem(409, "agreement-paused");
        both.holderDoes("pause").expect(200);
        both.querierDoes("resume").expect(200);
        assertThat(both.queryNew(own).at("/error/code").asString()).isEqualTo("agreement-paused");
        assertThat(both.atQuerier().get("stoppedByPartner").asBoolean()).isTrue();
        both.holderDoes("resume").expect(200);
        assertThat(both.queryNew(own).get("state").asString()).isEqualTo("succeeded");
    }

    @Test
    void aPausedAgreementRefusesAQuerierThatDoesNotAskFirst() throws IOException {
        Joined both = Joined.of(TWO, VERDICTS, PLENTY);
        Invitation invitation = Invitation.parse(both.invitation());
        both.holderDoes("pause").expect(200);

        assertThat(ask(BETA, invitation, Request.of(invitation, query(0, 2))))
                .isEqualTo(new Reply.Refused(Refusal.AGREEMENT_PAUSED));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRevocationStopsWhatIsRunningAndReachesTheOtherSide(boolean byHolder) {
        Joined both = Joined.of(
                ALPHA,
                BETA,
                TwoLabs.bases(1, 40_000),
                Map.of("band", "off", "method", "garbling"),
                PLENTY,
                Joined.DESPITE_WEAK_TERMS);
        String own = BETA.upload(TwoLabs.bases(2, 40_000));
        JsonNode running = both.queryOnce(own).expect(201);

        (byHolder ? both.holderDoes("revoke") : both.querierDoes("revoke")).expect(200);

        BETA.ended(running, "cancelled");
        both.queryOnce(own).expectProblem(410, "agreement-revoked");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> both.atHolder().get("state").asString().equals("revoked"));
        assertThat(both.atQuerier().get("stoppedByPartner").asBoolean()).isEqualTo(byHolder);
        both.holderDoes("resume").expectProblem(410, "agreement-revoked");
    }

    @Test
    void anExpiredAgreementRefusesUntilItIsExtended() {
        Joined both = Joined.of(TWO, VERDICTS, PLENTY);
        String own = BETA.upload("AAAAAAAA");
        both.change(Map.of(
                        "expiresAt", TestClock.CLOCK.instant().plusSeconds(30).toString()))
                .expect(200);
        TestClock.advance(Duration.ofSeconds(31));

        both.queryOnce(own).expectProblem(410, "agreement-expired");
        both.change(Map.of(
                        "expiresAt",
                        TestClock.CLOCK.instant().plus(Duration.ofDays(1)).toString()))
                .expect(200);
        BETA.ended(both.queryOnce(own).expect(201), "succeeded");
    }

    @Test
    void aDisabledAccountsAgreementIsPaused() {
        String name = "leaver-" + UUID.randomUUID();
        var member = new LabUser(Visitor.invited(ALPHA, name, "member"));
        JsonNode offered = member.visitor()
                .call(
                        "POST",
                        "/agreements",
                        Map.of(
                                "datasetId",
                                member.upload(TWO),
                                "terms",
                                VERDICTS,
                                "partnerFingerprint",
                                BETA.fingerprint(),
                                "limitBits",
                                PLENTY))
                .expect(201);
        String joined = id(BETA.post("/agreements/join", Map.of("invitation", invitation(offered)))
                .expect(201));
        Visitor admin = Visitor.operator(ALPHA);
        admin.call("PATCH", admin.account(name), Map.of("disabled", true)).expect(200);

        BETA.post("/agreements/" + joined + "/queries", Map.of("datasetId", BETA.upload("AAAA")))
                .expectProblem(409, "agreement-paused");
    }

    @Test
    void theTwoKindsOfInvitationAreToldApart() {
        BETA.preview(Joined.of(TWO, VERDICTS, PLENTY).invitation()).expectProblem(422, "invitation-for-agreement");
        BETA.post("/agreements/join", Map.of("invitation", invitation(ALPHA.propose("ACGT", Map.of()))))
                .expectProblem(422, "invitation-for-comparison");
    }

    private static Request.Query query(int from, int to) {
        return new Request.Query(
                UUID.randomUUID(),
                from,
                to,
                Bitmap.of(new BitSet()),
                Acceptances.of(
                        Terms.parse(VERDICTS).with("maxRecords", 100_000),
                        Collections.nCopies(to - from, 8),
                        List.of(8)));
    }

    private static Reply ask(TestNode caller, Invitation invitation, Request request) throws IOException {
        try (PeerConnection connection =
                caller.bean(PeerDialer.class).dial(invitation.address(), invitation.proposer())) {
            return Wire.ask(connection, request, Reply.class);
        }
    }
}
