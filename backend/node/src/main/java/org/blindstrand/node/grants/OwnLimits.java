package org.blindstrand.node.grants;

import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What one lab allows under a grant. The other cannot move it.
 *
 * @param bits the most that all uses together may reveal about the proposer's records
 * @param recordsPerWeek the most records of the partner, beyond those shown at consent, that may first meet this lab's in any 7 days
 * @param pauseAtLinks an agreement pauses once one record has gained more links than this
 */
public record OwnLimits(long bits, int recordsPerWeek, int pauseAtLinks, Acknowledged acknowledged) {
    private static final Duration LONGEST_TIME = Duration.ofDays(3653);

    /** What a request sets. Null leaves a limit as it is. */
    public record Change(
            @Nullable Long bits,
            @Nullable Integer recordsPerWeek,
            @Nullable Integer pauseAtLinks,
            @Nullable OffsetDateTime expiresAt) {

        public Instant expiryOr(Instant unchanged, Instant now) {
            Instant expiry = expiresAt == null ? unchanged : expiresAt.toInstant();
            if (expiresAt != null && (!expiry.isAfter(now) || expiry.isAfter(now.plus(LONGEST_TIME)))) {
                throw Problem.invalidField("expiresAt", "Must be in the future, and at most ten years ahead.");
            }
            return expiry.truncatedTo(ChronoUnit.MILLIS);
        }
    }

    public static OwnLimits usual(Acknowledged acknowledged) {
        return new OwnLimits(Budget.NO_LIMIT, 1000, 100, acknowledged);
    }

    public OwnLimits with(Change change) {
        return new OwnLimits(
                Objects.requireNonNullElse(change.bits(), bits),
                Objects.requireNonNullElse(change.recordsPerWeek(), recordsPerWeek),
                Objects.requireNonNullElse(change.pauseAtLinks(), pauseAtLinks),
                acknowledged);
    }

    /** For the audit log. */
    public String inWords(Instant expiresAt) {
        return (bits == Budget.NO_LIMIT ? "" : bits + " bits, ") + recordsPerWeek + " records a week and "
                + pauseAtLinks + " links a record until " + expiresAt;
    }
}
