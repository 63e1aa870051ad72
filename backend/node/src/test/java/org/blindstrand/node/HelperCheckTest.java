package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Alpha invites a guest, and learns at once whether the link can work. */
class HelperCheckTest {
    @AfterEach
    void stopHelping() {
        setPolicy(ALPHA, "semi-honest", false);
        setPolicy(BETA, "semi-honest", false);
    }

    @Test
    void theHelperMustHelpAndTakeTheLevel() {
        Map<String, Object> helper = Map.of("url", BETA.url);
        setPolicy(BETA, "semi-honest", false);
        assertRefused(invite(helper, "semi-honest"), 403, "not-a-helper");

        setPolicy(BETA, "covert", true);
        assertThat(assertRefused(invite(helper, "semi-honest"), 422, "security-too-low"))
                .contains("below covert");
        JsonNode proposed = invite(helper, "covert").expect(201);
        ALPHA.cancel(proposed).expect(200);
        assertThat(LabUser.codes(proposed)).doesNotContain("helper-unchecked");
    }

    @Test
    void theHelperMustHaveTheNamedKeyAndNotOurs() {
        setPolicy(ALPHA, "semi-honest", true);
        setPolicy(BETA, "semi-honest", true);
        assertRefused(
                invite(Map.of("url", BETA.url, "fingerprint", "a".repeat(64)), "semi-honest"),
                422,
                "wrong-fingerprint");
        assertRefused(
                invite(Map.of("url", "http://localhost:" + ALPHA.url.getPort()), "semi-honest"), 422, "same-node");
    }

    @Test
    void aHelperOnAnEarlierReleaseMustUpgrade() throws Exception {
        ECKey key = new ECKeyGenerator(Curve.P_256).generate();
        var card = new JWSObject(
                new JWSHeader.Builder(JWSAlgorithm.ES256)
                        .type(new JOSEObjectType("blindstrand-card-1+json"))
                        .jwk(key.toPublicJWK())
                        .customParam("suite", 2)
                        .build(),
                new Payload("{}"));
        card.sign(new ECDSASigner(key));

        assertThat(assertRefused(inviteThrough("{\"card\":\"" + card.serialize() + "\"}"), 409, "partner-too-old"))
                .contains("must upgrade");
    }

    /** With the empty text, the server hangs up. */
    @ParameterizedTest
    @ValueSource(strings = {"", "<p>intranet</p>", "{\"card\":\"intranet\"}", "[\"intranet\"]"})
    void withoutAHelpersAnswerTheLinkComesWithAWarningThatQuotesNothing(String reply) throws IOException {
        JsonNode proposed = inviteThrough(reply).expect(201);

        assertThat(proposed.at("/findings/0/code").asString()).isEqualTo("helper-unchecked");
        assertThat(proposed.at("/findings/0/field").asString()).isEqualTo("helper.url");
        assertThat(proposed.at("/findings/0/text").asString())
                .contains(reply.isEmpty() ? "could not reach" : "not a Blindstrand node")
                .doesNotContain("intranet");
        ALPHA.cancel(proposed).expect(200);
    }

    private static TestNode.Answer inviteThrough(String reply) throws IOException {
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", exchange -> {
                    if (!reply.isEmpty()) {
                        exchange.sendResponseHeaders(200, 0);
                        exchange.getResponseBody().write(reply.getBytes(UTF_8));
                    }
                    exchange.close();
                });
        server.start();
        try {
            return invite(
                    Map.of("url", "http://127.0.0.1:" + server.getAddress().getPort()), "semi-honest");
        } finally {
            server.stop(0);
        }
    }

    private static String assertRefused(TestNode.Answer answer, int status, String code) {
        String detail = answer.expectProblem(status, code);
        assertThat(answer.expect(status).at("/findings/0/field").asString()).isEqualTo("helper.url");
        return detail;
    }

    private static TestNode.Answer invite(Map<String, Object> helper, String level) {
        return ALPHA.post(
                "/comparisons",
                Map.of("datasetId", ALPHA.upload("GATTACA"), "helper", helper, "terms", Map.of("security", level)));
    }

    private static void setPolicy(TestNode node, String lowest, boolean helps) {
        Visitor.operator(node)
                .call("PUT", "/policy", Map.of("lowestSecurity", lowest, "helpsGuests", helps))
                .expect(200);
    }
}
