package org.blindstrand.node.messages;

import java.io.IOException;
import java.nio.channels.ByteChannel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/** The comparisons under an agreement that one side holds as running or succeeded, in as many messages as they need. */
public record Holdings(List<Holding> items) {
    private static final int PER_MESSAGE = 1000;
    private static final int MOST = 100_000;

    /**
     * One comparison. The digests are empty while it is running.
     *
     * @param id the holder's
     * @param own the digest of the sender's {@link Legend}, as it is today
     * @param partners the digest of the other side's, as the sender has it
     */
    public record Holding(UUID id, boolean succeeded, long pairs, String own, String partners) {
        public Holding {
            Objects.requireNonNull(id);
            if (pairs < 0 || pairs > 1L << 40 || own.length() > 32 || partners.length() > 32) {
                throw new IllegalArgumentException("No comparison is held so");
            }
        }
    }

    public Holdings {
        items = List.copyOf(items);
    }

    /** A message that is not full is the last. */
    public static void send(ByteChannel channel, List<Holding> all) throws IOException {
        for (int from = 0; from <= all.size(); from += PER_MESSAGE) {
            Wire.write(channel, new Holdings(all.subList(from, Math.min(all.size(), from + PER_MESSAGE))));
        }
    }

    public static Map<UUID, Holding> receive(ByteChannel channel) throws IOException {
        Map<UUID, Holding> all = new HashMap<>();
        for (int messages = 0; messages <= MOST / PER_MESSAGE; messages++) {
            List<Holding> some = Wire.read(channel, Holdings.class).items();
            some.forEach(holding -> all.put(holding.id(), holding));
            if (some.size() < PER_MESSAGE) {
                return all;
            }
        }
        throw new RefusedException(Refusal.PROTOCOL_ERROR);
    }
}
