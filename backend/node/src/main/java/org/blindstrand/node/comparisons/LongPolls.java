package org.blindstrand.node.comparisons;

import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Waits for comparisons to end. Each wait holds one of the server's threads, so only so many wait at once. */
public final class LongPolls {
    /** In case the event was lost in an outage. */
    private static final Duration RECHECK = Duration.ofSeconds(3);

    private final Comparisons comparisons;
    private final ComparisonEvents events;
    private final Semaphore permits;
    private final int longestSeconds;

    public LongPolls(Comparisons comparisons, ComparisonEvents events, int atOnce, int longestSeconds) {
        this.comparisons = comparisons;
        this.events = events;
        this.permits = new Semaphore(atOnce);
        this.longestSeconds = longestSeconds;
    }

    /** Returns as soon as the comparison has ended or the time is up, and at once if too many are waiting. */
    public void awaitEnd(UUID owner, UUID id, @Nullable Integer seconds) {
        if (seconds == null || seconds == 0 || !permits.tryAcquire()) {
            return;
        }
        var changed = new Semaphore(0);
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(Math.min(seconds, longestSeconds));
        try (var _ = events.subscribe(owner, event -> {
            if (event.id().equals(id) && event.state().hasEnded()) {
                changed.release();
            }
        })) {
            while (deadline - System.nanoTime() > 0
                    && !comparisons.state(owner, id).hasEnded()) {
                changed.tryAcquire(Math.min(deadline - System.nanoTime(), RECHECK.toNanos()), TimeUnit.NANOSECONDS);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            permits.release();
        }
    }
}
