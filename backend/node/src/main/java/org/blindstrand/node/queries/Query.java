package org.blindstrand.node.queries;

import java.time.OffsetDateTime;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.lab.Lab;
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
        @Nullable UUID network,
        UUID dataset,
        BitSet records,
        boolean onlyNew,
        @Nullable String label,
        OffsetDateTime createdAt) {
    /** A query that is yet to be stored. */
    public record Wish(
            UUID owner,
            @Nullable UUID network,
            UUID dataset,
            BitSet records,
            boolean onlyNew,
            @Nullable String label) {}

    /** Whom a part is for: an agreement, or a network's member, whose agreement is found later. */
    public record Target(@Nullable UUID agreement, @Nullable Lab member) {
        public static Target agreement(UUID id) {
            return new Target(id, null);
        }

        public static Target member(Lab member) {
            return new Target(null, member);
        }
    }

    /**
     * What one partner has of it.
     *
     * @param isWaiting whether it has comparisons left to begin. Its error then says why.
     * @param repeatedPairs those of the comparisons that only one side still held
     */
    public record Part(
            UUID id,
            Target target,
            boolean isWaiting,
            @Nullable String errorCode,
            @Nullable String errorDetail,
            List<Finding> findings,
            long repeatedPairs) {}
}
