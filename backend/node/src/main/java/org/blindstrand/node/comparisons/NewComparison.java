package org.blindstrand.node.comparisons;

import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.grants.Grant;
import org.jspecify.annotations.Nullable;

/** One use of a grant, before it is stored. A lab that declines, or acts for a guest, brings no records. */
public record NewComparison(
        UUID id,
        Grant grant,
        Optional<OwnRecords> own,
        NameSharing names,
        @Nullable String label) {
    public static NewComparison withoutRecords(Grant grant) {
        return new NewComparison(grant.id(), grant, Optional.empty(), NameSharing.NONE, null);
    }
}
