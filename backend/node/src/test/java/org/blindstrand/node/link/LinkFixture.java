package org.blindstrand.node.link;

import java.io.IOException;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import org.blindstrand.engine.Plan;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Two identities, and real loopback connections between them with both ends in the test's hands. */
@Timeout(60)
abstract class LinkFixture {
    static final Duration LONG = Duration.ofSeconds(30);
    static final Duration SHORT = Duration.ofMillis(500);
    static final ConnectionLimits PATIENT = new ConnectionLimits(LONG, LONG, 8);

    static Identity proposer;
    static Identity responder;

    final BlockingQueue<PeerConnection> accepted = new LinkedBlockingQueue<>();
    private final CompletableFuture<Boolean> testOver = new CompletableFuture<>();
    private final Deque<AutoCloseable> resources = new ArrayDeque<>();

    @BeforeAll
    static void makeIdentities(@TempDir Path folder) throws IOException {
        proposer = Identity.loadOrCreate(folder.resolve("proposer.pem"));
        responder = Identity.loadOrCreate(folder.resolve("responder.pem"));
    }

    @AfterEach
    void closeAll() throws Exception {
        testOver.complete(true);
        while (!resources.isEmpty()) {
            resources.pop().close();
        }
    }

    /** Starts a server whose connections appear in {@link #accepted}. */
    URI listen(ConnectionLimits limits) throws Exception {
        return listen(limits, connection -> {
            accepted.add(connection);
            testOver.join();
        });
    }

    URI listen(ConnectionLimits limits, PeerHandler handler) throws Exception {
        PeerServer server = new PeerServer(proposer, limits, handler);
        resources.push(server);
        return server.url();
    }

    PeerDialer dialer(ConnectionLimits limits) {
        PeerDialer dialer = new PeerDialer(responder, limits, AddressPolicy.DEFAULT, ProxySettings.NONE);
        resources.push(dialer);
        return dialer;
    }

    <T extends AutoCloseable> T closedAfterwards(T resource) {
        resources.push(resource);
        return resource;
    }

    PeerConnection dial(URI url) throws IOException {
        return dialer(PATIENT).dial(url, proposer.fingerprint());
    }

    static PeerConnection secure(Carrier carrier) throws IOException {
        return PinnedTls.connect(carrier, responder, proposer.fingerprint(), Plan.PROTOCOL_VERSION, LONG);
    }

    static byte[] readToEnd(PeerConnection connection) throws IOException {
        return Channels.newInputStream(connection).readAllBytes();
    }

    static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    static <T> Future<T> inBackground(Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(work);
        Thread.ofPlatform().daemon().start(task);
        return task;
    }
}
