package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerDialer;
import org.blindstrand.node.messages.Cause;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Each refusal comes before any gate: the comparison stays as it was, and the connection ends after the code. */
class PeerRefusalTest {
    private static final Request.Accept ACCEPT =
            Acceptances.of(Terms.parse(Map.of("maxLength", 10)), List.of(4), List.of(4));

    private final JsonNode proposed = ALPHA.propose("ACGT", Map.of("maxLength", 10));
    private final Invitation real;

    PeerRefusalTest() throws IOException {
        real = Invitation.parse(invitation(proposed));
    }

    @Test
    void wrongFingerprint() {
        var forged = new Invitation(
                real.address(),
                real.comparisonId(),
                Fingerprint.parse(BETA.fingerprint()),
                real.secret(),
                real.offerHash(),
                real.expiresAt());

        BETA.accept(forged.reveal(), "ACGT").expectProblem(422, "wrong-fingerprint");

        assertThat(ALPHA.current(proposed)).isEqualTo(proposed);
    }

    @Test
    void wrongSecretLooksLikeAnUnknownComparison() throws IOException {
        assertRefused(
                new Request(real.comparisonId(), "0".repeat(32), real.offerHash(), ACCEPT), Refusal.INVITATION_UNKNOWN);
        assertRefused(
                new Request(UUID.randomUUID(), real.secret(), real.offerHash(), ACCEPT), Refusal.INVITATION_UNKNOWN);
        assertThat(ALPHA.current(proposed)).isEqualTo(proposed);
    }

    @Test
    void usedSecret() throws IOException {
        BETA.accept(real.reveal(), "ACGT").expect(201);
        JsonNode ended = ALPHA.ended(proposed, "succeeded");

        assertRefused(Request.of(real, ACCEPT), Refusal.INVITATION_USED);
        assertRefused(Request.of(real, new Request.Decline("Beta lab")), Refusal.INVITATION_USED);
        assertThat(ALPHA.current(proposed)).isEqualTo(ended);
    }

    @Test
    void expiredSecret() throws IOException {
        JsonNode brief = ALPHA.post("/comparisons", Map.of("datasetId", ALPHA.upload("ACGT"), "expiresInSeconds", 60))
                .expect(201);
        BETA.preview(invitation(brief)).expect(200);

        TestClock.advance(Duration.ofSeconds(60));
        ALPHA.ended(brief, "expired");

        BETA.preview(invitation(brief)).expectProblem(410, "invitation-expired");
        assertRefused(Request.of(Invitation.parse(invitation(brief)), ACCEPT), Refusal.INVITATION_EXPIRED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"terms = replace(terms, '\"both\"', '\"proposer\"')", "proposer_lengths = '{5}'"})
    void offerChangedAfterThePreview(String change) throws IOException {
        BETA.preview(real.reveal()).expect(200);
        ALPHA.db()
                .sql("update grants set " + change + " where id = ?")
                .param(real.comparisonId())
                .update();

        BETA.accept(real.reveal(), "ACGT").expectProblem(409, "terms-changed");
        assertRefused(Request.of(real, ACCEPT), Refusal.TERMS_CHANGED);
    }

    @Test
    void anotherKeyThanTheInvitedOne() {
        String invitation = invitation(ALPHA.post(
                        "/comparisons",
                        Map.of("datasetId", ALPHA.upload("ACGT"), "responderFingerprint", BETA.fingerprint()))
                .expect(201));

        ALPHA.preview(invitation).expectProblem(422, "invitation-not-for-you");
        BETA.preview(invitation).expect(200);
    }

    @Test
    void lengthsThatTheTermsForbid() throws IOException {
        assertRefused(
                Request.of(real, new Request.Accept("Beta lab", List.of(11), ACCEPT.plan())), Refusal.DATASET_UNFIT);
        assertRefused(
                Request.of(real, new Request.Accept("Beta lab", List.of(4, 4), ACCEPT.plan())), Refusal.DATASET_UNFIT);
        assertThat(ALPHA.current(proposed).get("state").asString()).isEqualTo("invited");
        assertThat(ALPHA.current(proposed).get("findings").findValuesAsString("code"))
                .filteredOn("answer-refused"::equals)
                .hasSize(2);
    }

    @Test
    void onlyThePartnerCanStartOrEndARun() throws IOException {
        assertRefused(Request.of(real, new Request.End(Cause.CANCELLED)), Refusal.INVITATION_NOT_FOR_YOU);
        assertRefused(Request.of(real, new Request.Compute(0)), Refusal.INVITATION_NOT_FOR_YOU);
        assertThat(ALPHA.current(proposed)).isEqualTo(proposed);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "0, 1"})
    void anotherProtocolVersion(int conversationAhead, int engineAhead) throws IOException {
        String request = JSON.writeValueAsString(Request.of(real, ACCEPT));
        assertFrameRefused(1 + conversationAhead, 1 + engineAhead, request.length(), request, Refusal.PROTOCOL_VERSION);
    }

    @Test
    void oversizedOrMalformedMessages() throws IOException {
        assertFrameRefused(1, 1, Integer.MAX_VALUE, "", Refusal.PROTOCOL_ERROR);
        String good = JSON.writeValueAsString(Request.of(real, ACCEPT));
        for (String bad : List.of(
                "null",
                "{}",
                "[",
                good.replace("Beta lab", "two\\nlines"),
                good.replace("Beta lab", "x".repeat(201)),
                good.replace("[4]", "[-4]"))) {
            assertFrameRefused(1, 1, bad.length(), bad, Refusal.PROTOCOL_ERROR);
        }
    }

    @Test
    void aPeerCannotKeepTheProposerPlanning() throws IOException {
        for (int attempt = 0; attempt < 20; attempt++) {
            assertRefused(
                    Request.of(real, new Request.Accept("Beta lab", List.of(11), ACCEPT.plan())),
                    Refusal.DATASET_UNFIT);
        }
        assertRefused(Request.of(real, ACCEPT), Refusal.PARTNER_CANNOT_RUN);
    }

    private void assertFrameRefused(int version, int engineVersion, int length, String body, Refusal expected)
            throws IOException {
        try (PeerConnection connection = dial()) {
            connection.write(ByteBuffer.allocate(8 + body.length())
                    .putShort((short) version)
                    .putShort((short) engineVersion)
                    .putInt(length)
                    .put(body.getBytes(US_ASCII))
                    .flip());
            assertOnlyAnswer(connection, expected);
        }
        assertThat(ALPHA.current(proposed)).isEqualTo(proposed);
    }

    private void assertRefused(Request request, Refusal expected) throws IOException {
        try (PeerConnection connection = dial()) {
            Wire.write(connection, request);
            assertOnlyAnswer(connection, expected);
        }
    }

    private static void assertOnlyAnswer(PeerConnection connection, Refusal expected) throws IOException {
        assertThat(Wire.read(connection, Reply.class)).isEqualTo(new Reply.Refused(expected));
        assertThat(connection.read(ByteBuffer.allocate(1))).isEqualTo(-1);
    }

    private PeerConnection dial() throws IOException {
        return BETA.bean(PeerDialer.class).dial(real.address(), real.proposer());
    }
}
