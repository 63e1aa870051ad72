package org.blindstrand.node.runs;

import java.time.Duration;

/** Judges a unit's partner period by period, since a time-out on each transfer would let it drip for ever. */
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
        // A link that was down for most of the period is not a slow one, even if it is back now.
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
