package org.blindstrand.node.runs;

import java.time.Duration;
import java.util.OptionalInt;

/** What a comparison's units have moved on this replica, and for how long any of them was under way. */
final class Traffic {
    /** A shorter run spends much of its time on its set-up. */
    private static final long LEAST_BYTES = 16_000_000;

    /** The share of the time that round trips may have taken. */
    private static final double MOST_WAITING = 0.25;

    /** The most that the term {@code network} takes. */
    private static final int MOST_MEGABITS = 100_000;

    private int underWay;
    private long since;
    private long nanos;
    private long bytes;
    private boolean isSpoilt;

    synchronized void begin(long now) {
        if (underWay++ == 0) {
            since = now;
        }
    }

    /** @param isWhole false if the unit broke off, or went on from an earlier attempt */
    synchronized void end(long now, long moved, boolean isWhole) {
        if (--underWay == 0) {
            nanos += now - since;
        }
        bytes += moved;
        isSpoilt |= !isWhole;
    }

    /** Empty if the time says little about the link's rate. */
    synchronized OptionalInt megabits(double roundsPerByte, Duration roundTrip) {
        double waiting = roundsPerByte * bytes * roundTrip.toNanos();
        if (isSpoilt || underWay > 0 || bytes < LEAST_BYTES || waiting > MOST_WAITING * nanos) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(Math.clamp(Math.round(bytes * 8e3 / (nanos - waiting)), 1, MOST_MEGABITS));
    }
}
