package org.blindstrand.node.link;

import java.io.IOException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousCloseException;
import java.nio.channels.ClosedChannelException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.ReentrantLock;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult;
import javax.net.ssl.SSLEngineResult.HandshakeStatus;
import javax.net.ssl.SSLEngineResult.Status;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/** Drives an {@link SSLEngine} over a carrier as a blocking channel. */
final class TlsConnection implements PeerConnection {
    /** Room for the 16 records of one engine write, so that they leave as one message. */
    static final int MESSAGE_BYTES = 272 << 10;

    private static final int HEADER_BYTES = 5;
    private static final int MAX_RECORD_BYTES = HEADER_BYTES + (1 << 14) + 256; // RFC 8446, section 5.2

    private final SSLEngine engine;
    private final Carrier carrier;
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile @Nullable Fingerprint peer;

    private final ReentrantLock readLock = new ReentrantLock();
    private final ByteBuffer record = ByteBuffer.allocate(MAX_RECORD_BYTES).limit(0);

    private final ByteBuffer unread = ByteBuffer.allocate(MAX_RECORD_BYTES).limit(0);

    private final ReentrantLock writeLock = new ReentrantLock();
    private final ByteBuffer message = ByteBuffer.allocate(MESSAGE_BYTES);

    private TlsConnection(SSLEngine engine, Carrier carrier) {
        this.engine = engine;
        this.carrier = carrier;
    }

    static PeerConnection handshake(SSLEngine engine, Carrier carrier, Duration limit) throws IOException {
        TlsConnection connection = new TlsConnection(engine, carrier);
        CompletableFuture<Boolean> done = new CompletableFuture<>();
        var _ = done.orTimeout(limit.toNanos(), TimeUnit.NANOSECONDS).exceptionally(_ -> {
            carrier.abort(new SocketTimeoutException("The other node did not finish the handshake in time."));
            return false;
        });
        try {
            engine.beginHandshake();

            while (connection.runTasks() != HandshakeStatus.NOT_HANDSHAKING) {
                if (engine.getHandshakeStatus() == HandshakeStatus.NEED_WRAP) {
                    connection.sendControl();
                } else if (engine.isInboundDone()) {
                    throw new SSLException("The other side closed during the handshake.");
                } else {
                    connection.receiveRecord(ByteBuffer.allocate(0));
                }
            }
            connection.peer = Fingerprint.ofKey(
                    engine.getSession().getPeerCertificates()[0].getPublicKey());
            return connection;
        } catch (IOException | RuntimeException e) {
            connection.close(); // Sends the alert that says why.
            throw e;
        } finally {
            done.complete(true);
        }
    }

    @Override
    public Fingerprint peer() {
        return Objects.requireNonNull(peer);
    }

    @Override
    public int version() {
        return ProtocolVersions.chosen(engine.getApplicationProtocol());
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        readLock.lock();
        try {
            requireOpen();
            int start = target.position();
            while (target.hasRemaining() && target.position() == start) {
                if (unread.hasRemaining()) {
                    Buffers.transfer(unread, target);
                } else if (engine.isInboundDone()) {
                    return -1;
                } else {
                    receiveRecord(target);
                    // A key update wants an answer before more can be read.
                    if (!engine.isInboundDone() && runTasks() == HandshakeStatus.NEED_WRAP) {
                        sendControl();
                    }
                }
            }
            return target.position() - start;
        } catch (IOException e) {
            throw fail(e);
        } finally {
            readLock.unlock();
        }
    }

    @Override
    public int write(ByteBuffer source) throws IOException {
        requireOpen();
        int count = source.remaining();
        // A failure leaves the read side alone: the peer may have said why before it closed.
        while (source.hasRemaining()) {
            send(source);
        }
        return count;
    }

    @Override
    public boolean isOpen() {
        return !closed.get();
    }

    @Override
    public void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        if (!writeLock.tryLock()) {
            carrier.abort(new AsynchronousCloseException());
            return;
        }
        try {
            engine.closeOutbound();
            ByteBuffer alert = ByteBuffer.allocate(MAX_RECORD_BYTES + 1024);
            engine.wrap(ByteBuffer.allocate(0), alert);
            carrier.finish(alert.flip());
        } catch (SSLException e) {
            carrier.abort(e);
        } finally {
            writeLock.unlock();
        }
    }

    /** Decrypts one record straight into the target if it surely fits, and into {@link #unread} otherwise. */
    private void receiveRecord(ByteBuffer target) throws IOException {
        if (!record.hasRemaining()) {
            carrier.readFully(record.clear().limit(HEADER_BYTES));
            int length = HEADER_BYTES + Short.toUnsignedInt(record.getShort(3));
            if (length > MAX_RECORD_BYTES) {
                throw new SSLException("The other side sent an oversized TLS record.");
            }
            carrier.readFully(record.limit(length));
            record.flip();
        }
        SSLEngineResult result;
        if (target.remaining() >= record.remaining()) {
            result = engine.unwrap(record, target);
        } else {
            result = engine.unwrap(record, unread.clear());
            unread.flip();
        }
        if (result.getStatus() == Status.BUFFER_UNDERFLOW || result.getStatus() == Status.BUFFER_OVERFLOW) {
            throw new SSLException("The other side sent a malformed TLS record.");
        }
    }

    /** Sends one message of as many records as fit. */
    private void send(ByteBuffer source) throws IOException {
        writeLock.lock();
        try {
            requireOpen();
            message.clear();
            SSLEngineResult result;
            do {
                result = engine.wrap(source, message);
            } while (result.getStatus() == Status.OK
                    && result.bytesProduced() > 0
                    && (source.hasRemaining() || result.getHandshakeStatus() == HandshakeStatus.NEED_WRAP));
            if (result.getStatus() == Status.CLOSED) {
                throw new SSLException("The TLS connection is closed.");
            }
            carrier.write(message.flip());
        } finally {
            writeLock.unlock();
        }
    }

    /** Sends what TLS itself has to say. */
    private void sendControl() throws IOException {
        try {
            send(ByteBuffer.allocate(0));
        } catch (SSLException | ClosedChannelException e) {
            throw e;
        } catch (IOException _) {
            // The peer may have written and closed already. Its data is still due, and a read will report a cut.
        }
    }

    private HandshakeStatus runTasks() {
        while (engine.getHandshakeStatus() == HandshakeStatus.NEED_TASK) {
            engine.getDelegatedTask().run();
        }
        return engine.getHandshakeStatus();
    }

    private void requireOpen() throws ClosedChannelException {
        if (closed.get()) {
            throw new ClosedChannelException();
        }
    }

    private IOException fail(IOException cause) {
        if (!closed.getAndSet(true)) {
            carrier.abort(cause);
        }
        return cause;
    }
}
