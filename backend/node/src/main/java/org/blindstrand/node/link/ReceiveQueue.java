package org.blindstrand.node.link;

import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Lends the WebSocket library's own buffers to a blocking reader. While a few are waiting it asks for no more, so a slow
 * reader slows the sender down through TCP.
 */
final class ReceiveQueue {
    private static final int CAPACITY = 4;

    private record Chunk(ByteBuffer bytes, Runnable release) {}

    private final Runnable demandNext;
    private final Duration stall;
    private final Queue<Chunk> chunks = new ArrayDeque<>();
    private boolean paused;
    private @Nullable IOException end;

    ReceiveQueue(Runnable demandNext, Duration stall) {
        this.demandNext = demandNext;
        this.stall = stall;
    }

    // The library's callbacks take locks of their own and may call back in, so none runs under this object's lock.

    void add(ByteBuffer bytes, Runnable release) {
        boolean kept;
        boolean hasRoom;
        synchronized (this) {
            kept = end == null && bytes.hasRemaining();
            if (kept) {
                chunks.add(new Chunk(bytes, release));
                notifyAll();
            }
            hasRoom = chunks.size() < CAPACITY;
            paused = !hasRoom;
        }
        if (!kept) {
            release.run();
        }
        if (hasRoom) {
            demandNext.run();
        }
    }

    void readFully(ByteBuffer target) throws IOException {
        while (target.hasRemaining()) {
            Chunk used = null;
            boolean resume = false;
            synchronized (this) {
                ByteBuffer source = awaitChunk().bytes();
                Buffers.transfer(source, target);
                if (!source.hasRemaining()) {
                    used = chunks.remove();
                    // Each demand wakes a thread of the library, so it should find room for several.
                    resume = paused && chunks.size() <= 1;
                    paused &= !resume;
                }
            }
            if (used != null) {
                used.release().run();
            }
            if (resume) {
                demandNext.run();
            }
        }
    }

    /** The other side is gone. What has arrived can still be read. */
    synchronized void end() {
        if (end == null) {
            end = new EOFException("The connection to the other node was cut.");
        }
        notifyAll();
    }

    /** Drops what has arrived and what is yet to come. Reads throw the cause. */
    void discard(IOException cause) {
        List<Chunk> unread;
        boolean resume;
        synchronized (this) {
            if (end == null) {
                end = cause;
            }
            unread = List.copyOf(chunks);
            chunks.clear();
            resume = paused;
            paused = false;
            notifyAll();
        }
        unread.forEach(chunk -> chunk.release().run());
        if (resume) {
            demandNext.run();
        }
    }

    private Chunk awaitChunk() throws IOException {
        long deadline = System.nanoTime() + stall.toNanos();
        while (chunks.isEmpty()) {
            if (end != null) {
                throw end;
            }
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                throw new SocketTimeoutException("The other node stopped sending.");
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, left);
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException();
            }
        }
        return chunks.element();
    }
}
