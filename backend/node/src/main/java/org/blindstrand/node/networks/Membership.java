package org.blindstrand.node.networks;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.agreements.NetworkSide;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.grants.OwnLimits;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/**
 * One lab's consent to a network. Its limits hold for each other member apart.
 *
 * @param since that of this lab's entry on the roster when it joined
 * @param dataset null once it has been deleted, which needs the membership to have ended
 * @param terms the network's, with what they leave to the records
 * @param firstRecords so many of the records that a member has at the first meeting count against no week
 */
record Membership(
        long since,
        @Nullable UUID dataset,
        Terms terms,
        NameSharing names,
        OwnLimits limits,
        int firstRecords,
        Instant expiresAt,
        State state,
        Schedule schedule,
        List<Finding> findings) {
    enum State implements Coded {
        ACTIVE,
        PAUSED,
        LEFT,
        REMOVED
    }

    /** @param everyHours 0 if the node never syncs by itself */
    record Schedule(
            int everyHours,
            @Nullable OffsetDateTime nextAt,
            @Nullable UUID lastQuery) {
        static final int USUAL_HOURS = 24;
    }

    /** For the audit log. */
    String limitsInWords() {
        return firstRecords + " first records, " + limits.inWords(expiresAt);
    }

    boolean hasEnded() {
        return state == State.LEFT || state == State.REMOVED;
    }

    /** Throws a {@link Problem} unless new pairs may be compared now. */
    void requireOpen(Instant now) {
        if (state == State.PAUSED) {
            throw new Problem(ErrorCode.AGREEMENT_PAUSED, "Your lab has paused this network. Resume it first.");
        } else if (!now.isBefore(expiresAt)) {
            throw new Problem(
                    ErrorCode.AGREEMENT_EXPIRED, "Your lab's last day in this network has passed. Move it first.");
        }
    }

    NetworkSide sideIn(LabNetwork network) {
        return new NetworkSide(
                network.owner(),
                network.invitation(),
                Objects.requireNonNull(dataset),
                terms,
                names,
                limits,
                expiresAt);
    }
}
