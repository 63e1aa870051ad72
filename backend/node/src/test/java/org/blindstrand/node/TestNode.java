package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import org.blindstrand.node.access.OperatorAccess;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A real node, driven over HTTP as a script would drive it. */
final class TestNode implements AutoCloseable {
    static final JsonMapper JSON = new JsonMapper();
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final Path folder;
    final URI url;
    final String token;
    private final HttpClient http;
    private final ConfigurableApplicationContext context;

    TestNode(String name, Path folder, Map<String, Object> settings) {
        this(name, folder, settings, TestClock.CLOCK);
    }

    TestNode(String name, Path folder, Map<String, Object> settings, Clock clock) {
        Map<String, Object> properties = new HashMap<>(
                Map.of("blindstrand.name", name, "blindstrand.data-dir", folder.toString(), "server.port", 0));
        properties.putAll(settings);
        this.folder = folder;
        http = HTTP;
        context = NodeApplication.start(properties, clock);
        url = URI.create("http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port"));
        token = bean(OperatorAccess.class).newToken("test");
    }

    /** A node in another process, which has no beans to offer and is not closed from here. */
    TestNode(URI url, String token, HttpClient http) {
        this.url = url;
        this.token = token;
        this.http = http;
        folder = null;
        context = null;
    }

    /** No test gets hold of a reply that departs from the spec. */
    record Answer(HttpResponse<String> response) {
        Answer {
            String type = response.headers().firstValue("Content-Type").orElse("");
            String method = response.request().method();
            assertThat(Spec.violations(method, response.uri().getPath(), response.statusCode(), type, response.body()))
                    .as("Departures from the spec in %s: %s", response, response.body())
                    .isEmpty();
        }

        JsonNode expect(int status) {
            assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
            return JSON.readTree(response.body());
        }

        /** Returns the problem's detail. */
        String expectProblem(int status, String code) {
            JsonNode problem = expect(status);
            assertThat(header("Content-Type")).startsWith("application/problem+json");
            assertThat(problem.path("code").asString()).isEqualTo(code);
            assertThat(problem.path("status").asInt()).isEqualTo(status);
            return problem.get("detail").asString();
        }

        String header(String name) {
            return response.headers().firstValue(name).orElse("");
        }
    }

    <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    /** A second one on the same database, which shares nothing with the first that the class itself keeps in memory. */
    <T> T asOnAnotherReplica(Class<T> type) {
        return context.getAutowireCapableBeanFactory().createBean(type);
    }

    JdbcClient db() {
        return bean(JdbcClient.class);
    }

    String fingerprint() {
        return get("/node").expect(200).get("fingerprint").asString();
    }

    /** Sends only the headers given, as names and values in turn. */
    Answer send(String method, String path, String body, String... headers) {
        var request = HttpRequest.newBuilder(URI.create(url + path))
                .method(method, body.isEmpty() ? BodyPublishers.noBody() : BodyPublishers.ofString(body));
        try {
            return new Answer(http.send(
                    (headers.length == 0 ? request : request.headers(headers)).build(), BodyHandlers.ofString()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    Answer get(String route) {
        return send("GET", "/api/v1" + route, "", "Authorization", "Bearer " + token);
    }

    Answer post(String route, String type, String body) {
        return send("POST", "/api/v1" + route, body, "Authorization", "Bearer " + token, "Content-Type", type);
    }

    Answer post(String route, Map<String, ?> body) {
        return post(route, "application/json", JSON.writeValueAsString(body));
    }

    String upload(String file) {
        return id(post("/datasets", "application/octet-stream", file).expect(201));
    }

    JsonNode propose(String file, Map<String, ?> terms) {
        return post("/comparisons", Map.of("datasetId", upload(file), "terms", terms))
                .expect(201);
    }

    Answer preview(String invitation) {
        return post("/invitations/preview", Map.of("invitation", invitation));
    }

    Answer accept(String invitation, String file) {
        return post("/invitations/accept", Map.of("invitation", invitation, "datasetId", upload(file)));
    }

    Answer cancel(JsonNode comparison) {
        return post("/comparisons/" + id(comparison) + "/cancel", Map.of());
    }

    JsonNode current(JsonNode comparison) {
        return get("/comparisons/" + id(comparison)).expect(200);
    }

    JsonNode ended(JsonNode comparison, String expectedState) {
        JsonNode ended = get("/comparisons/" + id(comparison) + "?wait=60").expect(200);
        assertThat(ended.get("state").asString()).as(ended.toString()).isEqualTo(expectedState);
        return ended;
    }

    static String id(JsonNode resource) {
        return resource.get("id").asString();
    }

    static String invitation(JsonNode comparison) {
        return comparison.get("invitation").asString();
    }

    @Override
    public void close() {
        context.close();
    }
}
