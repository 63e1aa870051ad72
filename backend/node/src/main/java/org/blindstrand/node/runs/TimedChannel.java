package org.blindstrand.node.runs;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.time.Duration;

/** Times the answers in a conversation whose sides take turns. The quickest is little more than the link's round trip. */
final class TimedChannel implements ByteChannel {
    private final ByteChannel channel;
    private boolean awaitsAnswer;
    private long wroteAt;
    private long shortest = Long.MAX_VALUE;

    TimedChannel(ByteChannel channel) {
        this.channel = channel;
    }

    /** Call it once something has been answered. */
    Duration shortestRoundTrip() {
        return Duration.ofNanos(shortest);
    }

    @Override
    public int write(ByteBuffer source) throws IOException {
        awaitsAnswer = true;
        wroteAt = System.nanoTime();
        return channel.write(source);
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
        int count = channel.read(target);
        if (awaitsAnswer && count > 0) {
            awaitsAnswer = false;
            shortest = Math.min(shortest, System.nanoTime() - wroteAt);
        }
        return count;
    }

    @Override
    public boolean isOpen() {
        return channel.isOpen();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
