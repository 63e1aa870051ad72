package org.blindstrand.engine.mpc.channel;

import java.io.EOFException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ByteChannel;
import java.time.Duration;
import java.util.function.LongConsumer;

/**
 * One party's buffered end of a blocking byte channel. Bulk data can be written and read in place in its buffers.
 * Failures surface as {@link UncheckedIOException}.
 */
public final class Link implements AutoCloseable {
    /** The most that one {@link #reserve} or {@link #require} may ask for. */
    public static final int BUFFER_BYTES = 256 * 1024;

    private static final ValueLayout WORD = ValueLayout.JAVA_LONG_UNALIGNED.withOrder(ByteOrder.LITTLE_ENDIAN);
    private static final int WORDS_PER_PIECE = 8192;

    private final ByteChannel channel;
    private final boolean readAhead;
    private final LongConsumer onTraffic;
    private final Watchdog watchdog;
    private final byte[] outgoing = new byte[BUFFER_BYTES];
    private final byte[] incoming = new byte[BUFFER_BYTES];
    private final MemorySegment outgoingView = MemorySegment.ofArray(outgoing);
    private final MemorySegment incomingView = MemorySegment.ofArray(incoming);
    private int outgoingEnd;
    private int incomingStart;
    private int incomingEnd;
    private long bytes;

    /**
     * @param readAhead whether to read more than was asked for, which only the side that speaks last may do: the other
     *     could swallow what follows the protocol
     * @param onTraffic is told the running total of {@link #bytes}
     */
    public Link(ByteChannel channel, Duration patience, boolean readAhead, LongConsumer onTraffic) {
        this.channel = channel;
        this.readAhead = readAhead;
        this.onTraffic = onTraffic;
        this.watchdog = Watchdog.start(channel, patience);
    }

    public byte[] outgoing() {
        return outgoing;
    }

    public byte[] incoming() {
        return incoming;
    }

    /** Bytes sent and consumed so far. */
    public long bytes() {
        return bytes;
    }

    /** Returns where in {@link #outgoing} the caller must now write {@code length} bytes. */
    public int reserve(int length) {
        if (outgoingEnd + length > BUFFER_BYTES) {
            flush();
        }
        bytes += length;
        outgoingEnd += length;
        return outgoingEnd - length;
    }

    /** Sends what is pending, waits for {@code length} bytes and returns where they are in {@link #incoming}. */
    public int require(int length) {
        flush();
        if (incomingEnd - incomingStart < length) {
            fill(length);
        }
        bytes += length;
        incomingStart += length;
        return incomingStart - length;
    }

    public void send(byte[] message) {
        for (int done = 0; done < message.length; done += BUFFER_BYTES) {
            int piece = Math.min(BUFFER_BYTES, message.length - done);
            System.arraycopy(message, done, outgoing, reserve(piece), piece);
        }
    }

    public byte[] receive(int length) {
        byte[] message = new byte[length];
        receive(message);
        return message;
    }

    public void receive(byte[] message) {
        for (int done = 0; done < message.length; done += BUFFER_BYTES) {
            int piece = Math.min(BUFFER_BYTES, message.length - done);
            // After System.arraycopy, JDK 25.0.3's JIT can rebuild a short message from the buffer's later content.
            MemorySegment.copy(incomingView, ValueLayout.JAVA_BYTE, require(piece), message, done, piece);
        }
    }

    /** Sends any number of words, little-endian. */
    public void sendWords(long[] words, int from, int count) {
        for (int done = 0; done < count; done += WORDS_PER_PIECE) {
            int piece = Math.min(WORDS_PER_PIECE, count - done);
            MemorySegment.copy(words, from + done, outgoingView, WORD, reserve(piece * Long.BYTES), piece);
        }
    }

    public void receiveWords(long[] words, int from, int count) {
        for (int done = 0; done < count; done += WORDS_PER_PIECE) {
            int piece = Math.min(WORDS_PER_PIECE, count - done);
            MemorySegment.copy(incomingView, WORD, require(piece * Long.BYTES), words, from + done, piece);
        }
    }

    public void flush() {
        if (outgoingEnd == 0) {
            return;
        }
        ByteBuffer pending = ByteBuffer.wrap(outgoing, 0, outgoingEnd);
        watchdog.watch(() -> {
            while (pending.hasRemaining()) {
                channel.write(pending);
            }
        });
        outgoingEnd = 0;
        onTraffic.accept(bytes);
    }

    private void fill(int length) {
        int unread = incomingEnd - incomingStart;
        System.arraycopy(incoming, incomingStart, incoming, 0, unread);
        ByteBuffer space = ByteBuffer.wrap(incoming, unread, (readAhead ? BUFFER_BYTES : length) - unread);
        watchdog.watch(() -> {
            while (space.position() < length) {
                if (channel.read(space) < 0) {
                    throw new EOFException("the other side closed the channel in mid-run");
                }
            }
        });
        incomingStart = 0;
        incomingEnd = space.position();
        onTraffic.accept(bytes);
    }

    /** Stops watching the channel, and leaves it open. */
    @Override
    public void close() {
        watchdog.stop();
    }
}
