package org.blindstrand.node.grants;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;

/**
 * Says who may compare what, under which terms, until when. A comparison is one use of a grant. An invitation is a grant for
 * one use, and its comparison has the same id.
 *
 * @param role this node's. The proposer has issued the grant, and the responder holds a copy under an id of its own.
 * @param datasetId null in the responder's copy, and where the proposer acts for a guest
 * @param invitedFingerprint the only key that may use the grant, or null for whoever has the invitation
 */
public record Grant(
        UUID id,
        UUID owner,
        Role role,
        String canonicalTerms,
        List<Integer> proposerLengths,
        @Nullable UUID datasetId,
        @Nullable Selection selection,
        @Nullable String invitedFingerprint,
        Instant expiresAt,
        Invitation invitation) {
    public Terms terms() {
        return JsonTree.parseTerms(canonicalTerms);
    }

    public Offer offerBy(ThisLab lab) {
        return new Offer(lab.name(), canonicalTerms, proposerLengths);
    }

    public boolean isValid(Clock clock) {
        return clock.instant().isBefore(expiresAt);
    }
}
