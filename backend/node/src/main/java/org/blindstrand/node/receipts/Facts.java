package org.blindstrand.node.receipts;

import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.api.RoleDto;

/**
 * What both nodes know of a comparison, and both sign.
 *
 * @param comparisonId the proposer's
 * @param terms canonical JSON
 */
public record Facts(
        UUID comparisonId,
        LabDto proposer,
        LabDto responder,
        String terms,
        List<Integer> proposerLengths,
        List<Integer> responderLengths) {
    public Facts {
        Objects.requireNonNull(comparisonId);
        Objects.requireNonNull(proposer.getName());
        Objects.requireNonNull(responder.getName());
        Objects.requireNonNull(terms);
        proposerLengths = List.copyOf(proposerLengths);
        responderLengths = List.copyOf(responderLengths);
    }

    LabDto lab(RoleDto role) {
        return role == RoleDto.PROPOSER ? proposer : responder;
    }
}
