package org.blindstrand.node.agreements;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A grant for many uses, with what this lab has noted about it. The holder is the proposer of each query, and the querier its responder.
 *
 * @param partnerName null until the partner has joined
 * @param records how many the holder offers
 * @param lastBits what the latest query asked for
 */
public record Agreement(
        Grant grant,
        @Nullable String label,
        NameSharing names,
        @Nullable String partnerName,
        HolderLimits holder,
        PartnerSide partnerSide,
        Waiting waiting,
        int records,
        long lastBits,
        List<Finding> findings,
        Instant createdAt,
        @Nullable UUID network,
        Contact contact) {
    enum State implements Coded {
        OFFERED,
        ACTIVE,
        PAUSED,
        REVOKED,
        EXPIRED
    }

    /** The querier has them as the holder last gave them. */
    record HolderLimits(long bits, int recordsPerWeek) {}

    /** As the partner last said it. A holder knows no last day of its querier before their first contact. */
    record PartnerSide(boolean isPaused, @Nullable Instant expiresAt) {}

    /** Why the latest query was turned away. */
    public record Refused(String code, String detail) {}

    /** What was last heard of the partner. The pairs are those that no comparison had taken up at {@code pairsLeftAt}. */
    record Contact(
            @Nullable OffsetDateTime at,
            long pairsLeft,
            OffsetDateTime pairsLeftAt,
            @Nullable Refused refused) {}

    public UUID id() {
        return grant.id();
    }

    boolean isHeldHere() {
        return grant.role() == Role.PROPOSER;
    }

    /** Throws a {@link Problem} if it belongs to a network, which alone may change or query it. */
    Agreement outsideNetworks() {
        if (network != null) {
            throw new Problem(
                    ErrorCode.AGREEMENT_OF_NETWORK,
                    "This agreement belongs to the network " + network + ". Sync, change or leave the network.");
        }
        return this;
    }

    public Lab partner() {
        String key = grant.key().orElseThrow();
        return new Lab(Objects.requireNonNullElse(partnerName, key), key);
    }

    boolean isStoppedByPartner(Instant now) {
        return switch (state(now)) {
            case REVOKED -> grant.stops().revokedBy().orElseThrow() != grant.role();
            case PAUSED -> !grant.stops().isPaused();
            case EXPIRED -> !grant.hasExpired(now);
            default -> false;
        };
    }

    State state(Instant now) {
        if (grant.isRevoked()) {
            return State.REVOKED;
        } else if (grant.hasExpired(now)
                || (partnerSide.expiresAt() != null && !now.isBefore(partnerSide.expiresAt()))) {
            return State.EXPIRED;
        } else if (grant.stops().isPaused() || partnerSide.isPaused()) {
            return State.PAUSED;
        }
        return partnerName == null ? State.OFFERED : State.ACTIVE;
    }
}
