package org.blindstrand.node.comparisons;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;

/**
 * A comparison that this node proposed, with what it takes to judge a peer that asks about it.
 *
 * @param partnerFingerprint of the node that accepted or declined
 * @param suite the agreed one, once a node has accepted
 */
public record Proposal(
        UUID id,
        UUID owner,
        ComparisonStateDto state,
        @Nullable UUID datasetId,
        String canonicalTerms,
        List<Integer> lengths,
        Invitation invitation,
        Instant expiresAt,
        @Nullable String invitedFingerprint,
        @Nullable String partnerFingerprint,
        Suite suite) {
    public Terms terms() {
        return Terms.parse(Json.MAPPER.readValue(canonicalTerms, JsonTree.class).fields());
    }
}
