package org.blindstrand.node.comparisons;

import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.PlanSpec;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;

/**
 * A comparison that both nodes have accepted, as any replica reads it back.
 *
 * @param planSpec as JSON. It is null if an earlier release accepted the comparison.
 */
public record AcceptedComparison(
        UUID id,
        UUID owner,
        Role role,
        @Nullable UUID datasetId,
        @Nullable Selection selection,

        Facts facts,
        int version,
        @Nullable String planSpec,
        Invitation invitation) {
    public Terms terms() {
        return JsonTree.parseTerms(facts.terms());
    }

    /** The plan that stands, if this acceptance repeats the one that it began with in all but its plan. */
    public Optional<PlanSpec> planIfRepeated(Request.Accept accept) {
        return plan().filter(_ -> facts.responder().name().equals(accept.name())
                && facts.responderLengths().equals(accept.lengths()));
    }

    Optional<PlanSpec> plan() {
        return Optional.ofNullable(planSpec).map(json -> Json.MAPPER.readValue(json, PlanSpec.class));
    }

    /** The invitation is that of the comparison's grant, which may have other comparisons too. */
    public Request request(Request.Action action) {
        return new Request(facts.comparisonId(), invitation.secret(), invitation.offerHash(), action);
    }

    public Lab partner() {
        return role == Role.PROPOSER ? facts.responder() : facts.proposer();
    }

    public boolean isWithinOneNode() {
        return facts.proposer().fingerprint().equals(facts.responder().fingerprint());
    }
}
