package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerDialer;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.RecordNames;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A side that is due no result must not be able to find it out from how, or how soon, the other side answers. */
@ExtendWith(OutputCaptureExtension.class)
class HiddenResultTest {
    private static final String SALT = "ab".repeat(32);

    /** The distance is 1. A right guess and a wrong one are refused by the same check, and neither gets a second call. */
    @ParameterizedTest
    @CsvSource({
        "responder, 1, not signed by exactly those who were due it",
        "responder, 2, not signed by exactly those who were due it",
        "both, 2, not the one that the proposer signed"
    })
    void aProposerThatSignsAGuessIsRefusedOnce(String due, int guess, String cause, CapturedOutput log)
            throws Exception {
        var calls = new AtomicInteger();
        try (var prober =
                new DishonestProposer(Map.of("reveal", Map.of("to", due)), DishonestProposer::followTheProtocol)) {
            prober.conclusion = (self, connection) -> {
                calls.incrementAndGet();
                signFor(guess, self, connection);
            };
            JsonNode accepted =
                    BETA.accept(prober.invitation.reveal(), "ACGTACGA").expect(201);

            JsonNode ended = BETA.ended(accepted, "succeeded");
            assertThat(calls).hasValue(1);
            assertThat(ended.at("/result/pairs/0/value").asInt()).isEqualTo(1);
            assertThat(ended.get("hasReceipt").asBoolean()).isFalse();
            assertThat(log.getAll()).containsPattern(id(accepted) + " has no receipt: .*" + cause);
        }
    }

    /** A partner may call as often as it likes, so it could time even the reading of a result. This one cannot be read. */
    @Test
    void noCallOfThePartnerReadsTheResult() throws IOException {
        JsonNode proposed = ALPHA.propose("ACGT", Map.of("reveal", Map.of("to", "proposer")));
        JsonNode accepted = BETA.accept(invitation(proposed), "ACGA").expect(201);
        ALPHA.ended(proposed, "succeeded");
        BETA.ended(accepted, "succeeded");
        JsonNode signatures = BETA.get("/comparisons/" + id(accepted) + "/receipt")
                .expect(200)
                .get("signatures");
        Invitation invitation = Invitation.parse(invitation(proposed));
        UUID id = invitation.comparisonId();
        ALPHA.db()
                .sql("update comparisons set sealed_result = 'damaged', sealed_signatures = 'damaged' where id = ?")
                .param(id)
                .update();

        try (PeerConnection enquiry = dial(invitation);
                PeerConnection conclusion = dial(invitation)) {
            Wire.ask(enquiry, Request.of(invitation, new Request.Enquire()), Reply.Queued.class);
            Wire.ask(conclusion, Request.of(invitation, new Request.Conclude()), Reply.Ok.class);
            Wire.write(conclusion, JSON.treeToValue(signatures.get(1), Map.class));

            assertThat(Wire.read(conclusion, JsonNode.class)).isEqualTo(signatures.get(0));
        } finally {
            ALPHA.db().sql("delete from comparisons where id = ?").param(id).update();
        }
    }

    /** The partner can see when the row is written, so the row must not grow with the number of yeses. */
    @Test
    void yesesThatThePartnerIsNotDueAreStoredBeforeTheComparisonEnds() {
        JsonNode proposed =
                ALPHA.propose("ACGT", Map.of("reveal", Map.of("what", "within", "threshold", 1, "to", "proposer")));
        BETA.accept(invitation(proposed), "ACGA").expect(201);

        assertThat(ALPHA.ended(proposed, "succeeded")
                        .at("/result/pairs/0/within")
                        .asBoolean())
                .isTrue();
        assertThat(ALPHA.db()
                        .sql(
                                "select sealed_result is null and sealed_signatures is not null from comparisons where id = ?::uuid")
                        .param(id(proposed))
                        .query(Boolean.class)
                        .single())
                .isTrue();
    }

    private static void signFor(int guess, DishonestProposer self, PeerConnection connection) throws IOException {
        String theirs = Wire.read(connection, JsonNode.class).get("jws").asString();
        var statement = (ObjectNode) JSON.readTree(Base64.getUrlDecoder().decode(theirs.split("\\.", -1)[1]));
        statement.put("signer", "proposer").put("resultCommitment", commitmentTo(guess));
        String jws = self.identity.sign("blindstrand-receipt-1+json", statement.toString());
        Wire.write(connection, Map.of("role", "proposer", "jws", jws, "salt", SALT));
        RecordNames.receive(connection, 1);
        RecordNames.send(connection, List.of());
    }

    private static String commitmentTo(int distance) {
        try {
            Mac hmac = Mac.getInstance("HmacSHA256");
            hmac.init(new SecretKeySpec(HexFormat.of().parseHex(SALT), "HmacSHA256"));
            return HexFormat.of().formatHex(hmac.doFinal(("0,0," + distance + ",,\n").getBytes(US_ASCII)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static PeerConnection dial(Invitation invitation) throws IOException {
        return BETA.bean(PeerDialer.class).dial(invitation.address(), invitation.proposer());
    }
}
