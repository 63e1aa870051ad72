package org.blindstrand.engine.mpc.covert;

import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.jspecify.annotations.Nullable;

/** A circuit's stream, hashed as it passes. It is read from the other party, or written to nowhere. */
final class HashedStream implements ByteChannel {
    /** The link beneath has its own time-out. */
    private static final Duration NO_LIMIT = Duration.ofDays(1);

    private final MessageDigest digest = Sha256.stream();
    private final @Nullable Link other;

    HashedStream(@Nullable Link other) {
        this.other = other;
    }

    Link open(LongConsumer onTraffic) {
        return new Link(this, NO_LIMIT, false, onTraffic);
    }

    byte[] hash() {
        return digest.digest();
    }

    @Override
    public int write(ByteBuffer source) {
        int count = source.remaining();
        digest.update(source);
        return count;
    }

    @Override
    public int read(ByteBuffer target) {
        Link from = Objects.requireNonNull(other);
        int count = target.remaining();
        int at = from.require(count);
        digest.update(from.incoming(), at, count);
        target.put(from.incoming(), at, count);
        return count;
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public void close() {}
}
