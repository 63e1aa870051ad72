package org.blindstrand.node;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.blindstrand.app.Cli;
import org.blindstrand.app.Main;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** {@code invite} and {@code accept} against the shared nodes. They run as processes only where a test needs one. */
@Tag("slow")
class ClientCommandsTest {
    // A build that runs in the background passes on an ignored SIGINT.
    private static final List<String> ON_A_TERMINAL = List.of("python3", "-c", """
            import os, pty, signal, sys
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))
            """);

    @Test
    void inviteAndAcceptGiveBothLabsTheAnswer() throws Exception {
        Path terms = Script.file("{\"metric\": \"hamming\", \"maxRecords\": 2}");
        try (var invite = run(ALPHA, "invite", Script.file("GATTACA"), "--terms", terms, "--metric", "lcs", "--json")) {
            String invitation = invitation(JSON.readTree(invite.firstLine()));
            try (var accept = run(BETA, "accept", invitation, Script.file(">x\nGACTATA\n>y\nGG"))
                    .fed("y\n")) {
                assertThat(accept.expectExit(0))
                        .isEqualTo("proposer\tresponder\tlcs\nrecord 1\tx\t5\nrecord 1\ty\t1\n");
                assertThat(accept.err())
                        .contains("Alpha lab", ALPHA.fingerprint(), "each pair's exact lcs", "Traffic:", "Accept?")
                        .contains("bits about your dataset")
                        .doesNotContain("\r");
            }
            assertThat(invite.expectExit(0).lines().map(JSON::readTree))
                    .extracting(line -> line.get("state").asString() + line.at("/result/pairs/0/value"))
                    .containsExactly("invited", "succeeded5");
            assertThat(invite.err()).contains("an answer of 2 records of length 7 (assumed", "bits about your dataset");
        }
    }

    @Test
    void linksAreNamedEvenIfThereIsOnlyOneOrNone() throws Exception {
        Map<String, ?> terms =
                Map.of("metric", "hamming", "maxRecords", 2, "reveal", Map.of("what", "links", "fraction", 0.25));
        Path file = Script.file(">=1+1\nACGA\n>y\nTTTT");

        Cli one = call(BETA, "", "accept", invitation(ALPHA.propose("ACGT", terms)), file, "--yes");
        Cli none = call(BETA, "", "accept", invitation(ALPHA.propose("GGGG", terms)), file, "--yes");

        assertThat(one.out()).contains("\t'=1+1\t1\n").doesNotContain("\ty\t");
        assertThat(one.err()).contains("which pairs are within the fraction 0.25", "Method:");
        assertThat(none.status()).isZero();
        assertThat(none.err()).contains("No pair is within the threshold.");
    }

    @Test
    void withoutAYesNothingIsUsedUpOrLeftBehind() throws Exception {
        JsonNode proposed = ALPHA.propose("ACGT", Map.of("reveal", Map.of("to", "proposer")));
        Path file = Script.file("ACGA");
        Cli refused = call(BETA, "\n", "accept", invitation(proposed), file);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).containsPattern("You learn: +no result").contains("Not accepted");
        assertThat(BETA.get("/datasets?q=" + file.getFileName()).expect(200).get("items"))
                .isEmpty();

