package org.blindstrand.node.comparisons;

import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.blindstrand.node.access.Account;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Waits for comparisons to end. Each wait holds one of the server's threads, so only so many wait at once. */
@Component
public final class LongPolls {
    /** In case the event was lost in an outage, or the change has none. */
    private static final Duration RECHECK = Duration.ofSeconds(1);

    /** Work that is soon done is soon noticed. The pause doubles from here. */
    private static final Duration FIRST_RECHECK = Duration.ofMillis(100);

    private record Allowance(Semaphore permits, int longestSeconds) {}

    private final Allowance forAccounts = new Allowance(new Semaphore(256), 300);

    /** A guest's wait is short enough for the proxies that phones sit behind. */
    private final Allowance forGuests = new Allowance(new Semaphore(64), 50);

    private final Comparisons comparisons;
    private final ComparisonEvents events;

    LongPolls(Comparisons comparisons, ComparisonEvents events) {
        this.comparisons = comparisons;
        this.events = events;
    }

    /** Returns as soon as the comparison has ended or the time is up, and at once if too many are waiting. */
    public void awaitEnd(UUID owner, UUID id, @Nullable Integer seconds) {
        await(owner, seconds, id::equals, () -> comparisons.state(owner, id).hasEnded());
    }

    /** The same for any condition. It is checked whenever one of the comparisons that it concerns ends, and now and then. */
    public void await(UUID owner, @Nullable Integer seconds, Predicate<UUID> concerns, BooleanSupplier isDone) {
        Allowance allowance = owner.equals(Account.GUESTS) ? forGuests : forAccounts;
        if (seconds == null || seconds == 0 || !allowance.permits().tryAcquire()) {
            return;
        }
        var changed = new Semaphore(0);
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(Math.min(seconds, allowance.longestSeconds()));
        try (var _ = events.subscribe(owner, event -> {
            if (concerns.test(event.id()) && event.state().hasEnded()) {
                changed.release();
            }
        })) {
            long pause = FIRST_RECHECK.toNanos();
            while (deadline - System.nanoTime() > 0 && !isDone.getAsBoolean()) {
                changed.tryAcquire(Math.min(deadline - System.nanoTime(), pause), TimeUnit.NANOSECONDS);
                pause = Math.min(2 * pause, RECHECK.toNanos());
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            allowance.permits().release();
        }
    }
}
