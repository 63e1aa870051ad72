package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;
import org.blindstrand.app.Jar;
import org.blindstrand.node.storage.ReservedPort;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Two installed labs are a network, and both wait at a relay. The nodes, the relay and a webhook's receiver each stand
 * behind nginx, so every call is HTTPS. The archive's commands run one night, and the installed Python client the next.
 */
@Tag("slow")
@Tag("archive")
class HttpsNightIT {
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final String UNTRUSTED = "has a certificate that this node does not trust";
    private static final String RELAY_TOKEN = "the token of the relay";
    private static final String REFERENCE = new Random(1)
            .ints(5000, 0, 4)
            .mapToObj(base -> "ACGT".substring(base, base + 1))
            .collect(Collectors.joining());

    private static final String PYTHON_NIGHT = """
            import sys, blindstrand
            assert blindstrand.__file__.startswith(sys.prefix)
            node = blindstrand.Node()
            node.append(node.dataset("ours")["id"], "tonight.fa")
            (network,) = node.networks.all()
            sync = node.wait_for_query(node.networks.sync(network["id"])["id"])
            assert sync["state"] == "succeeded", sync
            for link in node.links(query_id=sync["id"]):
                print(link.record_name, link.partner_record_name, link.value)
            """;

    private record Post(String path, Headers headers, String body) {}

    private final Deque<AutoCloseable> running = new ArrayDeque<>();
    private final List<Post> posts = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    private Archive archive;
    private Authority authority;
    private String trust;
    private TestNode north;
    private TestNode south;

    @AfterEach
    void stop() throws Exception {
        while (!running.isEmpty()) {
            running.pop().close();
        }
    }

