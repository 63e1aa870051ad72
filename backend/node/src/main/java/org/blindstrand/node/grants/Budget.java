package org.blindstrand.node.grants;

import org.jspecify.annotations.Nullable;

/** The bits that a grant's uses may reveal about the proposer's records, and those that they have. */
public record Budget(long limit, long spent) {
    public static final long NO_LIMIT = Long.MAX_VALUE;
    private static final double NEAR = 0.8;

    public static @Nullable Long shown(long limit) {
        return limit == NO_LIMIT ? null : limit;
    }

    public boolean allows(long bits) {
        return bits <= limit - spent;
    }

    /** Whether most of it is spent, or another use like the last would not fit. */
    public boolean isNearLimit(long lastBits) {
        return lastBits > 0 && (spent >= NEAR * limit || !allows(lastBits));
    }
}
