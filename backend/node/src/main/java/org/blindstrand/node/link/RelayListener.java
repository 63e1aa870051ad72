package org.blindstrand.node.link;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.blindstrand.relay.RelayRoutes;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;

/** Keeps a socket open to the relay, which rings there when another node calls. Each call is answered by dialling out. */
final class RelayListener implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(RelayListener.class);
    private static final Pattern RING = Pattern.compile("([0-9a-f]{32}) (\\S{1,64})");
    private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(10);
    private static final Duration WAIT_AT_START = Duration.ofSeconds(3);

    private final URI relay;
    private final Map<String, String> credentials;
    private final IncomingConnections incoming;
    private final Outbound outbound;
    private final CountDownLatch firstTry = new CountDownLatch(1);
    private final Thread keeper = Thread.ofVirtual().name("relay-listener").unstarted(this::keepOpen);

    RelayListener(
            URI relay, RelaySettings settings, Identity identity, IncomingConnections incoming, ProxySettings proxy) {
        this.relay = relay;
        this.credentials = Map.of(
                RelayRoutes.SECRET_HEADER, settings.secretOf(identity), RelayRoutes.TOKEN_HEADER, settings.token());
        this.incoming = incoming;
        // The relay is the operator's own choice, so it needs no place on the allow-list.
        this.outbound = new Outbound(incoming.limits(), AddressPolicy.DEFAULT, proxy);
    }

    @EventListener(ApplicationStartedEvent.class)
    void start() throws InterruptedException {
        keeper.start();
        var _ = firstTry.await(WAIT_AT_START.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void keepOpen() {
        Duration pause = FIRST_PAUSE;
        try {
            while (!Thread.currentThread().isInterrupted()) {
                try {
                    listen();
                    pause = FIRST_PAUSE;
                } catch (IOException e) {
                    log.atLevel(pause.equals(FIRST_PAUSE) ? Level.WARN : Level.DEBUG)
                            .log("Other labs cannot reach this node until its relay takes it: {}", e.getMessage());
                    pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE));
                }
                firstTry.countDown();
                Thread.sleep(pause);
            }
        } catch (InterruptedException _) {
            // The node is stopping.
        }
    }

    private void listen() throws IOException, InterruptedException {
        var bell = new Bell();
        outbound.open(relay, RelayRoutes.LISTEN, credentials, bell);
        log.info("Waiting for calls at the relay {}", relay);
        while (bell.heard.tryAcquire(RelayRoutes.SILENCE.toMillis(), TimeUnit.MILLISECONDS) && !bell.closed) {
            bell.heard.drainPermits();
        }
        bell.hangUp();
    }

    @Override
    public void close() {
        keeper.interrupt();
        outbound.close();
    }

    /** Public only because Jetty calls it by reflection. */
    public final class Bell extends Session.Listener.AbstractAutoDemanding {
        private final Semaphore heard = new Semaphore(0);
        private volatile boolean closed;

        @Override
        public void onWebSocketOpen(Session session) {
            super.onWebSocketOpen(session);
            session.setIdleTimeout(RelayRoutes.SILENCE);
        }

        /** Any other text is the relay's sign of life, and is echoed. */
        @Override
        public void onWebSocketText(String text) {
            heard.release();
            firstTry.countDown();
            Matcher ring = RING.matcher(text);
            if (ring.matches()) {
                incoming.take(
                        "relayed " + ring.group(2), () -> outbound.carrier(relay, RelayRoutes.CALLS + ring.group(1)));
            } else {
                getSession().sendText("", Callback.NOOP);
            }
        }

        @Override
        public void onWebSocketClose(int status, String reason, Callback done) {
            closed = true;
            heard.release();
            done.succeed();
        }

        @Override
        public void onWebSocketError(Throwable error) {
            log.debug("The line to the relay broke", error);
        }

        private void hangUp() {
            Optional.ofNullable(getSession()).ifPresent(Session::disconnect);
        }
    }
}
