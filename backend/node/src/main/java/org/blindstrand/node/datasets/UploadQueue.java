package org.blindstrand.node.datasets;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/**
 * Bounds the memory of all uploads together. A file's size is unknown until it is unpacked, so an upload takes a place
 * in each tier as it grows into it. Tiers are taken in one order, so uploads cannot wait for each other in a circle.
 */
@Component
public final class UploadQueue {
    private record Tier(long aboveBytes, Semaphore places) {}

    private final List<Tier> tiers =
            List.of(new Tier(256 << 10, new Semaphore(4, true)), new Tier(8 << 20, new Semaphore(1, true)));
    private final Duration patience;

    UploadQueue() {
        this(Duration.ofMinutes(1));
    }

    UploadQueue(Duration patience) {
        this.patience = patience;
    }

    public Permit enter() {
        return new Permit();
    }

    public final class Permit implements AutoCloseable {
        private int held;

        /** Waits until there is room for an upload of this size. */
        public void grow(long bytes) {
            while (held < tiers.size() && bytes > tiers.get(held).aboveBytes()) {
                if (!take(tiers.get(held))) {
                    throw new Problem(
                            ErrorCode.UPLOADS_BUSY,
                            "The node is busy with other large uploads. Nothing was stored; try again shortly.");
                }
                held++;
            }
        }

        private boolean take(Tier tier) {
            try {
                return tier.places().tryAcquire(patience.toMillis(), TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                return false;
            }
        }

        @Override
        public void close() {
            while (held > 0) {
                tiers.get(--held).places().release();
            }
        }
    }
}
