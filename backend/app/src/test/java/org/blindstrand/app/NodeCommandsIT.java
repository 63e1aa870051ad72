package org.blindstrand.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.blindstrand.cli.Output;
import org.blindstrand.cli.nodes.NodeAccess;
import org.blindstrand.node.FreePorts;
import org.blindstrand.node.web.Json;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class NodeCommandsIT {
    private static final List<String> LABS = List.of("lab-a", "lab-b", "helper");
    private static final List<String> NETWORK = List.of("network/lab-a", "network/lab-b", "network/lab-c");

    @TempDir
    static Path folder;

    private record Summary(List<NodeAccess> labs, NodeAccess helper) {}

    @BeforeAll
    static void sharePrograms() throws IOException {
        Layout.withDatabasePrograms(folder.resolve(".demo"), LABS);
        Layout.withDatabasePrograms(folder.resolve(".demo"), NETWORK);
    }

    @Test
    void theDemoRunsTwoSeparateLabsAndStopsThemOnSigterm() throws Exception {
        try (Jar demo = startDemo()) {
            Summary nodes = Json.MAPPER.readValue(summary(), Summary.class);
            List<NodeAccess> labs = nodes.labs();
            assertThat(get(labs.getFirst().url(), labs.getFirst().token(), "/policy")
                            .at("/usualHelper/fingerprint"))
                    .isEqualTo(getNode(nodes.helper().url(), nodes.helper().token())
                            .required("fingerprint"));
            assertThat(Files.getPosixFilePermissions(summary()))
                    .isEqualTo(PosixFilePermissions.fromString("rw-------"));
            assertThat(labs).hasSize(2);
            assertThat(labs.stream().map(lab -> getNode(lab.url(), lab.token()).required("fingerprint")))
                    .doesNotHaveDuplicates();
            assertThat(getNode(labs.getFirst().url(), labs.getLast().token())
                            .path("status")
                            .asInt())
                    .isEqualTo(401);
            for (NodeAccess lab : labs) {
                assertThat(demo.out()).contains(lab.signInUrl());
                assertThat(log("lab-a") + log("lab-b")).doesNotContain(lab.token(), lab.signInUrl());
            }

            Cli second = Cli.run("demo", "--data-dir", summary().getParent(), "--port", threeFreePorts());
            assertThat(second.status()).isEqualTo(1);
            assertThat(second.err()).contains("already running");
            assertThat(summary()).exists();

            List<ProcessHandle> family = familyOf(demo, LABS);
            demo.process.destroy();
            assertThat(demo.status()).isEqualTo(143);
            assertThat(family).noneMatch(Jar::isRunning);
            assertThat(summary()).doesNotExist();
            assertThat(demo.err()).doesNotContain("stopped");
        }
    }

    /** Starting nodes is slow, so each start of the network also shows one way to end. */
    @Test
    void theDemosNetworkKeepsItsLinksOnOtherPortsAndNoKillLeavesAnythingRunning() throws Exception {
        String port = threeFreePorts();
        try (Jar demo = startNetwork(port)) {
            expectSync(port, 25);

            List<ProcessHandle> family = familyOf(demo, NETWORK);
            assertThat(family).hasSize(6).allMatch(Jar::isRunning);
            demo.process.destroyForcibly();
            Jar.awaitGone(family);
        }
        port = threeFreePorts();
        try (Jar demo = startNetwork(port)) {
            expectSync(port, 0);

            List<ProcessHandle> family = familyOf(demo, NETWORK);
            family.getFirst().destroyForcibly();
            assertThat(demo.status()).isEqualTo(1);
            assertThat(demo.err()).containsPattern("Lab [ABC] stopped with status 137. It was killed.*lab-[abc].log");
            Jar.awaitGone(family);
        }
    }

    @Test
    void aTakenPortIsNamedAndAStaleSummaryIsRemoved() throws Exception {
        Files.createDirectories(summary().getParent());
        Files.writeString(summary(), "{}");
        try (ServerSocket taken = listen(0)) {
            Cli demo = Cli.run("demo", "--data-dir", summary().getParent(), "--port", taken.getLocalPort());
            assertThat(demo.status()).isEqualTo(1);
            assertThat(demo.err()).contains("Port " + taken.getLocalPort(), "--port");
            assertThat(summary()).doesNotExist();
        }
    }

    @Test
    void servePrintsALinkThatSignsIn() throws Exception {
        String port = threeFreePorts();
        Map<String, String> jsonLogs = Map.of(
                "LOGGING_STRUCTURED_FORMAT_CONSOLE",
                "ecs",
                "LOGGING_LEVEL_ORG_FLYWAYDB",
                "info",
                "JAVA_TOOL_OPTIONS",
                Jar.QUICK_START);
        try (Jar node = new Jar(folder, jsonLogs, "serve", "--port", port, "--public-url", "https://localhost/lab");
                HttpClient http = HttpClient.newHttpClient()) {
            node.awaitReady(() -> node.out().matches("(?s).*code=\\S+\\s+"));
            assertThat(node.out()).contains("https://localhost/lab/");
            String code = node.out().replaceFirst("(?s).*code=", "").strip();
            HttpRequest signIn = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + "/api/v1/session"))
                    .header("Content-Type", "application/json")
                    .POST(HttpRequest.BodyPublishers.ofString(Output.json(Map.of("code", code))))
                    .build();
            assertThat(http.send(signIn, BodyHandlers.discarding()).statusCode())
                    .isEqualTo(200);

            Path data = folder.resolve(".blindstrand");
            String token = Cli.run("admin", "token", "backup", "--data-dir", data)
                    .out()
                    .strip();
            assertThat(getNode("http://127.0.0.1:" + port, token).has("fingerprint"))
                    .isTrue();
            assertThat(Jar.run(folder, "admin", "link").out()).startsWith("https://localhost/lab/");
            assertThat(node.out()).doesNotContain(token);
            assertThat(Json.MAPPER
                            .readTree(node.out().lines().findFirst().orElseThrow())
                            .has("@timestamp"))
                    .isTrue();

            ProcessHandle database = Jar.database(data);
            node.process.destroy();
            Jar.awaitGone(List.of(node.process.toHandle(), database));
        }
    }

    @Test
    void aBadOptionExitsWithTwo() {
        assertThat(Cli.run("serve", "--public-url", "localhost").status()).isEqualTo(2);
        assertThat(Cli.run("demo", "--port", "65535").status()).isEqualTo(2);
    }

    private static Jar startDemo() throws IOException {
        Files.deleteIfExists(summary());
        // The database is meant for a real node, and the demo's nodes would fail on it.
        Map<String, String> environment =
                Map.of("SPRING_DATASOURCE_URL", "not a database", "JAVA_TOOL_OPTIONS", Jar.QUICK_START);
        Jar demo = new Jar(Layout.PROGRAM, folder, environment, "demo", "--port", threeFreePorts());
        demo.awaitReady(() -> Files.exists(summary()));
        return demo;
    }

    private static Jar startNetwork(String port) throws IOException {
        Path summary = folder.resolve(".demo/network/demo.json");
        Files.deleteIfExists(summary);
        Map<String, String> environment = Map.of("JAVA_TOOL_OPTIONS", Jar.QUICK_START);
        Jar demo = new Jar(Layout.PROGRAM, folder, environment, "demo", "--network", "--port", port);
        demo.awaitReady(() -> Files.exists(summary));
        return demo;
    }

    private static void expectSync(String port, int newLinks) {
        String url = "--url=http://127.0.0.1:" + port;
        String token = "--token-file=" + folder.resolve(".demo/network/lab-a.token");
        Cli sync = Cli.run("networks", "sync", "demo", url, token);

        assertThat(sync.status()).as(sync.err()).isZero();
        assertThat(sync.out().lines().skip(1)).hasSize(newLinks);
        assertThat(Cli.run("links", "--network", "demo", url, token).out()).contains("generated-B03", "generated-C02");
    }

    /** The nodes, then their databases. */
    private static List<ProcessHandle> familyOf(Jar demo, List<String> dataFolders) throws IOException {
        List<ProcessHandle> family = new ArrayList<>(demo.process.children().toList());
        for (String data : dataFolders) {
            family.add(Jar.database(folder.resolve(".demo").resolve(data)));
        }
        return family;
    }

    private static Path summary() {
        return folder.resolve(".demo/demo.json");
    }

    private static String log(String lab) throws IOException {
        return Files.readString(folder.resolve(".demo/" + lab + ".log"));
    }

    private static JsonNode getNode(String url, String token) {
        return get(url, token, "/node");
    }

    private static JsonNode get(String url, String token, String route) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url + "/api/v1" + route))
                .header("Authorization", "Bearer " + token)
                .build();
        try (HttpClient http = HttpClient.newHttpClient()) {
            return Json.MAPPER.readTree(
                    http.sendAsync(request, BodyHandlers.ofString()).join().body());
        }
    }

    private static String threeFreePorts() throws IOException {
        return String.valueOf(FreePorts.three());
    }

    private static ServerSocket listen(int port) throws IOException {
        return new ServerSocket(port, 1, InetAddress.ofLiteral("127.0.0.1"));
    }
}
