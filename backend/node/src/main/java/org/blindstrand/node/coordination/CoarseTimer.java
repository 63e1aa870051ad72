package org.blindstrand.node.coordination;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Has work seem to take 1, 2, 4 or more seconds. Whoever times it then learns only the order of its length. */
final class CoarseTimer {
    private final long start = System.nanoTime();

    static Duration roundedUp(Duration taken) {
        return Duration.ofSeconds(Math.max(1, 2 * Long.highestOneBit(taken.toSeconds())));
    }

    /** Returns false if the node is stopping. */
    boolean awaitStep() {
        long end =
                start + roundedUp(Duration.ofNanos(System.nanoTime() - start)).toNanos();
        while (end - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
        return !Thread.currentThread().isInterrupted();
    }
}
