package org.blindstrand.node.link;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/** Joins either end of a Jetty WebSocket to a carrier. Public only because Jetty calls it by reflection. */
public final class JettySocket implements Session.Listener, WebSocketCarrier.Socket {
    private final Duration stall;
    private final WebSocketCarrier carrier;
    private final Consumer<Carrier> onOpen;
    private volatile @Nullable Session session;

    JettySocket(Duration stall, Consumer<Carrier> onOpen) {
        this.stall = stall;
        this.carrier = new WebSocketCarrier(this, stall);
        this.onOpen = onOpen;
    }

    Carrier carrier() {
        return carrier;
    }

    @Override
    public void onWebSocketOpen(Session opened) {
        session = opened;
        opened.setIdleTimeout(stall.multipliedBy(2)); // The carrier's own time-outs come first.
        opened.setMaxFrameSize(TlsConnection.MESSAGE_BYTES);
        opened.setMaxBinaryMessageSize(TlsConnection.MESSAGE_BYTES);
        onOpen.accept(carrier);
        opened.demand();
    }

    @Override
    public void onWebSocketPartialBinary(ByteBuffer bytes, boolean last, Callback release) {
        carrier.onBinary(bytes, release::succeed);
    }

    @Override
    public void onWebSocketPartialText(String text, boolean last) {
        carrier.onText();
    }

    @Override
    public void onWebSocketClose(int status, String reason, Callback done) {
        carrier.onClosed();
        done.succeed();
    }

    @Override
    public void onWebSocketError(Throwable error) {
        carrier.onClosed();
    }

    @Override
    public CompletableFuture<?> sendBinary(ByteBuffer message) {
        return Callback.Completable.with(sent -> session().sendBinary(message, sent));
    }

    @Override
    public CompletableFuture<?> sendClose() {
        return Callback.Completable.with(sent -> session().close(StatusCode.NORMAL, "", sent));
    }

    @Override
    public void demand() {
        try {
            session().demand();
        } catch (RejectedExecutionException _) {
            carrier.onClosed(); // Jetty has stopped.
        }
    }

    @Override
    public void disconnect() {
        session().disconnect();
    }

    private Session session() {
        return Objects.requireNonNull(session);
    }
}
