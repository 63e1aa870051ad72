package org.blindstrand.node.messages;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;

/** A peer that has sent these bytes and then hung up. It keeps what it is sent. */
public final class RecordedPeer implements ByteChannel {
    private final ByteBuffer unread;
    private final ByteArrayOutputStream written = new ByteArrayOutputStream();

    RecordedPeer(byte[] bytes) {
        unread = ByteBuffer.wrap(bytes);
    }

    public static RecordedPeer holding(Object... messages) throws IOException {
        var sender = new RecordedPeer(new byte[0]);
        for (Object message : messages) {
            Wire.write(sender, message);
        }
        return sender.otherEnd();
    }

    /** It holds what was written to this one. */
    public RecordedPeer otherEnd() {
        return new RecordedPeer(written.toByteArray());
    }

    @Override
    public int read(ByteBuffer target) {
        int count = Math.min(target.remaining(), unread.remaining());
        target.put(unread.array(), unread.position(), count);
        unread.position(unread.position() + count);
        return count == 0 ? -1 : count;
    }

    @Override
    public int write(ByteBuffer source) {
        byte[] bytes = new byte[source.remaining()];
        source.get(bytes);
        written.writeBytes(bytes);
        return bytes.length;
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public void close() {}
}
