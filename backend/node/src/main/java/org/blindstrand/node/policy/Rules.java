package org.blindstrand.node.policy;

import org.blindstrand.node.web.Coded;
import org.jspecify.annotations.Nullable;

/** A policy's content, as it is stored. Its revision is a hash of this JSON, so the order of the fields matters. */
record Rules(
        Level lowestSecurity,
        boolean helpsGuests,
        @Nullable Helper usualHelper,
        @Nullable Limit defaultLimit) {
    /** From the weakest to the strongest. */
    enum Level implements Coded {
        SEMI_HONEST,
        COVERT,
        MALICIOUS
    }

    record Helper(
            String url,
            @Nullable String fingerprint,
            @Nullable String pageUrl) {}

    record Limit(@Nullable Long bits) {}

    Rules withDefaultLimit(@Nullable Limit limit) {
        return new Rules(lowestSecurity, helpsGuests, usualHelper, limit);
    }
}
