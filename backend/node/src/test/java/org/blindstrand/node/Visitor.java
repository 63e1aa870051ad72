package org.blindstrand.node;

import static org.blindstrand.node.TestNode.HTTP;
import static org.blindstrand.node.TestNode.JSON;

import java.net.URI;
import java.net.http.WebSocket;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One person at a node: a stranger, a browser with a session, or a script with a token. */
record Visitor(TestNode node, Map<String, String> headers) {
    static final String PASSWORD = "correct horse battery";

    static Visitor stranger(TestNode node) {
        return new Visitor(node, Map.of());
    }

    static Visitor operator(TestNode node) {
        return stranger(node).with("Authorization", "Bearer " + node.token);
    }

    /** Adds an account and follows its link. */
    static Visitor invited(TestNode node, String username, String role) {
        JsonNode link = operator(node)
                .call("POST", "/accounts", Map.of("username", username, "role", role))
                .expect(201);
        return stranger(node).sessionFrom(stranger(node).follow(link));
    }

    Visitor with(String header, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(header, value);
        return new Visitor(node, more);
    }

    Visitor sessionFrom(TestNode.Answer answer) {
        String csrfToken = answer.expect(200).get("csrfToken").asString();
        return with("X-CSRF-TOKEN", csrfToken)
                .with("Cookie", answer.header("Set-Cookie").split(";", 2)[0]);
    }

    Visitor withPassword() {
        return sessionFrom(call("PUT", "/account/password", Map.of("newPassword", PASSWORD)));
    }

    Visitor script() {
        JsonNode token = call("POST", "/tokens", Map.of("name", "script")).expect(201);
        return stranger(node)
                .with("Authorization", "Bearer " + token.get("token").asString());
    }

    TestNode.Answer follow(JsonNode link) {
        return call(
                "POST",
                "/session",
                Map.of("code", link.get("signInUrl").asString().replaceFirst(".*code=", "")));
    }

    TestNode.Answer signIn(String username, String password) {
        return call("POST", "/session", Map.of("username", username, "password", password));
    }

    TestNode.Answer get(String route) {
        return send("GET", "/api/v1" + route, "");
    }

    TestNode.Answer call(String method, String route) {
        return send(method, "/api/v1" + route, "");
    }

    TestNode.Answer call(String method, String route, Map<String, ?> body) {
        return with("Content-Type", "application/json").send(method, "/api/v1" + route, JSON.writeValueAsString(body));
    }

    TestNode.Answer send(String method, String path, String body) {
        return node.send(
                method,
                path,
                body,
                headers.entrySet().stream()
                        .flatMap(header -> Stream.of(header.getKey(), header.getValue()))
                        .toArray(String[]::new));
    }

    /** The route of the account with this name. */
    String account(String username) {
        return get("/accounts")
                .expect(200)
                .get("items")
                .valueStream()
                .filter(account -> account.get("username").asString().equals(username))
                .map(account -> "/accounts/" + TestNode.id(account))
                .findFirst()
                .orElseThrow();
    }

    /** What the audit log holds under this name, oldest first. */
    List<String> audited(String username) {
        return get("/audit?limit=200")
                .expect(200)
                .get("items")
                .valueStream()
                .filter(entry -> entry.path("account").asString("").equals(username))
                .map(entry -> entry.get("action").asString())
                .toList()
                .reversed();
    }

    /** Opens the event socket. The future completes with the status that the node closes it with. */
    CompletableFuture<Integer> listen() {
        var closed = new CompletableFuture<Integer>();
        WebSocket.Builder builder = HTTP.newWebSocketBuilder();
        headers.forEach(builder::header);
        builder.buildAsync(URI.create("ws://" + node.url.getAuthority() + "/api/v1/events"), new WebSocket.Listener() {
                    @Override
                    public CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
                        closed.complete(status);
                        return null;
                    }
                })
                .join();
        return closed;
    }
}
