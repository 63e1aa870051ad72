package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.Joined.VERDICTS;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class WebhooksTest {
    private record Post(String path, String id, String timestamp, String signature, String body) {
        JsonNode json() {
            return JSON.readTree(body);
        }
    }

    private final List<Post> posts = new CopyOnWriteArrayList<>();
    private final Queue<Integer> statuses = new ConcurrentLinkedQueue<>();
    private final LabUser user = LabUser.newMember(ALPHA);
    private HttpServer server;

    @BeforeEach
    void listen() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", exchange -> {
            var headers = exchange.getRequestHeaders();
            posts.add(new Post(
                    exchange.getRequestURI().toString(),
                    headers.getFirst("webhook-id"),
                    headers.getFirst("webhook-timestamp"),
                    headers.getFirst("webhook-signature"),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            exchange.getResponseHeaders().add("Location", "/elsewhere");
            int status = Objects.requireNonNullElse(statuses.poll(), 204);
            if (status == 503) {
                exchange.getResponseHeaders().add("Retry-After", "3600");
            }
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        });
        server.start();
    }

    @AfterEach
    void stop() {
        webhooks()
                .forEach(webhook -> user.visitor()
                        .call("DELETE", "/webhooks/" + id(webhook))
                        .expect(204));
        server.stop(0);
    }

    @Test
    void aPostIsSignedFollowsNoRedirectAndComesAgainUntilItIsTaken() throws Exception {
        statuses.addAll(List.of(307, 500));
        String secret = add(Map.of("events", List.of("comparison.ended")))
                .expect(201)
                .get("secret")
                .asString();
        user.compareWithBeta(user.upload(">secret-name\nACGT"), Map.of(), "ACGA");

        await().atMost(Duration.ofMinutes(1))
                .until(() -> posts.size() == 3 && !webhooks().get(0).has("lastFailure"));
        assertThat(posts).extracting(Post::id).containsOnly(posts.getFirst().id());
        for (Post post : posts) {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(Base64.getDecoder().decode(secret.replace("whsec_", "")), "HmacSHA256"));
            byte[] expected = mac.doFinal((post.id() + "." + post.timestamp() + "." + post.body()).getBytes(UTF_8));
            assertThat(post.signature()).isEqualTo("v1," + Base64.getEncoder().encodeToString(expected));
            assertThat(post.path()).isEqualTo("/hook?team=7");
            assertThat(post.json().get("data").propertyNames()).containsExactly("comparisonId", "state");
        }
        assertThat(webhooks().toString()).doesNotContain(secret);
    }

    @Test
    void aReceiverThatIsGoneGetsNothingMore() {
        statuses.add(410);
        add(Map.of("events", List.of("comparison.ended"))).expect(201);
        endAComparison();
        awaitNoTask("true");
        endAComparison();
        awaitNoTask("true");

        assertThat(posts).hasSize(1);
        assertThat(webhooks().at("/0/lastFailure").asString()).contains("410", "nothing more");
    }

    @Test
    void retryAfterHoldsBackEveryEventAndLosesNone() {
        statuses.add(503);
        String webhook = id(add(Map.of("events", List.of("comparison.ended"))).expect(201));
        endAComparison();
        await().atMost(Duration.ofMinutes(1)).until(() -> webhooks().get(0).has("lastFailure"));
        endAComparison();
        awaitNoTask("last_success is null"); // Each has had its turn.
        assertThat(posts).hasSize(1);

        ALPHA.db()
                .sql("update webhooks set paused_until = paused_until - interval '1 hour' where id = ?::uuid")
                .param(webhook)
                .update();
        awaitNoTask("true");
        assertThat(posts).hasSize(3);
        assertThat(posts.subList(1, 3)).extracting(Post::id).doesNotHaveDuplicates();
    }

    private void endAComparison() {
        String proposed = id(user.propose(user.upload("ACGT"), Map.of()).expect(201));
        user.visitor().call("POST", "/comparisons/" + proposed + "/cancel").expect(200);
    }

    private static void awaitNoTask(String condition) {
        await().atMost(Duration.ofMinutes(1))
                .until(() -> ALPHA.db()
                        .sql("select from background_tasks where task_name = 'webhook' and " + condition)
                        .query()
                        .listOfRows()
                        .isEmpty());
    }

    @Test
    void aHolderHearsOfLinksAndOfItsLimitButNotOfOtherAccounts() {
        add(Map.of()).expect(201);
        Joined.of("AAAA", VERDICTS, 1).queryNew(BETA.upload("AAAA"));
        JsonNode offered = user.visitor()
                .call(
                        "POST",
                        "/agreements",
                        Map.of(
                                "datasetId",
                                user.upload("AAAA"),
                                "terms",
                                VERDICTS,
                                "partnerFingerprint",
                                BETA.fingerprint(),
                                "limitBits",
                                3))
                .expect(201);
        String joined = id(BETA.post("/agreements/join", Map.of("invitation", invitation(offered)))
                .expect(201));
        for (String own : List.of("CCCC", ">a\nAAAT\n>b\nTTTT")) {
            BETA.ended(
                    BETA.post("/agreements/" + joined + "/queries", Map.of("datasetId", BETA.upload(own)))
                            .expect(201),
                    "succeeded");
        }

        await().atMost(Duration.ofMinutes(1)).until(() -> posts.size() >= 5);
        awaitNoTask("true");
        assertThat(posts)
                .extracting(post -> post.json().get("type").asString()
                        + post.json().at("/data/links")
                        + post.json().at("/data/spentBits"))
                .containsExactlyInAnyOrder(
                        "comparison.ended",
                        "comparison.ended",
                        "links.found1",
                        "clusters.changed",
                        "agreement.limit-near3");
        assertThat(posts)
                .extracting(post -> post.json().at("/data/agreementId").asString())
                .containsOnly(id(offered));
    }

    @Test
    void changedClustersAreToldByNameAloneAndARetrySaysTheSame() {
        statuses.add(500);
        add(Map.of("events", List.of("clusters.changed"))).expect(201);
        String genome = LabUser.freshBases(40);
        String dataset = user.upload(">secret-name\n" + genome);
        Map<String, ?> offer =
                Map.of("datasetId", dataset, "terms", Joined.LINKS, "partnerFingerprint", BETA.fingerprint());
        JsonNode offered = user.visitor().call("POST", "/agreements", offer).expect(201);
        String joined = id(BETA.post("/agreements/join", Map.of("invitation", invitation(offered)))
                .expect(201));
        BETA.ended(
                BETA.post("/agreements/" + joined + "/queries", Map.of("datasetId", BETA.upload(genome)))
                        .expect(201),
                "succeeded");
        await().atMost(Duration.ofMinutes(1)).until(() -> !posts.isEmpty());
        user.visitor()
                .send("POST", "/api/v1/datasets/" + dataset + "/records", ">another-name\n" + genome)
                .expect(200);
        await().atMost(Duration.ofMinutes(1)).until(() -> posts.size() == 3);
        awaitNoTask("true");

        String name = user.visitor()
                .get("/clusters?agreementId=" + id(offered))
                .expect(200)
                .at("/items/0/name")
                .asString();
        Map<String, ?> none = Map.of("count", 0, "names", List.of());
        Map<String, ?> one = Map.of("count", 1, "names", List.of(name));
        JsonNode began =
                JSON.valueToTree(Map.of("agreementId", id(offered), "new", one, "grown", none, "merged", none));
        JsonNode grew = JSON.valueToTree(Map.of("agreementId", id(offered), "new", none, "grown", one, "merged", none));
        assertThat(posts).extracting(post -> post.json().get("data")).containsExactlyInAnyOrder(began, began, grew);
        assertThat(ALPHA.db().sql("select from cluster_news").query().listOfRows())
                .isEmpty();
    }

    @Test
    void onlyPlainAddressesAndKnownEventsAreTaken() {
        for (String url :
                List.of("ftp://127.0.0.1/x", "http://user:word@127.0.0.1/", "127.0.0.1", "http://127.0.0.1/a b")) {
            add(Map.of("url", url)).expectProblem(400, "invalid-request");
        }
        assertThat(add(Map.of("events", List.of("link.found"))).expectProblem(400, "invalid-request"))
                .contains("links.found");
        Visitor.operator(ALPHA)
                .call("DELETE", "/webhooks/" + id(add(Map.of()).expect(201)))
                .expectProblem(404, "not-found");
    }

    private TestNode.Answer add(Map<String, ?> fields) {
        return user.visitor()
                .call(
                        "POST",
                        "/webhooks",
                        Joined.with(
                                Map.of(
                                        "url",
                                        "http://127.0.0.1:"
                                                + server.getAddress().getPort() + "/hook?team=7"),
                                fields));
    }

    private JsonNode webhooks() {
        return user.visitor().get("/webhooks").expect(200).get("items");
    }
}
