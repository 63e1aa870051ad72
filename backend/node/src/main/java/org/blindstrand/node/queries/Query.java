package org.blindstrand.node.queries;

import java.time.OffsetDateTime;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import org.blindstrand.formats.Finding;
import org.jspecify.annotations.Nullable;

/**
 * A querier's wish to compare a dataset under some agreements.
 *
 * @param records the indexes in the dataset, as it was when the query was made
 * @param onlyNew whether to leave out the pairs that earlier queries have compared
 */
public record Query(
        UUID id,
        UUID owner,
        UUID dataset,
        BitSet records,
        boolean onlyNew,
        @Nullable String label,
        OffsetDateTime createdAt) {
    /**
     * What one agreement has of it.
     *
     * @param isWaiting whether it has comparisons left to begin. Its error then says why.
     */
    public record Part(
            UUID agreement,
            boolean isWaiting,
            @Nullable String errorCode,
            @Nullable String errorDetail,
            List<Finding> findings) {}
}
