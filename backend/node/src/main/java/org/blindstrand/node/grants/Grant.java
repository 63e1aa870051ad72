package org.blindstrand.node.grants;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A lab's consent: who may compare which records, under what terms and limits, how often and until when. An invitation is a grant
 * for one use, and its comparison has the same id. An agreement is a grant for many.
 *
 * @param role this node's. The proposer has issued the grant, and the responder holds a copy under an id of its own.
 * @param collection the proposer's records
 * @param limits this lab's own, as is the expiry of an agreement
 */
public record Grant(
        UUID id,
        UUID owner,
        Role role,
        Who who,
        String canonicalTerms,
        Records collection,
        OwnLimits limits,
        Uses uses,
        Instant expiresAt,
        Stops stops,
        Invitation invitation) {

    /** Which of those who have the secret may use a grant. A responder's copy names the proposer. */
    public sealed interface Who {}

    public record Bearer() implements Who {}

    public record Key(String fingerprint) implements Who {}

    /** One side's records. */
    public sealed interface Records {
        /** Empty for a collection that grows. */
        List<Integer> lengths();
    }

    public record Selected(UUID dataset, @Nullable Selection selection, List<Integer> lengths) implements Records {}

    /** All of a dataset's records that fit the terms, including those that are appended later. */
    public record Growing(UUID collection, UUID dataset) implements Records {
        @Override
        public List<Integer> lengths() {
            return List.of();
        }
    }

    /** Records that this node does not hold: a guest's, the partner's, or those of a deleted dataset. */
    public record Elsewhere(List<Integer> lengths) implements Records {}

    public enum Uses {
        ONE,
        MANY
    }

    /** A lab ends only its own pause, and either lab can revoke. */
    public record Stops(boolean isPaused, Optional<Role> revokedBy) {
        public static final Stops NONE = new Stops(false, Optional.empty());
    }

    /** A new grant of this node's. */
    public static Grant issued(
            UUID owner, Who who, Terms terms, Records collection, OwnLimits limits, Uses uses, Invitation invitation) {
        return new Grant(
                invitation.comparisonId(),
                owner,
                Role.PROPOSER,
                who,
                terms.canonical(),
                collection,
                limits,
                uses,
                invitation.expiresAt(),
                Stops.NONE,
                invitation);
    }

    public Terms terms() {
        return JsonTree.parseTerms(canonicalTerms);
    }

    public Optional<String> key() {
        return who instanceof Key(String fingerprint) ? Optional.of(fingerprint) : Optional.empty();
    }

    /** The proposer's id for a query. It is a hash, so that a querier cannot choose one that is in use. */
    public UUID comparisonId(UUID nonce) {
        var hash = ByteBuffer.wrap(
                Hashes.sha256().digest(("blindstrand query 1" + invitation.comparisonId() + nonce).getBytes(UTF_8)));
        return new UUID(hash.getLong(), hash.getLong());
    }

    /** Why a caller that has the secret is turned away, if it is. */
    public Optional<Refusal> refusalOf(String caller, String offerHash) {
        boolean isInvited = switch (who) {
            case Bearer _ -> true;
            case Key(String fingerprint) -> fingerprint.equals(caller);
        };
        if (!isInvited) {
            return Optional.of(Refusal.INVITATION_NOT_FOR_YOU);
        }
        // An offer's hash leaves the lab's name out.
        String granted = uses == Uses.MANY
                ? Invitation.hashOfAgreement(canonicalTerms)
                : new Offer("proposer", canonicalTerms, collection.lengths()).hash();
        return granted.equals(offerHash) ? Optional.empty() : Optional.of(Refusal.TERMS_CHANGED);
    }

    public boolean isRevoked() {
        return stops.revokedBy().isPresent();
    }

    public boolean hasExpired(Instant now) {
        return !now.isBefore(expiresAt);
    }

    /** Throws a {@link Problem} for this lab's own user unless a comparison may begin now. */
    public void requireOpen(Instant now) {
        if (isRevoked()) {
            throw Refusal.AGREEMENT_REVOKED.problem();
        } else if (hasExpired(now)) {
            throw uses == Uses.ONE
                    ? Refusal.INVITATION_EXPIRED.problem()
                    : new Problem(
                            ErrorCode.AGREEMENT_EXPIRED,
                            "Your lab's last day for comparisons with this partner has passed. Move it first.");
        } else if (stops.isPaused()) {
            throw new Problem(
                    ErrorCode.AGREEMENT_PAUSED,
                    "Your lab has paused comparisons with this partner. Resume them first.");
        }
    }
}
