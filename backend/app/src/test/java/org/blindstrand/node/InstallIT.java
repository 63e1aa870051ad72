package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.Archive.BRIEFLY;
import static org.blindstrand.node.Archive.CACHED;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.github.luben.zstd.Zstd;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.blindstrand.app.Cli;
import org.blindstrand.app.Jar;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Installs a node from the archive, with the shipped settings and behind nginx. Its partner is the archive's demo. */
@Tag("slow")
@Tag("archive")
class InstallIT {
    @TempDir
    static Path folder;

    private static final Deque<AutoCloseable> running = new ArrayDeque<>();
    private static Archive archive;
    private static Nginx nginx;
    private static String trustOptions;
    private static Jar demo;
    private static Path settings;
    private static Path data;
    private static HttpClient https;
    private static TestNode installed;
    private static TestNode partner;

    @BeforeAll
    static void install() throws Exception {
        assumeTrue(Files.exists(Nginx.PROGRAM), "nginx is not installed");
        archive = new Archive(folder);
        var authority = new Authority(folder.resolve("authority"));
        trustOptions = authority.addToTrustStoreOf(archive);
        var node = new InstalledNode(
                archive, authority, folder, "Example Hospital", "blindstrand.policy.helps-guests: true\n");
        running.push(node);
        nginx = node.nginx;
        settings = node.settings;
        data = node.data;
        // As with a temporary folder that is mounted noexec, the Zstandard library cannot be loaded from a copy.
        node.start(CACHED + "-DZstdTempFolder=" + folder.resolve("absent"));
        demo = archive.start(folder, CACHED + trustOptions, "demo", "--port", String.valueOf(FreePorts.three()));
        running.push(demo);

        https = HttpClient.newBuilder().sslContext(authority.trust()).build();
        installed = node.connect(https);
        Path summary = folder.resolve(".demo/demo.json");
        demo.awaitReady(() -> Files.exists(summary));
        JsonNode lab = TestNode.JSON.readTree(summary).at("/labs/0");
        partner = new TestNode(
                URI.create(lab.get("url").asString()), lab.get("token").asString(), TestNode.HTTP);
    }

    @AfterAll
    static void stop() throws Exception {
        while (!running.isEmpty()) {
            running.pop().close();
        }
    }

    @Test
    void theDemosNodesRunOnTheArchivesJavaAndCache() {
        assertThat(demo.process
                        .children()
                        .map(child -> child.info().commandLine().orElseThrow()))
                .hasSize(3)
                .allSatisfy(line -> assertThat(line)
                        .startsWith(archive.home + "/runtime/bin/java")
                        .contains("-XX:AOTCache=", "-Xmx1024m"));
    }

    /** A node would compile each method as the trial start did, and so never use the processor's own AES-GCM. */
    @Test
    void theCacheDoesNotTellHowToCompile() throws Exception {
        String printing = "-XX:AOTMode=on -XX:+UnlockDiagnosticVMOptions -XX:+AOTPrintTrainingInfo";
        try (Jar help = archive.start(folder, printing, "serve", "--help")) {
            assertThat(help.status()).isZero();
            assertThat(help.out()).contains("TrainingData").doesNotContain("java/lang/String");
        }
    }

