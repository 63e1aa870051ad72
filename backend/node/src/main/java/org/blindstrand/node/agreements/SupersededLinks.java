package org.blindstrand.node.agreements;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.Links;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** No retraction reaches a revoked agreement. So its links give way to those of a later one with that partner, once that has compared. */
@Component
public record SupersededLinks(AgreementUses uses) {
    /** The named agreement was asked for, so its links stay. */
    public Set<Links.Source> among(List<Agreement> all, @Nullable UUID named) {
        Set<Links.Source> superseded = new HashSet<>();
        for (Agreement earlier : all) {
            if (!earlier.grant().isRevoked() || earlier.id().equals(named)) {
                continue;
            }
            for (Agreement later : all) {
                if (later.createdAt().isAfter(earlier.createdAt())
                        && later.grant().key().equals(earlier.grant().key())) {
                    List<UUID> compared = uses.datasets(later.id());
                    // A holder may have uploaded its collection anew.
                    boolean isOfferedAgain = !compared.isEmpty()
                            && earlier.isHeldHere()
                            && later.isHeldHere()
                            && later.grant()
                                    .canonicalTerms()
                                    .equals(earlier.grant().canonicalTerms());
                    (isOfferedAgain ? uses.datasets(earlier.id()) : compared)
                            .forEach(dataset -> superseded.add(new Links.Source(earlier.id(), dataset)));
                }
            }
        }
        return superseded;
    }
}
