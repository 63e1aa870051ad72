package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerDialer;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import tools.jackson.databind.JsonNode;

/** It has a node of its own, as confirming or distrusting a key binds a whole node. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
class InboxTest {
    private static TestNode gamma;

    @BeforeAll
    static void start() {
        gamma = new TestNode("Gamma lab", TwoLabs.ROOT.resolve("inbox"), Map.of());
    }

    @AfterAll
    static void stop() {
        gamma.close();
    }

    @Test
    @Order(1)
    void aKnownKeyMustBeConfirmedBeforeItCanDeliver() {
        gamma.ended(gamma.accept(addressed(), "ACGA").expect(201), "succeeded");
        String invitation = addressed();

        assertThat(deliver(Map.of("invitation", invitation)).expectProblem(400, "invalid-request"))
                .contains("`address`");
        deliver(Map.of("invitation", invitation, "address", BETA.url)).expectProblem(422, "wrong-fingerprint");
        deliver(Map.of("invitation", invitation, "address", gamma.url)).expectProblem(409, "delivery-refused");
        assertThat(gamma.db().sql("select from inbox").query().listOfRows()).isEmpty();
        gamma.post("/partners/" + ALPHA.fingerprint() + "/confirm", Map.of()).expect(200);
    }

    @Test
    @Order(2)
    void aDeliveredInvitationWaitsUntilItIsAnswered() throws IOException {
        var posted = new CompletableFuture<String>();
        HttpServer hook =
                HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", exchange -> {
                    posted.complete(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
                    exchange.sendResponseHeaders(204, -1);
                });
        hook.start();
        gamma.post(
                        "/webhooks",
                        Map.of(
                                "url",
                                "http://127.0.0.1:" + hook.getAddress().getPort(),
                                "events",
                                List.of("invitation.waiting")))
                .expect(201);
        String invitation = addressed();
        deliver(Map.of("invitation", invitation)).expect(204);
        deliver(Map.of("invitation", invitation)).expect(204);

        assertThat(posted)
                .succeedsWithin(Duration.ofMinutes(1))
                .asString()
                .contains(id(inbox().get(0)))
                .doesNotContain("blindstrand1_");
        hook.stop(0);
        assertThat(inbox())
                .singleElement()
                .satisfies(item -> assertThat(item.at("/sender/name").asString() + item.get("isAgreement"))
                        .isEqualTo("Alpha labfalse"));
        Visitor stranger = LabUser.newMember(gamma).visitor();
        assertThat(stranger.get("/inbox").expect(200).get("items")).isEmpty();
        stranger.call("DELETE", "/inbox/" + id(inbox().get(0))).expectProblem(404, "not-found");
        gamma.ended(gamma.accept(invitation(inbox().get(0)), "ACGA").expect(201), "succeeded");
        assertThat(inbox()).isEmpty();

        JsonNode offered = ALPHA.post(
                        "/agreements",
                        Map.of(
                                "datasetId",
                                ALPHA.upload("ACGT"),
                                "partnerFingerprint",
                                gamma.fingerprint(),
                                "terms",
                                Joined.VERDICTS))
                .expect(201);
        deliver(Map.of("invitation", invitation(offered))).expect(204);
        assertThat(inbox().at("/0/isAgreement").asBoolean()).isTrue();
        gamma.post("/agreements/join", Map.of("invitation", invitation(inbox().get(0))))
                .expect(201);
        assertThat(inbox()).isEmpty();
    }

    @Test
    @Order(3)
    void aPartnerCannotPassOnAnotherLabsInvitation() throws IOException {
        // An unconfirmed sender is refused anyway, and a mutant runs this test alone.
        gamma.ended(gamma.accept(addressed(), "ACGA").expect(201), "succeeded");
        gamma.post("/partners/" + ALPHA.fingerprint() + "/confirm", Map.of()).expect(200);
        Invitation foreign = Invitation.parse(invitation(BETA.propose("ACGT", Map.of())));

        try (PeerConnection connection =
                ALPHA.bean(PeerDialer.class).dial(gamma.url, Fingerprint.parse(gamma.fingerprint()))) {
            assertThat(Wire.ask(
                            connection, Request.of(foreign, new Request.Deliver(foreign.reveal(), false)), Reply.class))
                    .isEqualTo(new Reply.Refused(Refusal.DELIVERY_REFUSED));
        }
        deliver(Map.of("invitation", foreign.reveal())).expectProblem(404, "not-found");
        assertThat(deliver(Map.of("invitation", invitation(ALPHA.propose("ACGT", Map.of()))))
                        .expectProblem(400, "invalid-request"))
                .contains("one lab's key");
    }

    @Test
    @Order(4)
    void distrustEmptiesTheInboxAndClosesIt() {
        deliver(Map.of("invitation", addressed())).expect(204);
        deliver(Map.of("invitation", addressed())).expect(204);
        Visitor.operator(gamma).call("DELETE", "/inbox/" + id(inbox().get(0))).expect(204);
        assertThat(inbox()).hasSize(1);
        gamma.post("/partners/" + ALPHA.fingerprint() + "/distrust", Map.of()).expect(204);

        assertThat(inbox()).isEmpty();
        deliver(Map.of("invitation", addressed())).expectProblem(409, "delivery-refused");
    }

    private static String addressed() {
        return invitation(ALPHA.post(
                        "/comparisons",
                        Map.of("datasetId", ALPHA.upload("ACGT"), "responderFingerprint", gamma.fingerprint()))
                .expect(201));
    }

    private static TestNode.Answer deliver(Map<String, ?> body) {
        return ALPHA.post("/deliveries", body);
    }

    private static JsonNode inbox() {
        return gamma.get("/inbox").expect(200).get("items");
    }
}
