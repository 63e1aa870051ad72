package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/**
 * Single sign-on against a real Keycloak, which `./blindstrand test sign-on` unpacks. Its realm signs with ES256, and gives
 * groups only as paths and only in UserInfo.
 */
@EnabledIfSystemProperty(named = "keycloak.home", matches = ".+")
class KeycloakTest {
    private static final Pattern FORM = Pattern.compile("action=\"([^\"]+)\"");

    @TempDir
    Path folder;

    @Test
    void aMemberOfTheGroupGetsInAndAMemberOfItsNamesakeDoesNot() throws Exception {
        int port = FreePorts.three();
        String issuer = "http://127.0.0.1:" + port + "/realms/campus";
        Process keycloak = start(port);
        try (var node = new TestNode(
                "Campus lab",
                folder.resolve("node"),
                Map.of(
                        "server.port", port + 1,
                        "blindstrand.oidc.issuer", issuer,
                        "blindstrand.oidc.client-id", "node",
                        "blindstrand.oidc.client-secret", "the-clients-secret",
                        "blindstrand.oidc.admit", "groups=genomics"))) {
            await().atMost(Duration.ofMinutes(10))
                    .pollInterval(Duration.ofSeconds(1))
                    .until(() -> {
                        String log = Files.readString(folder.resolve("keycloak.log"));
                        assertThat(keycloak.isAlive()).as(log).isTrue();
                        return log.contains("Listening on")
                                && send(HttpRequest.newBuilder(URI.create(issuer)))
                                                .statusCode()
                                        == 200;
                    });

            HttpResponse<String> admitted = signIn(node, "ada");
            assertThat(location(admitted)).isEqualTo(URI.create(node.url + "/"));
            JsonNode session = Visitor.stranger(node)
                    .with("Cookie", cookies(admitted))
                    .get("/session")
                    .expect(200);
            assertThat(session.get("user").asString()).isEqualTo("ada");
            assertThat(location(signIn(node, "bob")).toString()).endsWith("error=oidc-not-admitted");
        } finally {
            keycloak.descendants().forEach(ProcessHandle::destroyForcibly);
            keycloak.destroyForcibly().waitFor();
        }
    }

    private Process start(int port) throws IOException {
        Path home = Path.of(System.getProperty("keycloak.home"));
        FileSystemUtils.deleteRecursively(home.resolve("data"));
        Files.writeString(
                Files.createDirectories(home.resolve("data/import")).resolve("campus-realm.json"),
                Files.readString(Path.of("src/test/resources/keycloak-realm.json"))
                        .replace("NODE_PORT", String.valueOf(port + 1)));
        var command = new ProcessBuilder(
                        "sh",
                        home + "/bin/kc.sh",
                        "start-dev",
                        "--import-realm",
                        "--http-host=127.0.0.1",
                        "--http-port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("keycloak.log").toFile());
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        command.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
        return command.start();
    }

    /** Does what a browser would, and returns the node's last answer. */
    private static HttpResponse<String> signIn(TestNode node, String user) throws Exception {
        HttpResponse<String> departure = send(HttpRequest.newBuilder(node.url.resolve("/oidc/sign-in")));
        HttpResponse<String> page = send(HttpRequest.newBuilder(location(departure)));
        String action =
                FORM.matcher(page.body()).results().findFirst().orElseThrow().group(1);
        HttpResponse<String> approval = send(HttpRequest.newBuilder(URI.create(action.replace("&amp;", "&")))
                .header("Cookie", cookies(page))
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(BodyPublishers.ofString("username=" + user + "&password=for-this-test")));
        return send(HttpRequest.newBuilder(location(approval)).header("Cookie", cookies(departure)));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return TestNode.HTTP.send(request.build(), BodyHandlers.ofString());
    }

    private static URI location(HttpResponse<String> response) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(302);
        return URI.create(response.headers().firstValue("Location").orElseThrow());
    }

    /** Of several with one name, the last counts. */
    private static String cookies(HttpResponse<String> response) {
        Map<String, String> cookies = new HashMap<>();
        response.headers()
                .allValues("Set-Cookie")
                .forEach(cookie -> cookies.put(cookie.split("=", 2)[0], cookie.split(";", 2)[0]));
        return String.join("; ", cookies.values());
    }
}
