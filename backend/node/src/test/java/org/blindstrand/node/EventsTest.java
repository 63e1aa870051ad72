package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TestNode.HTTP;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.net.URI;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class EventsTest implements WebSocket.Listener {
    private final List<JsonNode> events = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Integer> closed = new CompletableFuture<>();

    @Test
    void statesAndProgressArriveInOrder() {
        WebSocket socket = open("Authorization", "Bearer " + ALPHA.token, ALPHA.url.toString());
        TwoLabs.Run run = TwoLabs.longRun(ALPHA, BETA);
        BETA.cancel(run.accepted()).expect(200);

        await().untilAsserted(() -> assertThat(about(run.proposed(), "/state").map(JsonNode::asString))
                .startsWith("invited", "running", "running")
                .endsWith("running", "cancelled"));
        assertThat(about(run.proposed(), "/progress/bytes").map(JsonNode::asLong))
                .isSorted()
                .anyMatch(bytes -> bytes > 0);
        socket.abort();
    }

    @Test
    void anotherSitesPageIsRefused() {
        String cookie = AccessTest.Browser.signIn(ALPHA).cookie();

        assertThatThrownBy(() -> open("Cookie", cookie, BETA.url.toString()))
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refusal ->
                                assertThat(refusal.getResponse().statusCode()).isEqualTo(403));
    }

    @Test
    void signingOutEndsTheFeed() {
        var browser = AccessTest.Browser.signIn(ALPHA);
        open("Cookie", browser.cookie(), ALPHA.url.toString());
        JsonNode before = ALPHA.propose("ACGT", Map.of());
        await().until(() -> about(before, "/state").findAny().isPresent());

        ALPHA.send("DELETE", "/api/v1/session", "", "Cookie", browser.cookie(), "X-CSRF-TOKEN", browser.csrfToken())
                .expect(204);
        JsonNode after = ALPHA.propose("ACGT", Map.of());

        assertThat(closed).succeedsWithin(Duration.ofSeconds(10));
        assertThat(about(after, "/state")).isEmpty();
    }

    private Stream<JsonNode> about(JsonNode comparison, String field) {
        return events.stream()
                .filter(event -> event.get("comparisonId").equals(comparison.get("id")))
                .map(event -> event.at(field));
    }

    private WebSocket open(String header, String credential, String origin) {
        return HTTP.newWebSocketBuilder()
                .header(header, credential)
                .header("Origin", origin)
                .buildAsync(URI.create("ws://" + ALPHA.url.getAuthority() + "/api/v1/events"), this)
                .join();
    }

    @Override
    public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
        events.add(JSON.readTree(text.toString()));
        socket.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
        closed.complete(status);
        return null;
    }
}
