package org.blindstrand.node.consent;

import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.disclosures.Exposure;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.receipts.Facts;

/**
 * One use of a grant that has passed {@link Screening}, and is yet to be admitted.
 *
 * @param id this node's for the comparison
 * @param exposure empty if this node acts for a guest, who has no ledger
 */
public record Use(UUID id, Grant grant, Facts facts, Pairing pairing, Optional<Exposure> exposure) {
    public Lab partner() {
        return grant.role() == Role.PROPOSER ? facts.responder() : facts.proposer();
    }

    /** What it counts against the grant's limit. */
    public long grantBits() {
        return pairing.plan().bitsRevealedTo(Role.RESPONDER);
    }

    public Request.Accept acceptance() {
        return pairing.acceptance(facts.responder().name());
    }
}