    @Test
    void twoNightsAndTheirWebhooksRunOnTrustedCertificatesAlone() throws Exception {
        assumeTrue(Files.exists(Nginx.PROGRAM), "nginx is not installed");
        archive = new Archive(folder);
        authority = new Authority(folder.resolve("authority"));
        trust = authority.addToTrustStoreOf(archive);
        startLabs(startRelay());
        String secret = addWebhooks();
        joinANetwork();

        command(south, "datasets", "append", "ours", tonight(genome("s2", 100, 150), genome("s3", 7, 8, 9, 10)));
        assertThat(links(command(south, "networks", "sync", "measles"))).containsExactly("s2 n1 1");
        awaitPostsOfLinks(1, secret);

        command(north, "datasets", "append", "ours", tonight(genome("n3", 7, 8, 9), genome("n4", 60, 61, 62)));
        tonight(genome("s4", 2000, 2100), genome("s5", 70, 71, 72));
        assertThat(pythonNight()).containsExactlyInAnyOrder("s3 n3 1", "s4 n2 2");
        awaitPostsOfLinks(3, secret);

        assertThat(links(command(north, "links", "--network", "measles")))
                .containsExactlyInAnyOrder("n1 s2 1", "n3 s3 1", "n2 s4 2");
        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(
                                south.get("/webhooks").expect(200).get("items").findValuesAsString("lastFailure"))
                        .hasSize(2)
                        .allMatch(failure -> failure.contains(UNTRUSTED)));
        assertThat(posts).extracting(Post::path).containsOnly("/trusted");
    }

    private String startRelay() throws Exception {
        int port = kept(new ReservedPort()).number();
        Jar relay = kept(archive.start(
                folder,
                Map.of("BLINDSTRAND_RELAY_TOKEN", RELAY_TOKEN),
                "relay",
                "--behind-proxy",
                "--port",
                String.valueOf(port)));
        relay.awaitReady(() -> relay.out().contains("Nodes need its token"));
        return behindNginx("relay", authority, port);
    }

    /** The southern lab has not been told of the authority at first. */
    private void startLabs(String relay) throws Exception {
        String settings = "blindstrand.relay: {url: '" + relay + "', token: " + RELAY_TOKEN + "}\n";
        var northern = kept(new InstalledNode(archive, authority, folder.resolve("north"), "North", settings));
        var southern = kept(new InstalledNode(archive, authority, folder.resolve("south"), "South", settings));
        northern.start(Archive.CACHED + trust);
        southern.start(Archive.CACHED);
        HttpClient https =
                kept(HttpClient.newBuilder().sslContext(authority.trust()).build());
        north = northern.connect(https);
        awaitRelay(northern);
        String invitation = TestNode.invitation(north.propose("GATTACA", Map.of()));

        southern.connect(https).preview(invitation).expectProblem(502, "peer-unreachable");
        assertThat(southern.log())
                .containsPattern("No conversation with .*" + UNTRUSTED)
                .doesNotContain("Waiting for calls");

        southern.stop();
        var search = HttpRequest.newBuilder(southern.nginx.url.resolve("/api/v1/datasets?q=patient-7"));
        assertThat(https.send(search.build(), BodyHandlers.discarding()).statusCode())
                .isEqualTo(502);
        assertThat(southern.nginx.log()).doesNotContain("patient-7");

        southern.start(Archive.CACHED + trust);
        south = southern.connect(https);
        awaitRelay(southern);
        south.preview(invitation).expect(200);
        for (TestNode lab : List.of(north, south)) {
            assertThat(lab.get("/node").expect(200).get("peerUrl").asString()).startsWith(relay + "/relay/");
        }
    }

    private static void awaitRelay(InstalledNode node) {
        await().atMost(PATIENCE).until(() -> node.log().contains("Waiting for calls at the relay"));
    }

    /** Three addresses lead to one receiver. Returns the secret of the only one whose certificate is right. */
    private String addWebhooks() throws Exception {
        var receiver = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0, "/", post -> {
            String body = new String(post.getRequestBody().readAllBytes(), UTF_8);
            posts.add(new Post(post.getRequestURI().getPath(), post.getRequestHeaders(), body));
            post.sendResponseHeaders(204, -1);
            post.close();
        });
        receiver.start();
        running.push(() -> receiver.stop(0));
        int port = receiver.getAddress().getPort();
        String url = behindNginx("receiver", authority, port);
        addWebhook(behindNginx("impostor", new Authority(folder.resolve("stranger")), port) + "/other-authority");
        addWebhook(url.replace("127.0.0.1", "localhost") + "/other-host");
        return addWebhook(url + "/trusted").get("secret").asString();
    }

    private JsonNode addWebhook(String url) {
        return south.post("/webhooks", Map.of("url", url, "events", List.of("links.found")))
                .expect(201);
    }

    private void awaitPostsOfLinks(int links, String secret) {
        var hmac =
                new HmacUtils(HmacAlgorithms.HMAC_SHA_256, Base64.getDecoder().decode(secret.replace("whsec_", "")));
        await().atMost(PATIENCE).untilAsserted(() -> {
            Map<String, Integer> linksById = new HashMap<>();
            for (Post post : posts) {
                String id = post.headers().getFirst("webhook-id");
                byte[] signature =
                        hmac.hmac(id + "." + post.headers().getFirst("webhook-timestamp") + "." + post.body());
                assertThat(post.headers().getFirst("webhook-signature"))
                        .isEqualTo("v1," + Base64.getEncoder().encodeToString(signature));
                linksById.put(
                        id,
                        TestNode.JSON.readTree(post.body()).at("/data/links").asInt());
            }
            assertThat(linksById.values().stream().mapToInt(count -> count).sum())
                    .isEqualTo(links);
        });
    }

    private void joinANetwork() throws Exception {
        Files.writeString(
                folder.resolve("members.tsv"), command(north, "partners", "self") + command(south, "partners", "self"));
        Files.writeString(folder.resolve("reference.fa"), genome("reference"));
        command(
                north,
                "datasets",
                "add",
                tonight(genome("n1", 100), genome("n2", 2000, 2100, 2200, 2300)),
                "--name=ours");
        command(south, "datasets", "add", tonight(genome("s0", 30, 31, 32), genome("s1", 40, 41, 42)), "--name=ours");
        String made = command(
                north,
                "networks",
                "make",
                "measles",
                "members.tsv",
                "--reference=reference.fa",
                "--reveal=links",
                "--threshold=2");
        for (TestNode lab : List.of(north, south)) {
            command(
                    lab,
                    "networks",
                    "join",
                    cells(made, "invitation").getFirst(),
                    "ours",
                    "--expect-key=" + north.fingerprint(),
                    "--yes",
                    "--share-linked-names",
                    "--sync-every=0");
        }
    }

    /** The client is installed into a new environment, and refuses the node until it is told of the authority. */
    private List<String> pythonNight() throws Exception {
        Archive.run(folder, "python3", "-m", "venv", "python");
        String client = Path.of("../../api-spec/python").toAbsolutePath().toString();
        Archive.run(folder, folder + "/python/bin/pip", "install", "--quiet", "--disable-pip-version-check", client);
        List<String> night = List.of(folder + "/python/bin/python", "-I", "-c", PYTHON_NIGHT);
        Map<String, String> environment = access(south);
        try (var doubting = new Jar(night, folder, environment)) {
            assertThat(doubting.status()).isEqualTo(1);
            assertThat(doubting.err()).containsPattern("Unreachable: .*certificate.*SSL_CERT_FILE");
        }
        environment.put("SSL_CERT_FILE", authority.certificate.toString());
        return Archive.output(new Jar(night, folder, environment)).lines().toList();
    }

    private String command(TestNode node, String... arguments) throws Exception {
        Map<String, String> environment = access(node);
        environment.put("JDK_JAVA_OPTIONS", Archive.BRIEFLY + trust);
        return Archive.output(archive.start(folder, environment, arguments));
    }

    private static Map<String, String> access(TestNode node) {
        return new HashMap<>(Map.of("BLINDSTRAND_URL", node.url.toString(), "BLINDSTRAND_TOKEN", node.token));
    }

    private static List<String> links(String table) {
        return cells(table, "record", "partner_record", "value");
    }

    /** For each row of a command's table, the cells of these columns. */
    private static List<String> cells(String table, String... columns) {
        List<List<String>> rows =
                table.lines().map(line -> List.of(line.split("\t", -1))).toList();
        return rows.stream()
                .skip(1)
                .map(row -> Stream.of(columns)
                        .map(column -> row.get(rows.getFirst().indexOf(column)))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private String tonight(String... genomes) throws Exception {
        return Files.writeString(folder.resolve("tonight.fa"), String.join("", genomes))
                .toString();
    }

    private static String genome(String name, int... snps) {
        char[] bases = REFERENCE.toCharArray();
        for (int site : snps) {
            bases[site] = bases[site] == 'A' ? 'C' : 'A';
        }
        return ">" + name + "\n" + new String(bases) + "\n";
    }

    private String behindNginx(String name, Authority issuer, int port) throws Exception {
        return kept(new Nginx(archive, issuer, folder.resolve(name), port)).url.toString();
    }

    private <T extends AutoCloseable> T kept(T part) {
        running.push(part);
        return part;
    }
}
