package org.blindstrand.node.link;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.UnaryOperator;

/** Stands where an ingress would: it sees every byte that the WebSocket carries, and can change one. */
final class Wiretap implements Carrier {
    private final Carrier carrier;
    private final ByteArrayOutputStream seen = new ByteArrayOutputStream();
    private long untilFlip = -1;
    private UnaryOperator<String> edit = message -> message;

    Wiretap(Carrier carrier) {
        this.carrier = carrier;
    }

    void flipIncomingByteAfter(long bytes) {
        untilFlip = bytes;
    }

    /** For the clear text of a handshake. */
    void replaceOutgoing(String text, String ofTheSameLength) {
        edit = message -> message.replace(text, ofTheSameLength);
    }

    String seen() {
        return seen.toString(ISO_8859_1);
    }

    @Override
    public void readFully(ByteBuffer target) throws IOException {
        int start = target.position();
        carrier.readFully(target);
        for (int i = start; i < target.position(); i++) {
            if (untilFlip-- == 0) {
                target.put(i, (byte) (target.get(i) ^ 1));
            }
            seen.write(target.get(i));
        }
    }

    @Override
    public void write(ByteBuffer source) throws IOException {
        byte[] bytes = new byte[source.remaining()];
        source.get(bytes);
        seen.writeBytes(bytes);
        carrier.write(ByteBuffer.wrap(edit.apply(new String(bytes, ISO_8859_1)).getBytes(ISO_8859_1)));
    }

    @Override
    public void finish(ByteBuffer last) {
        carrier.finish(last);
    }

    @Override
    public void abort(IOException cause) {
        carrier.abort(cause);
    }
}
