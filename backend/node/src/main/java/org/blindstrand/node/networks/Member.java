package org.blindstrand.node.networks;

import java.time.OffsetDateTime;
import org.blindstrand.node.agreements.Agreement;
import org.blindstrand.node.link.Fingerprint;
import org.jspecify.annotations.Nullable;

/**
 * A lab on the roster, with what this node has noted about it.
 *
 * @param earlierFingerprint the key that had its name on the roster before
 * @param isConsented whether this lab lets it meet its records. No roster can set that.
 * @param firstRecords how many it said it had when the two first met
 * @param refusal why the latest call to it came to nothing, or for this lab itself why its latest report did
 * @param reportedAt when the coordinator last had its report up to date
 */
record Member(
        Roster.Entry entry,
        @Nullable String earlierFingerprint,
        boolean isConsented,
        boolean hasLeft,
        @Nullable Integer firstRecords,
        @Nullable OffsetDateTime lastReachedAt,
        Agreement.@Nullable Refused refusal,
        boolean reportsClusters,
        @Nullable OffsetDateTime reportedAt) {
    String key() {
        return entry.fingerprint();
    }

    boolean is(Fingerprint key) {
        return key().equals(key.hex());
    }
}
