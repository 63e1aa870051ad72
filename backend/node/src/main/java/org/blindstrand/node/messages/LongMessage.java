package org.blindstrand.node.messages;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.ByteChannel;
import java.util.Arrays;
import org.blindstrand.node.web.Json;

/** JSON that need not fit into a frame. Spaces pad it to a power of two, so an observer learns only the order of its size. */
public final class LongMessage {
    public static final int MOST_BYTES = 64 << 20;

    private static final int LEAST_BYTES = 64 << 10;
    private static final int PIECE_BYTES = 1 << 20;

    private LongMessage() {}

    /** One that is too long to send is not padded. */
    public static byte[] of(Object message) {
        byte[] json = Json.MAPPER.writeValueAsBytes(message);
        if (json.length > MOST_BYTES) {
            return json;
        }
        byte[] padded = Arrays.copyOf(json, Math.max(LEAST_BYTES, 2 * Integer.highestOneBit(json.length - 1)));
        Arrays.fill(padded, json.length, padded.length, (byte) ' ');
        return padded;
    }

    /** Reads as many bytes as the other node has announced. Each piece has a time limit of its own. */
    public static <T> T read(ByteChannel channel, int bytes, Class<T> type) throws IOException {
        if (bytes > MOST_BYTES) {
            throw new RefusedException(Refusal.PROTOCOL_ERROR);
        }
        var json = new ByteArrayOutputStream();
        while (json.size() < bytes) {
            json.writeBytes(Wire.readBytes(channel, Math.min(PIECE_BYTES, bytes - json.size())));
        }
        return Wire.parse(json.toByteArray(), type);
    }
}
