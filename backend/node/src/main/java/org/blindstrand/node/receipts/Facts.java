package org.blindstrand.node.receipts;

import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.node.lab.Lab;

/**
 * What both nodes know of a comparison, and both sign.
 *
 * @param comparisonId the proposer's
 * @param terms canonical JSON
 */
public record Facts(
        UUID comparisonId,
        Lab proposer,
        Lab responder,
        String terms,
        List<Integer> proposerLengths,
        List<Integer> responderLengths) {
    public Facts {
        Objects.requireNonNull(comparisonId);
        Objects.requireNonNull(proposer.name());
        Objects.requireNonNull(responder.name());
        Objects.requireNonNull(terms);
        proposerLengths = List.copyOf(proposerLengths);
        responderLengths = List.copyOf(responderLengths);
    }

    Lab lab(Role role) {
        return role == Role.PROPOSER ? proposer : responder;
    }
}