    @Test
    void aComparisonRunsThroughNginx() {
        String ours = "GATTACA".repeat(40);
        JsonNode proposed = installed.propose(ours, Map.of("band", "off"));
        JsonNode accepted =
                partner.accept(TestNode.invitation(proposed), ours + "CC").expect(201);

        assertThat(installed
                        .ended(proposed, "succeeded")
                        .at("/result/pairs/0/value")
                        .asInt())
                .isEqualTo(2);
        assertThat(partner.ended(accepted, "succeeded")
                        .at("/result/pairs/0/value")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aGuestTakesPartThroughNginx() throws Exception {
        JsonNode proposed = partner.post(
                        "/comparisons",
                        Map.of(
                                "datasetId", partner.upload("GATTACA"),
                                "helper", Map.of("url", installed.url, "fingerprint", installed.fingerprint())))
                .expect(201);
        assertThat(installed.send("GET", "/guest/", "").response().body()).contains("<script");
        ScriptedGuest guest = ScriptedGuest.following(proposed, installed, "GACTATA");
        guest.enter().expect(200);

        assertThat(guest.result()).containsExactly(2.0);
        assertThat(partner.ended(proposed, "succeeded")
                        .at("/result/pairs/0/value")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aBrowserSignsInUploadsAndListensThroughNginx() {
        String link = Cli.run("admin", "link", "--data-dir", data).out().strip();
        TestNode.Answer signedIn = Visitor.stranger(installed)
                .with("X-Forwarded-For", "192.0.2.1")
                .with("Forwarded", "for=192.0.2.2")
                .follow(TestNode.JSON.valueToTree(Map.of("signInUrl", link)));

        assertThat(signedIn.header("Set-Cookie")).contains("Secure");
        assertThat(installed.get("/audit").expect(200).toString())
                .contains("127.0.0.1")
                .doesNotContain("192.0.2.");
        installed.upload("ACGT".repeat(500_000)); // More than nginx takes by default.
        https.newWebSocketBuilder()
                .header("Cookie", signedIn.header("Set-Cookie").split(";", 2)[0])
                .header("Origin", nginx.url.toString())
                .buildAsync(
                        URI.create("wss://" + nginx.url.getAuthority() + "/api/v1/events"), new WebSocket.Listener() {})
                .join()
                .abort();
    }

    @Test
    void aZstandardUploadNeedsNoTemporaryFolder() throws Exception {
        var upload = HttpRequest.newBuilder(nginx.url.resolve("/api/v1/datasets"))
                .header("Authorization", "Bearer " + installed.token)
                .POST(HttpRequest.BodyPublishers.ofByteArray(Zstd.compress("GATTACA".getBytes(US_ASCII))));

        new TestNode.Answer(https.send(upload.build(), HttpResponse.BodyHandlers.ofString())).expect(201);
    }

    @Test
    void theDoctorFindsAllInOrderAndUsesNoInvitationUp() throws Exception {
        JsonNode proposed = partner.propose("GATTACA", Map.of());
        try (Jar doctor = archive.start(
                settings, BRIEFLY + trustOptions, "doctor", "--invitation", TestNode.invitation(proposed))) {
            assertThat(doctor.status()).as(doctor.out() + doctor.err()).isZero();
            assertThat(doctor.out())
                    .contains(
                            "Example Hospital",
                            "opens the stored data",
                            "PostgreSQL 18",
                            "A node is ready at " + nginx.url,
                            "This node answers at " + nginx.url,
                            "Its node answers at " + partner.url);
        }
        installed.preview(TestNode.invitation(proposed)).expect(200);
    }

    @Test
    void theDoctorNamesAWrongKeyAWrongAddressAndAnUntrustedCertificate() throws Exception {
        Path wrongKey = Files.writeString(folder.resolve("wrong.key"), "0a".repeat(32));
        String wrong = "-Dblindstrand.storage-key-file=" + wrongKey + " -Dblindstrand.peer-url=" + partner.url
                + " -Dserver.forward-headers-strategy=none";
        try (Jar doctor = archive.start(settings, BRIEFLY + wrong, "doctor")) {
            assertThat(doctor.status()).isEqualTo(1);
            assertThat(doctor.out())
                    .containsPattern("PROBLEM +storage key: .*wrong.key lacks")
                    .containsPattern("PROBLEM +public address: TLS failed")
                    .containsPattern("PROBLEM +public address: .*forward-headers-strategy")
                    .containsPattern("PROBLEM +peer address: .*does not hold the key");
        }
    }

    @Test
    void theDoctorNamesEachRefusedSettingAndMakesNothing(@TempDir Path empty) throws Exception {
        try (Jar doctor = archive.start(
                empty, BRIEFLY + "-Dblindstrand.guests.runs-per-day=many -Dblindstrand.peer-url=ftp://x", "doctor")) {
            assertThat(doctor.status()).isEqualTo(1);
            assertThat(doctor.out())
                    .contains("blindstrand.guests.runs-per-day", "blindstrand.peer-url")
                    .hasLineCount(2);
        }
        assertThat(empty.resolve(".blindstrand")).doesNotExist();
    }

    @Test
    void aNodeThatCannotStartEndsTheDemoWithTheCause(@TempDir Path other) throws Exception {
        for (String node : List.of("lab-a", "lab-b", "helper")) {
            Files.writeString(
                    Files.createDirectories(other.resolve(".demo/" + node + "/postgres"))
                            .resolve("PG_VERSION"),
                    "17");
        }
        try (Jar failed = archive.start(other, BRIEFLY, "demo", "--port", String.valueOf(FreePorts.three()))) {
            assertThat(failed.status()).isEqualTo(1);
            assertThat(failed.err())
                    .containsPattern("Lab A stopped with status 1.*written by PostgreSQL 17.*lab-a.log");
        }
    }

    @Test
    void systemdAcceptsTheUnit() throws Exception {
        Path unit = Files.writeString(
                folder.resolve("blindstrand.service"),
                Files.readString(archive.home.resolve("deploy/systemd/blindstrand.service"))
                        .replace("/opt/blindstrand/bin/blindstrand", "\"" + archive.home + "/bin/blindstrand\""));

        // It only warns of a line that it does not understand.
        assertThat(Archive.run(folder, "sh", "-c", "systemd-analyze verify " + unit + " 2>&1"))
                .doesNotContain("blindstrand.service");
    }
}
