package org.blindstrand.relay;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/** A socket that counts against the relay's limits while it is open. Public only because Jetty calls it by reflection. */
public abstract class RelaySocket implements Session.Listener {
    private final ConnectionCounter connections;
    private final String source;
    private final AtomicBoolean placed = new AtomicBoolean();
    private volatile @Nullable Session session;

    RelaySocket(ConnectionCounter connections, String source) {
        this.connections = connections;
        this.source = source;
    }

    abstract void opened();

    abstract void ended();

    final Session session() {
        return Objects.requireNonNull(session);
    }

    final void drop() {
        session().disconnect();
    }

    @Override
    public final void onWebSocketOpen(Session opening) {
        session = opening;
        placed.set(connections.tryTake(source));
        if (placed.get()) {
            opened();
        } else {
            drop();
        }
    }

    @Override
    public final void onWebSocketClose(int status, String reason, Callback done) {
        leave();
        done.succeed();
    }

    @Override
    public final void onWebSocketError(Throwable error) {
        leave();
    }

    private void leave() {
        if (placed.getAndSet(false)) {
            connections.release(source);
            ended();
        }
    }
}
