package org.blindstrand.node.queries;

import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A pair that a comparison under an agreement has found.
 *
 * @param record the index in this lab's dataset
 * @param partnerRecord for a querier its place, and for a holder its index in the comparison
 * @param cluster from 1, if the terms have a threshold
 */
public record Link(
        UUID agreementId,
        UUID comparisonId,
        UUID datasetId,
        int record,
        String recordName,
        int partnerRecord,
        @Nullable String partnerPseudonym,
        @Nullable String partnerRecordName,
        @Nullable BigDecimal value,
        @Nullable Integer sites,
        @Nullable Integer cluster,
        boolean isNew,
        OffsetDateTime foundAt) {
    /** One end of a link: a record of a dataset, of a holder's collection, or of a comparison. */
    record End(UUID source, int index) implements Comparable<End> {
        @Override
        public int compareTo(End other) {
            int bySource = source.compareTo(other.source);
            return bySource != 0 ? bySource : Integer.compare(index, other.index);
        }
    }
}
