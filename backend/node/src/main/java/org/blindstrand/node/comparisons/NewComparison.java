package org.blindstrand.node.comparisons;

import java.util.UUID;
import org.blindstrand.node.grants.Grant;
import org.jspecify.annotations.Nullable;

/**
 * One use of a grant, before it is stored.
 *
 * @param own null if this lab declines, or acts for a guest
 * @param agreement this node's id for the agreement that it runs under, if it is a query
 */
public record NewComparison(
        Grant grant,
        @Nullable OwnRecords own,
        NameSharing names,
        @Nullable String label,
        @Nullable UUID agreement) {
    public UUID id() {
        return grant.id();
    }
}
