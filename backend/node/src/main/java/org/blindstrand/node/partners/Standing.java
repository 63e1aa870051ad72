package org.blindstrand.node.partners;

import java.time.OffsetDateTime;
import org.blindstrand.node.web.Coded;
import org.jspecify.annotations.Nullable;

/**
 * What this node knows of a lab's key. A comparison stores the standing that it began with.
 *
 * @param earlierFingerprint the key that this lab's name had first, if the key has changed
 * @param confirmed true, or null if nobody has confirmed the key
 */
public record Standing(
        Status status,
        @Nullable String earlierFingerprint,
        @Nullable OffsetDateTime cheatedAt,
        @Nullable OffsetDateTime firstSeenAt,
        @Nullable Boolean confirmed,
        @Nullable String replacedBy,
        @Nullable OffsetDateTime distrustedAt) {
    public enum Status implements Coded {
        NEW,
        KNOWN,
        KEY_CHANGED
    }

    /** This standing without the warnings that have been settled since, and with today's confirmation and distrust. */
    public Standing updatedBy(Standing now) {
        boolean isSettled = status == Status.KEY_CHANGED && now.status == Status.KNOWN;
        return new Standing(
                isSettled ? Status.KNOWN : status,
                isSettled ? null : earlierFingerprint,
                cheatedAt,
                firstSeenAt,
                now.confirmed,
                replacedBy == null ? null : now.replacedBy,
                now.distrustedAt);
    }
}
