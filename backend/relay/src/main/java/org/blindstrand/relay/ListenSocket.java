package org.blindstrand.relay;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.websocket.api.Callback;

/** The socket on which a node waits for calls. Public only because Jetty calls it by reflection. */
public final class ListenSocket extends RelaySocket {
    private static final int MAX_UNSENT_RINGS = 256;
    private static final Executor AFTER_A_BEAT =
            CompletableFuture.delayedExecutor(RelayRoutes.HEARTBEAT.toMillis(), TimeUnit.MILLISECONDS);

    private final Mailboxes mailboxes;
    private final String mailbox;
    private volatile long lastHeard = System.nanoTime();

    ListenSocket(Mailboxes mailboxes, ConnectionCounter connections, String source, String mailbox) {
        super(connections, source);
        this.mailboxes = mailboxes;
        this.mailbox = mailbox;
    }

    @Override
    void opened() {
        session().setMaxOutgoingFrames(MAX_UNSENT_RINGS);
        mailboxes.add(mailbox, this);
        session().setIdleTimeout(RelayRoutes.SILENCE);
        session().demand();
        beat();
    }

    @Override
    void ended() {
        mailboxes.remove(mailbox, this);
    }

    @Override
    public void onWebSocketText(String echo) {
        lastHeard = System.nanoTime();
        session().demand();
    }

    void send(String text) {
        session().sendText(text, Callback.NOOP);
    }

    private void beat() {
        if (System.nanoTime() - lastHeard > RelayRoutes.SILENCE.toNanos()) {
            drop();
        } else if (session().isOpen()) {
            send("");
            AFTER_A_BEAT.execute(this::beat);
        }
    }
}
