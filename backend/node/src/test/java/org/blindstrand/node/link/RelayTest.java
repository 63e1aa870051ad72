package org.blindstrand.node.link;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import java.io.EOFException;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import javax.net.ssl.SSLException;
import org.blindstrand.engine.Party;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.relay.Relay;
import org.blindstrand.relay.RelayLimits;
import org.blindstrand.relay.RelayRoutes;
import org.eclipse.jetty.websocket.api.Session;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class RelayTest extends LinkFixture {
    private static final String TOKEN = "members-only";
    private static final long PLENTY = 1L << 40;

    private Relay relay;

    @Test
    void carriesAllThatWasWrittenBeforeAClose() throws Exception {
        byte[] data = noise(3_000_000);
        URI mailbox = waitAt(limits(8, PLENTY), TOKEN, connection -> {
            connection.read(ByteBuffer.allocate(1));
            connection.write(ByteBuffer.wrap(data));
        });

        PeerConnection connection = dial(mailbox);
        connection.write(ByteBuffer.allocate(1));

        assertThat(readToEnd(connection)).isEqualTo(data);
        assertThat(mailbox.toString())
                .doesNotContain(proposer.fingerprint().hex().substring(0, 16));
    }

    @Test
    void aReaderThatPausesHoldsTheWriterBack() throws Exception {
        var written = new AtomicLong();
        dial(waitAt(limits(8, PLENTY), TOKEN, connection -> {
            while (true) {
                written.addAndGet(connection.write(ByteBuffer.allocate(1 << 20)));
            }
        }));

        var before = new AtomicLong(-1);
        await().pollInterval(Duration.ofSeconds(1))
                .atMost(LONG)
                .until(() -> written.get() > 0 && before.getAndSet(written.get()) == written.get());
        assertThat(written.get()).isLessThan(100L << 20); // What four socket buffers can hold.
    }

    @Test
    void aChangedByteAbortsTheRunOnBothSides() throws Exception {
        Terms terms = Terms.parse(Map.of("band", "off"));
        Plan plan = Plan.of(terms, new int[] {100}, new int[] {100});
        var own = List.of(terms.encode("ACGT".repeat(25).getBytes(US_ASCII)));
        var garbled = new CompletableFuture<Throwable>();
        URI mailbox = waitAt(
                limits(8, PLENTY),
                TOKEN,
                connection -> garbled.complete(
                        catchThrowable(() -> Party.run(plan, Role.PROPOSER, own, connection, LONG, (_, _) -> {}))));
        var tap = new Wiretap(dialer(PATIENT).open(mailbox));
        PeerConnection connection = secure(tap);
        tap.flipIncomingByteAfter(plan.minBytes() / 2);

        assertThatThrownBy(() -> Party.run(plan, Role.RESPONDER, own, connection, LONG, (_, _) -> {}))
                .isInstanceOf(SSLException.class);
        assertThat(garbled.get()).isInstanceOf(IOException.class);
    }

    @Test
    void aNodeWithoutTheTokenGetsNoMailbox() throws Exception {
        URI mailbox = waitAt(limits(8, PLENTY), "guess", accepted::add);

        assertThatThrownBy(() -> dial(mailbox)).hasMessageContaining("status 502");
    }

    @Test
    void aMailboxThatHasMovedItsBytesIsCutOffAndRefused() throws Exception {
        URI mailbox = waitAt(limits(8, 100_000), TOKEN, connection -> {
            connection.read(ByteBuffer.allocate(1));
            connection.write(ByteBuffer.allocate(1 << 20));
        });
        PeerConnection connection = dial(mailbox);

        // The cut can come before the write has returned.
        assertThatThrownBy(() -> {
                    connection.write(ByteBuffer.allocate(1));
                    readToEnd(connection);
                })
                .isInstanceOf(IOException.class);
        assertThatThrownBy(() -> dial(mailbox)).hasMessageContaining("status 429");
    }

    @Test
    void aFullRelayTurnsCallersAwayUntilAnIdleCallIsDropped() throws Exception {
        URI mailbox = waitAt(
                new RelayLimits(TOKEN, 8, 3, PLENTY, LONG, Duration.ofSeconds(2)),
                TOKEN,
                connection -> connection.read(ByteBuffer.allocate(1)));
        PeerConnection idle = dial(mailbox);

        assertThatThrownBy(() -> dial(mailbox)).hasMessageContaining("status 503");
        assertThatThrownBy(() -> readToEnd(idle)).isInstanceOf(IOException.class);
        await().ignoreExceptions().until(() -> dial(mailbox).isOpen());
    }

    @Test
    void aCallThatNobodyAnswersIsDropped() throws Exception {
        start(0, new RelayLimits("", 8, 8, PLENTY, SHORT, LONG));
        URI mailbox =
                waitWith("", new IncomingConnections(proposer, accepted::add, new ConnectionLimits(LONG, LONG, 0)));

        assertThatThrownBy(() -> dial(mailbox)).isInstanceOf(EOFException.class);
    }

    @Test
    void aNodeReturnsToARelayThatWasRestarted() throws Exception {
        URI mailbox = waitAt(limits(8, PLENTY), TOKEN, accepted::add);
        int port = relay.port();

        relay.close();
        start(port, limits(8, PLENTY));

        await().ignoreExceptions().until(() -> dial(mailbox).isOpen());
    }

    /** The addresses are from the ranges for documentation (RFC 5737), and are only ever labels. */
    @Test
    void behindAProxyACallerCannotChooseItsAddress() throws Exception {
        relay = closedAfterwards(new Relay("127.0.0.1", 0, true, new RelayLimits("", 8, 1, PLENTY, LONG, LONG)));
        Outbound proxy = closedAfterwards(new Outbound(PATIENT, AddressPolicy.DEFAULT, ProxySettings.NONE));
        var heard = new CountDownLatch(1);
        listenVia(proxy, Map.of("X-Forwarded-For", "192.0.2.1"), heard);
        heard.await();

        assertThatThrownBy(() ->
                        listenVia(proxy, Map.of("X-Forwarded-For", "192.0.2.1", "Forwarded", "for=192.0.2.2"), heard))
                .hasMessageContaining("status 503");
        assertThatThrownBy(() -> listenVia(proxy, Map.of("X-Forwarded-For", "192.0.2.2, 192.0.2.1"), heard))
                .hasMessageContaining("status 503");
        listenVia(proxy, Map.of("X-Forwarded-For", "192.0.2.2"), heard);
    }

    private void listenVia(Outbound proxy, Map<String, String> forwarded, CountDownLatch heard) throws IOException {
        var headers = new HashMap<>(forwarded);
        headers.put(RelayRoutes.SECRET_HEADER, forwarded.toString());
        proxy.open(URI.create("http://127.0.0.1:" + relay.port()), RelayRoutes.LISTEN, headers, new Heartbeats(heard));
    }

    /** Public only because Jetty calls it by reflection. */
    public record Heartbeats(CountDownLatch heard) implements Session.Listener.AutoDemanding {
        @Override
        public void onWebSocketText(String text) {
            heard.countDown();
        }
    }

    private static RelayLimits limits(int connections, long bytes) {
        return new RelayLimits(TOKEN, connections, connections, bytes, LONG, LONG);
    }

    private void start(int port, RelayLimits limits) throws IOException {
        relay = closedAfterwards(new Relay("127.0.0.1", port, false, limits));
    }

    private URI waitAt(RelayLimits limits, String token, PeerHandler handler) throws Exception {
        start(0, limits);
        return waitWith(token, new IncomingConnections(proposer, handler, PATIENT));
    }

    private URI waitWith(String token, IncomingConnections incoming) throws InterruptedException {
        var settings = new RelaySettings(URI.create("http://127.0.0.1:" + relay.port() + "/"), token);
        closedAfterwards(new RelayListener(settings.url(), settings, proposer, incoming, ProxySettings.NONE))
                .start();
        return settings.mailboxOf(proposer).orElseThrow();
    }
}
