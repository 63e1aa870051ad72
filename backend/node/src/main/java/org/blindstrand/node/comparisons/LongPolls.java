package org.blindstrand.node.comparisons;

import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import org.blindstrand.node.api.ComparisonDto;

/** Waits for comparisons to end. Each wait holds one of the server's threads, so past a count the answer comes at once. */
public final class LongPolls {
    private final Comparisons comparisons;
    private final Semaphore places;
    private final int longestSeconds;

    public LongPolls(Comparisons comparisons, int atOnce, int longestSeconds) {
        this.comparisons = comparisons;
        this.places = new Semaphore(atOnce);
        this.longestSeconds = longestSeconds;
    }

    public ComparisonDto await(UUID owner, UUID id, int seconds) {
        if (seconds == 0 || !places.tryAcquire()) {
            return comparisons.get(owner, id);
        }
        try {
            return comparisons.awaitEnd(owner, id, Duration.ofSeconds(Math.min(seconds, longestSeconds)));
        } finally {
            places.release();
        }
    }
}
