package org.blindstrand.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.blindstrand.app.FaultyProxy.Fault;
import org.blindstrand.node.link.DrippingStranger;
import org.blindstrand.node.link.Fingerprint;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer.OrderAnnotation;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Two real nodes meet each fault in turn. They begin with the usual time-outs, and are restarted with short ones. The last test stops Alpha. */
@TestMethodOrder(OrderAnnotation.class)
@Tag("slow")
class FaultsIT {
    private static final Duration LONG = Duration.ofMinutes(2);
    private static final Map<String, String> SETTINGS = Map.of("BLINDSTRAND_RUNS_CAPACITY", "2");
    private static final Map<String, String> IMPATIENT = Map.of(
            "BLINDSTRAND_RUNS_PATIENCE",
            "12s",
            "BLINDSTRAND_RUNS_ABSENCE",
            "0s",
            "BLINDSTRAND_RUNS_MIN_RATE",
            "1MB",
            "BLINDSTRAND_RUNS_SHUTDOWN_GRACE",
            "10s");

    /** Tens of megabytes: more than the sockets can buffer. */
    private static final int LENGTH = 400;

    @TempDir
    static Path folder;

    private static ServedNode alpha;
    private static ServedNode beta;

    private final CountDownLatch testOver = new CountDownLatch(1);

    @BeforeAll
    static void startNodes() throws Exception {
        alpha = new ServedNode(folder.resolve("alpha"), SETTINGS);
        var limited = new HashMap<>(SETTINGS);
        limited.put("BLINDSTRAND_RUNS_MAX_BYTES", "100MB");
        beta = new ServedNode(folder.resolve("beta"), limited);
        alpha.awaitReady();
        beta.awaitReady();
    }

    @AfterEach
    void releaseLinks() {
        testOver.countDown();
    }

    @AfterAll
    static void stopNodes() throws Exception {
        try {
            alpha.close();
        } finally {
            beta.close();
        }
    }

