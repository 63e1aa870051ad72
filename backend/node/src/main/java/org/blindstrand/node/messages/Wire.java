package org.blindstrand.node.messages;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.IOSupplier;
import org.blindstrand.node.web.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;

/**
 * Frames the messages that come before and after the engine's: four fixed bytes, a length (4), and that many bytes of JSON.
 */
public final class Wire {
    /** It never changes, so that any two releases can tell each other which must upgrade. */
    private static final int MARK = 0x0001_0001;

    private static final int HEADER_BYTES = 8;
    private static final int MAX_BODY_BYTES = 256 * 1024;

    /** A reply may hold a guest's envelope, or 500,000 lengths. It comes only from a node that was dialled, or that knows a secret. */
    private static final int MAX_REPLY_BYTES = 5 * 1024 * 1024;

    /** For 500,000 lengths in an acceptance or a signature, from a node that has shown the invitation's secret or key. */
    private static final int MAX_LARGE_BYTES = 6 * 1024 * 1024;

    private static final Duration MESSAGE_TIME = Duration.ofSeconds(60);

    /** A later release may add a field to any message. Terms are text within a message, and are read strictly. */
    private static final ObjectReader READER =
            Json.MAPPER.reader().without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private Wire() {}

    public static void write(ByteChannel channel, Object message) throws IOException {
        writePadded(channel, message, 0);
    }

    /** Adds spaces until the body has at least so many bytes. */
    static void writePadded(ByteChannel channel, Object message, int leastBytes) throws IOException {
        byte[] json = Json.MAPPER.writeValueAsBytes(message);
        byte[] body = Arrays.copyOf(json, Math.max(json.length, leastBytes));
        Arrays.fill(body, json.length, body.length, (byte) ' ');
        writeBytes(
                channel,
                ByteBuffer.allocate(HEADER_BYTES + body.length)
                        .putInt(MARK)
                        .putInt(body.length)
                        .put(body)
                        .array());
    }

    public static <T> T read(ByteChannel channel, Class<T> type) throws IOException {
        return read(channel, type, MESSAGE_TIME);
    }

    /** Reads a message that is larger than a stranger may send. */
    public static <T> T readLarge(ByteChannel channel, Class<T> type) throws IOException {
        return read(channel, type, MESSAGE_TIME, MAX_LARGE_BYTES);
    }

    /** Reads nothing past the message's end. Closes the channel if the whole message has not come within the limit. */
    public static <T> T read(ByteChannel channel, Class<T> type, Duration limit) throws IOException {
        return read(channel, type, limit, Reply.class.isAssignableFrom(type) ? MAX_REPLY_BYTES : MAX_BODY_BYTES);
    }

    /** Bytes without a frame, which a message has announced. */
    public static void writeBytes(ByteChannel channel, byte[] bytes) throws IOException {
        var buffer = ByteBuffer.wrap(bytes);
        while (buffer.hasRemaining()) {
            channel.write(buffer);
        }
    }

    public static byte[] readBytes(ByteChannel channel, int count) throws IOException {
        return within(MESSAGE_TIME, channel, () -> readFully(channel, count));
    }

    private static <T> T read(ByteChannel channel, Class<T> type, Duration limit, int mostBytes) throws IOException {
        return within(limit, channel, () -> readFrame(channel, type, mostBytes));
    }

    /** Closes the channel if the reading has not ended within the limit. */
    public static <T> T within(Duration limit, ByteChannel channel, IOSupplier<T> reading) throws IOException {
        var arrived = new CountDownLatch(1);
        Thread.ofVirtual().name("message-timer").start(() -> {
            try {
                if (!arrived.await(limit.toNanos(), TimeUnit.NANOSECONDS)) {
                    channel.close();
                }
            } catch (InterruptedException | IOException _) {
                // The channel is broken already, and the read reports that.
            }
        });
        try {
            return reading.get();
        } finally {
            arrived.countDown();
        }
    }

    private static <T> T readFrame(ByteChannel channel, Class<T> type, int mostBytes) throws IOException {
        ByteBuffer header = ByteBuffer.wrap(readFully(channel, HEADER_BYTES));
        int mark = header.getInt();
        int length = header.getInt();
        if (mark != MARK) {
            throw new RefusedException(Refusal.PROTOCOL_VERSION);
        }
        if (length < 0 || length > mostBytes) {
            throw new RefusedException(Refusal.PROTOCOL_ERROR);
        }
        return parse(readFully(channel, length), type);
    }

    static <T> T parse(byte[] json, Class<T> type) throws RefusedException {
        T message;
        try {
            message = READER.forType(type).readValue(json);
        } catch (JacksonException e) {
            // Not kept as the cause: it may quote the secret.
            throw new RefusedException(Refusal.PROTOCOL_ERROR);
        }
        if (message == null) {
            throw new RefusedException(Refusal.PROTOCOL_ERROR);
        }
        return message;
    }

    /** The responder's turn: sends the request, and returns the reply that it calls for or throws the refusal. */
    public static <T extends Reply> T ask(ByteChannel channel, Object request, Class<T> expected) throws IOException {
        write(channel, request);
        return expect(channel, expected);
    }

    public static <T extends Reply> T expect(ByteChannel channel, Class<T> expected) throws IOException {
        return as(expected, read(channel, Reply.class));
    }

    /** Throws the refusal, if the reply is another. */
    public static <T extends Reply> T as(Class<T> expected, Reply reply) throws RefusedException {
        if (!expected.isInstance(reply)) {
            throw switch (reply) {
                case Reply.Refused(Refusal code) -> new RefusedException(code);
                case Reply.PlanRefused(String field) -> RefusedException.ofPlan(field);
                case Reply.TooOld _ -> new RefusedException(Refusal.NODE_TOO_OLD);
                default -> new RefusedException(Refusal.PROTOCOL_ERROR);
            };
        }
        return expected.cast(reply);
    }

    /** It has no time limit of its own, so call it {@link #within} one. */
    public static byte[] readFully(ByteChannel channel, int count) throws IOException {
        byte[] bytes = new byte[count];
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        while (buffer.hasRemaining()) {
            if (channel.read(buffer) < 0) {
                throw new EOFException("The peer hung up");
            }
        }
        return bytes;
    }
}
