package org.blindstrand.node.runs;

import java.time.Duration;

/** Checks the bytes that a unit moves in each period. A time-out on each read would not stop a partner that sends a byte now and then. */
final class ThroughputCheck {
    enum Finding {
        FINE,
        SILENT,
        SLOW
    }

    private long periodStart = System.nanoTime();
    private long lastMove = periodStart;
    private long longestGap;
    private long bytesBefore;
    private long bytes;

    synchronized void moved(long total) {
        long now = System.nanoTime();
        bytes = total;
        longestGap = Math.max(longestGap, now - lastMove);
        lastMove = now;
    }

    synchronized Finding judge(Duration period, long leastBytes) {
        long now = System.nanoTime();
        if (now - periodStart < period.toNanos()) {
            return Finding.FINE;
        }
        long moved = bytes - bytesBefore;
        // A network that was down for most of the period is not a slow one, even if it is back now.
        long gap = Math.max(longestGap, now - lastMove);
        longestGap = 0;
        periodStart = now;
        bytesBefore = bytes;
        if (moved > 0 && moved >= leastBytes) {
            return Finding.FINE;
        }
        return moved == 0 || gap > period.toNanos() / 2 ? Finding.SILENT : Finding.SLOW;
    }
}