    @Test
    @Order(1)
    void fiftyAtOnceInBothDirectionsAreAllRight() throws Exception {
        var gate = new CyclicBarrier(50);
        List<Callable<Trial>> clients = IntStream.range(0, gate.getParties())
                .<Callable<Trial>>mapToObj(i -> () -> {
                    Trial trial = i % 2 == 0
                            ? new Trial(alpha, beta, 60 + i, "auto")
                            : new Trial(beta, alpha, 60 + i, "auto");
                    gate.await(LONG.toSeconds(), TimeUnit.SECONDS);
                    trial.accept().expectSuccess();
                    return trial;
                })
                .toList();
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (Future<Trial> client : threads.invokeAll(clients)) {
                client.get();
            }
        }
    }

    @Test
    @Order(2)
    void theByteLimitRefusesAPlanAndStopsARunThatWidensPastIt() {
        new Trial(alpha, beta, 2000, "off").expectRefusal(422, "comparison-too-large");
        Trial proposerLimited = new Trial(beta, alpha, 2000, "auto").accept();
        Trial responderLimited = new Trial(alpha, beta, 2000, "auto").accept();

        proposerLimited.expectErrors("byte-limit", "partner-byte-limit");
        responderLimited.expectErrors("partner-byte-limit", "byte-limit");
    }

    @Test
    @Order(3)
    void runsBeyondTheCapacityAreQueuedAndCanBeCancelledThere() {
        var released = new CountDownLatch(1);
        List<Trial> running = List.of(
                underWay(alpha, beta, _ -> released.await()),
                underWay(alpha, beta, _ -> released.await()),
                underWay(beta, alpha, _ -> released.await()));
        Trial patient = new Trial(alpha, beta, 50, "off").accept();
        Trial impatient = new Trial(alpha, beta, 50, "off").accept();
        patient.expectQueued();
        impatient.expectQueued();

        alpha.call(impatient.route(alpha) + "/cancel", Map.of(), 200);

        impatient.expectErrors("cancelled-here", "cancelled-by-partner");
        released.countDown();
        running.forEach(Trial::expectSuccess);
        patient.expectSuccess();
    }

    @Test
    @Order(4)
    void aLinkThatIsCutOrGarbledCostsAnAttemptAndOneThatStaysSoFailsTheRun() throws Exception {
        for (ServedNode node : List.of(alpha, beta)) {
            node.stop();
            node.start(IMPATIENT);
        }
        alpha.awaitReady();
        beta.awaitReady();
        Fault cutting = _ -> {
            throw new IOException("cut");
        };
        Trial cut = underWay(alpha, beta, cutting);
        Trial garbled = underWay(beta, alpha, piece -> Arrays.fill(piece, (byte) 0x5a));
        cut.expectSuccess();
        garbled.expectSuccess();

        IntStream.range(0, 5).forEach(_ -> alpha.proxy.onNextRun(cutting));
        new Trial(alpha, beta, LENGTH, "off").accept().expectErrors("connection-lost", "connection-lost");
    }

    @Test
    @Order(5)
    void silentAndDrippingPeersAreDroppedWhileQueuedRunsWait() throws Exception {
        Trial patient = new Trial(alpha, beta, 50, "off");
        Fingerprint key =
                Fingerprint.parse(alpha.get("/node").get("fingerprint").asString());
        var stranger = new FutureTask<>(
                () -> DrippingStranger.call(URI.create(alpha.proxy.url()), key, folder.resolve("stranger.pem")));
        Thread.ofPlatform().daemon().start(stranger);
        Trial slow = underWay(alpha, beta, _ -> Thread.sleep(200));
        Trial silent = underWay(alpha, beta, _ -> testOver.await());
        Trial silentBack = underWay(beta, alpha, _ -> testOver.await());
        patient.accept();

        slow.expectErrors("link-too-slow", "link-too-slow");
        silent.expectSuccess();
        silentBack.expectSuccess();
        patient.expectSuccess();
        assertThat(stranger.get(1, TimeUnit.MINUTES)).isBetween(Duration.ofSeconds(10), Duration.ofSeconds(45));
    }

    @Test
    @Order(6)
    void runsFinishThoughBothDatabasesAreKilled() throws Exception {
        var killed = new CountDownLatch(1);
        JsonNode earlier = alpha.get("/comparisons?state=succeeded").at("/items/0");
        Trial trial = underWay(alpha, beta, _ -> killed.await());

        alpha.database().destroyForcibly();
        beta.database().destroyForcibly();
        killed.countDown();

        List<CompletableFuture<HttpResponse<String>>> answers = new ArrayList<>();
        await().atMost(LONG).pollInterval(Duration.ofMillis(20)).until(() -> {
            answers.add(alpha.send("/datasets", null));
            return answers.stream()
                    .anyMatch(answer -> answer.isDone() && answer.join().body().contains("database-unavailable"));
        });
        assertThat(answers)
                .allMatch(answer -> List.of(200, 503).contains(answer.join().statusCode()));
        await().atMost(LONG).untilAsserted(() -> List.of(alpha, beta).forEach(node -> node.get("/datasets")));
        await().atMost(LONG).untilAsserted(trial::expectSuccess);
        assertThat(alpha.get("/comparisons/" + earlier.get("id").asString())).isEqualTo(earlier);
    }

    @Test
    @Order(7)
    void aNodeThatStaysDeadFailsItsRunsInBothRolesAndLosesNothing() throws Exception {
        var killed = new CountDownLatch(1);
        Trial open = new Trial(alpha, beta, 50, "off");
        JsonNode succeeded = alpha.get("/comparisons?state=succeeded");
        Trial proposed = underWay(alpha, beta, _ -> killed.await());
        Trial answered = underWay(beta, alpha, _ -> killed.await());

        alpha.process().destroyForcibly().waitFor();
        killed.countDown();
        try {
            proposed.expectErrorOn(beta, "connection-lost");
            answered.expectErrorOn(beta, "connection-lost");
        } finally {
            alpha.start(Map.of("BLINDSTRAND_RUNS_QUEUE", "2"));
            alpha.awaitReady();
        }

        proposed.expectErrorOn(alpha, "connection-lost");
        answered.expectErrorOn(alpha, "connection-lost");
        assertThat(alpha.get("/comparisons?state=succeeded")).isEqualTo(succeeded);
        open.accept().expectSuccess();
    }

    @Test
    @Order(8)
    void aFullQueueRefusesAndAStoppingNodeLetsUnitsFinishForAWhile() throws Exception {
        var stopping = new CountDownLatch(1);
        Trial ownSurplus = new Trial(beta, alpha, 50, "off");
        Trial partnersSurplus = new Trial(alpha, beta, 50, "off");
        Trial finishing = held(alpha, beta, stopping);
        Trial stuck = held(beta, alpha, testOver);
        ownSurplus.expectRefusal(503, "queue-full");
        partnersSurplus.expectRefusal(503, "partner-busy");

        alpha.process().toHandle().destroy();
        await().pollInterval(Duration.ofMillis(20)).untilAsserted(() -> ownSurplus.expectRefusal(503, "shutting-down"));
        stopping.countDown();

        finishing.expectSuccessOn(beta);
        assertThat(alpha.process().waitFor(LONG)).isTrue();
        stuck.expectErrorOn(beta, "connection-lost");
        assertThat(beta.get("/comparisons?state=running").get("items")).isEmpty();
    }

    /** Its later attempts are held too, so it does not get away by a time-out. */
    private static Trial held(ServedNode proposer, ServedNode responder, CountDownLatch until) {
        Trial trial = underWay(proposer, responder, _ -> until.await());
        IntStream.range(0, 4).forEach(_ -> proposer.proxy.onNextRun(_ -> until.await()));
        return trial;
    }

    /** A run that has met its fault. */
    private static Trial underWay(ServedNode proposer, ServedNode responder, Fault fault) {
        var met = new CountDownLatch(1);
        proposer.proxy.onNextRun(piece -> {
            met.countDown();
            fault.meet(piece);
        });
        Trial trial = new Trial(proposer, responder, LENGTH, "off").accept();
        await().atMost(LONG).until(() -> met.getCount() == 0);
        return trial;
    }
}
