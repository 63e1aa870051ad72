package org.blindstrand.node.link;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousCloseException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A blocking stream over either end of a WebSocket. Message boundaries mean nothing. */
final class WebSocketCarrier implements Carrier {
    /** What the carrier needs of a WebSocket library. No call blocks. */
    interface Socket {
        CompletableFuture<?> sendBinary(ByteBuffer message);

        CompletableFuture<?> sendClose();

        /** Asks for one more piece of a message. */
        void demand();

        void disconnect();
    }

    private final Socket socket;
    private final Duration stall;
    private final ReceiveQueue incoming;
    private final CompletableFuture<Boolean> closedByPeer = new CompletableFuture<>();
    private volatile @Nullable CompletableFuture<?> sending;
    private volatile @Nullable IOException abortCause;

    WebSocketCarrier(Socket socket, Duration stall) {
        this.socket = socket;
        this.stall = stall;
        this.incoming = new ReceiveQueue(socket::demand, stall);
    }

    /** The bytes stay the carrier's until it runs {@code release}. */
    void onBinary(ByteBuffer bytes, Runnable release) {
        incoming.add(bytes, release);
    }

    void onText() {
        abort(new IOException("The other side does not speak the peer protocol."));
    }

    void onClosed() {
        incoming.end();
        closedByPeer.complete(true);
    }

    @Override
    public void readFully(ByteBuffer target) throws IOException {
        incoming.readFully(target);
    }

    @Override
    public void write(ByteBuffer source) throws IOException {
        CompletableFuture<?> sent = socket.sendBinary(source).copy();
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
        var _ = socket.sendBinary(last)
                .thenCompose(_ -> socket.sendClose())
                .thenCompose(_ -> closedByPeer)
                .orTimeout(stall.toNanos(), TimeUnit.NANOSECONDS)
                .whenComplete((_, _) -> socket.disconnect());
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
        socket.disconnect();
    }

    private void throwIfAborted() throws IOException {
        IOException cause = abortCause;
        if (cause != null) {
            throw cause;
        }
    }
}
