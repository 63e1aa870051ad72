package org.blindstrand.node.agreements;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.OwnLimits;
import org.blindstrand.node.messages.Invitation;

/**
 * What a lab has consented to for each of its agreements in a network.
 *
 * @param network the invitation to the network, which has its id
 */
public record NetworkSide(
        UUID owner,
        Invitation network,
        UUID dataset,
        Terms terms,
        NameSharing names,
        OwnLimits limits,
        Instant expiresAt) {
    OwnSide own() {
        return new OwnSide(new OwnLimits.Change(null, null, null, null), names, List.of(), null, limits.acknowledged());
    }

    Grant grant(Role role, Grant.Records records, Invitation invitation, String partner) {
        return new Grant(
                invitation.comparisonId(),
                owner,
                role,
                new Grant.Key(partner),
                terms.canonical(),
                records,
                limits,
                Grant.Uses.MANY,
                expiresAt,
                Grant.Stops.NONE,
                invitation);
    }
}