        Cli accepted = call(
                BETA, invitation(proposed) + "\n", "accept", "-", "--dataset", BETA.upload("ACGA"), "--yes", "--json");
        assertThat(accepted.status()).as(accepted.err()).isZero();
        // The nodes log to this process's stdout too.
        JsonNode ended = JSON.readTree(
                accepted.out().lines().filter(line -> line.startsWith("{")).collect(joining()));
        assertThat(ended.get("state").asString()).isEqualTo("succeeded");
        assertThat(ended.has("result")).isFalse();
    }

    @Test
    void onlyItsCodeOrAPersonGetsPastABlockingFinding() throws Exception {
        Path file = Script.file(">a\nACGTACGT\n>b\nACGTACGA");
        Object[] invite = {
            "invite",
            file,
            "--metric",
            "snp-distance",
            "--fraction",
            0.2,
            "--min-sites",
            1,
            "--max-records",
            2,
            "--no-wait"
        };
        assertThat(call(ALPHA, "y\n", invite).err()).contains("BLOCKING (--min-sites): ", "--acknowledge weak-terms");
        String invitation = call(
                        ALPHA,
                        "",
                        Stream.concat(Stream.of(invite), Stream.of("--acknowledge", "weak-terms"))
                                .toArray())
                .out()
                .lines()
                .filter(line -> line.startsWith("blindstrand1_"))
                .collect(joining());

        assertThat(call(BETA, "y\n", "accept", invitation, file, "--yes").status())
                .isEqualTo(2);
        assertThat(call(BETA, "y\ny\n", "accept", invitation, file).status()).isEqualTo(2);
        assertThat(call(
                                BETA,
                                "",
                                "accept",
                                invitation,
                                file,
                                "--yes",
                                "--acknowledge",
                                "weak-terms",
                                "--expect-max-records",
                                1)
                        .err())
                .contains("unexpected-terms");

        List<String> command = new ArrayList<>(ON_A_TERMINAL);
        command.addAll(command(BETA, "accept", invitation, file));
        try (var accept = new Script(BETA, command)) {
            accept.type("yes\nyes\n");
            assertThat(accept.expectExit(0)).contains("Go on all the same?", "within the threshold");
        }
        Cli again = call(BETA, "", "accept", invitation, file, "--yes");
        assertThat(again.status()).isZero();
        assertThat(again.err()).contains("accepted this invitation already");
        assertThat(again.out()).contains("within the threshold");
    }

    @Test
    void anUploadWhoseReplyWasLostTakesEffectOnce() throws Exception {
        String name = UUID.randomUUID().toString();
        var posts = new AtomicInteger();
        HttpServer proxy = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        try (var client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()) {
            proxy.createContext("/", exchange -> {
                var request = HttpRequest.newBuilder(ALPHA.url.resolve(exchange.getRequestURI()))
                        .method(
                                exchange.getRequestMethod(),
                                BodyPublishers.ofByteArray(
                                        exchange.getRequestBody().readAllBytes()));
                for (String header : List.of("Authorization", "Content-Type", "Idempotency-Key")) {
                    exchange.getRequestHeaders()
                            .getOrDefault(header, List.of())
                            .forEach(value -> request.header(header, value));
                }
                var reply = client.sendAsync(request.build(), BodyHandlers.ofByteArray())
                        .join();
                if (exchange.getRequestMethod().equals("GET") || posts.incrementAndGet() > 1) {
                    exchange.getResponseHeaders()
                            .put("Content-Type", reply.headers().allValues("Content-Type"));
                    exchange.sendResponseHeaders(reply.statusCode(), reply.body().length);
                    exchange.getResponseBody().write(reply.body());
                }
                exchange.close();
            });
            proxy.start();
            Cli add = Cli.run(
                    "datasets",
                    "add",
                    Script.file("ACGT"),
                    "--name",
                    name,
                    "--url",
                    "http://127.0.0.1:" + proxy.getAddress().getPort(),
                    "--token-file",
                    Script.file(ALPHA.token));
            assertThat(add.status()).as(add.err()).isZero();
        } finally {
            proxy.stop(0);
        }
        assertThat(posts).hasValue(2);
        assertThat(ALPHA.get("/datasets?q=" + name).expect(200).get("items")).hasSize(1);
    }

    @Test
    void aMisspeltTermIsRefusedByName() throws Exception {
        Path terms = Script.file("{\"reveal\": {\"too\": \"proposer\"}}");
        Cli invite = call(ALPHA, "", "invite", Script.file("ACGT"), "--terms", terms);

        assertThat(invite.status()).isEqualTo(2);
        assertThat(invite.out()).isEmpty();
        assertThat(invite.err()).hasLineCount(1).contains("too", "invalid-terms");
    }

    @Test
    void aTokenFileWinsOverTheVariable() throws Exception {
        try (var invite = run(ALPHA, "invite", Script.file("ACGT"), "--token-file", Script.file("wrong\n"))) {
            assertThat(invite.expectExit(2)).isEmpty();
            assertThat(invite.err()).hasLineCount(1).contains("unauthenticated");
        }
    }

    @Test
    void aTerminalShowsABarAndCtrlCCancelsOnBothNodes() throws Exception {
        JsonNode proposed = ALPHA.propose(TwoLabs.bases(1, 40_000), Map.of("band", "off", "method", "garbling"));
        List<String> command = new ArrayList<>(ON_A_TERMINAL);
        command.addAll(command(BETA, "accept", "-", Script.file(TwoLabs.bases(2, 40_000))));
        try (var accept = new Script(BETA, command)) {
            accept.type(invitation(proposed) + "\nyes\n");
            accept.awaitOutput("\r\\[[#-]+] +\\d+% ");
            accept.type("\u0003");

            assertThat(accept.expectExit(130)).contains("cancelled");
            ALPHA.ended(proposed, "cancelled");
        } finally {
            ALPHA.cancel(proposed);
        }
    }

    static Cli call(TestNode node, String stdin, Object... arguments) throws IOException {
        return Cli.fed(
                stdin,
                Stream.concat(
                                Stream.of(arguments),
                                Stream.of("--url", node.url, "--token-file", Script.file(node.token)))
                        .toArray());
    }

    private static Script run(TestNode node, Object... arguments) throws IOException {
        return new Script(node, command(node, arguments));
    }

    private static List<String> command(TestNode node, Object... arguments) {
        Stream<Object> java = Stream.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName());
        return Stream.of(java, Stream.of(arguments), Stream.<Object>of("--url", node.url))
                .flatMap(part -> part.map(Object::toString))
                .toList();
    }
}
