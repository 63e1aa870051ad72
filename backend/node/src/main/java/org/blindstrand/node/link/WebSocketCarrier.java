package org.blindstrand.node.link;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousCloseException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;

/**
 * A blocking stream over either end of a WebSocket. Message boundaries mean nothing. Public only because Jetty calls it by
 * reflection.
 */
public final class WebSocketCarrier implements Carrier, Session.Listener {
    private final Duration stall;
    private final Consumer<Carrier> onOpen;
    private final ReceiveQueue incoming;
    private final CompletableFuture<Boolean> closedByPeer = new CompletableFuture<>();
    private volatile @Nullable Session session;
    private volatile @Nullable CompletableFuture<?> sending;
    private volatile @Nullable IOException abortCause;

    WebSocketCarrier(Duration stall, Consumer<Carrier> onOpen) {
        this.stall = stall;
        this.onOpen = onOpen;
        this.incoming = new ReceiveQueue(this::demand, stall);
    }

    @Override
    public void onWebSocketOpen(Session opened) {
        session = opened;
        opened.setIdleTimeout(stall.multipliedBy(2)); // The carrier's own time-outs come first.
        opened.setMaxFrameSize(TlsConnection.MESSAGE_BYTES);
        opened.setMaxBinaryMessageSize(TlsConnection.MESSAGE_BYTES);
        onOpen.accept(this);
        opened.demand();
    }

    /** The bytes stay the carrier's until it releases them. */
    @Override
    public void onWebSocketPartialBinary(ByteBuffer bytes, boolean last, Callback release) {
        incoming.add(bytes, release::succeed);
    }

    @Override
    public void onWebSocketPartialText(String text, boolean last) {
        abort(new IOException("The other side does not speak the peer protocol."));
    }

    @Override
    public void onWebSocketClose(int status, String reason, Callback done) {
        onClosed();
        done.succeed();
    }

    @Override
    public void onWebSocketError(Throwable error) {
        onClosed();
    }

    @Override
    public void readFully(ByteBuffer target) throws IOException {
        incoming.readFully(target);
    }

    @Override
    public void write(ByteBuffer source) throws IOException {
        CompletableFuture<?> sent = send(source).copy();
        sending = sent;
        throwIfAborted();
        try {
            sent.get(stall.toNanos(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException e) {
            throwIfAborted();
            throw new IOException("The connection to the other node was cut.", e.getCause());
        } catch (TimeoutException _) {
            abort(new SocketTimeoutException("The other node stopped reading."));
            throwIfAborted();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            abort(new InterruptedIOException());
            throwIfAborted();
        }
    }

    @Override
    public void finish(ByteBuffer last) {
        // Keep draining until the peer answers the close: closing a socket with unread data resets it, and a reset
        // can destroy what the peer has not read yet.
        incoming.discard(new AsynchronousCloseException());
        var _ = send(last)
                .thenCompose(_ -> Callback.Completable.with(sent -> session().close(StatusCode.NORMAL, "", sent)))
                .thenCompose(_ -> closedByPeer)
                .orTimeout(stall.toNanos(), TimeUnit.NANOSECONDS)
                .whenComplete((_, _) -> session().disconnect());
    }

    @Override
    public void abort(IOException cause) {
        if (abortCause == null) {
            abortCause = cause;
        }
        incoming.discard(cause);
        CompletableFuture<?> pending = sending;
        if (pending != null) {
            pending.completeExceptionally(cause);
        }
        session().disconnect();
    }

    private CompletableFuture<?> send(ByteBuffer message) {
        return Callback.Completable.with(sent -> session().sendBinary(message, sent));
    }

    /** Asks for one more piece of a message. */
    private void demand() {
        try {
            session().demand();
        } catch (RejectedExecutionException _) {
            onClosed(); // Jetty has stopped.
        }
    }

    private void onClosed() {
        incoming.end();
        closedByPeer.complete(true);
    }

    private Session session() {
        return Objects.requireNonNull(session);
    }

    private void throwIfAborted() throws IOException {
        IOException cause = abortCause;
        if (cause != null) {
            throw cause;
        }
    }
}
