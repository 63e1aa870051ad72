package org.blindstrand.engine.mpc.ot;

import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;
import java.util.Objects;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.channel.Link;

/** {@link OtSender} or {@link OtReceiver}, as {@link Transfers}. */
final class ExtendedTransfers implements Transfers {
    private final long[] delta = new long[2];
    private final @Nullable OtSender sender;
    private final @Nullable OtReceiver receiver;

    ExtendedTransfers(Link link, SecureRandom random, boolean sends) {
        if (sends) {
            Prg.seededBy(random).fill(delta, 2);
        }
        sender = sends ? new OtSender(link, random, delta[0], delta[1]) : null;
        receiver = sends ? null : new OtReceiver(link, random);
    }

    @Override
    public long[] delta() {
        return delta.clone();
    }

    @Override
    public void prepare(long[] rows, int count) {}

    @Override
    public void choose(byte[] choices, long[] rows, int count) {
        if (sender != null) {
            sender.extend(rows, count);
        } else {
            Objects.requireNonNull(receiver).extend(choices, rows, count);
        }
    }
}
