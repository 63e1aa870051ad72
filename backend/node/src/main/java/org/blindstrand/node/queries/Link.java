package org.blindstrand.node.queries;

import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A pair that a comparison under an agreement has found.
 *
 * @param record the index in this lab's dataset
 * @param partnerSource what {@code partnerRecord} counts in. For a querier that is the agreement. A holder is not told
 *     which record of an earlier query it meets again, so for it that is the comparison.
 */
public record Link(
        UUID agreementId,
        UUID comparisonId,
        UUID datasetId,
        int record,
        String recordName,
        UUID partnerSource,
        int partnerRecord,
        @Nullable String partnerRecordName,
        @Nullable BigDecimal value,
        @Nullable Integer sites,
        boolean isNew,
        OffsetDateTime foundAt) {
    /** One end of a link. */
    public record End(UUID source, int index) implements Comparable<End> {
        @Override
        public int compareTo(End other) {
            return Comparator.comparing(End::source)
                    .thenComparingInt(End::index)
                    .compare(this, other);
        }
    }

    public End own() {
        return new End(datasetId, record);
    }

    public End partners() {
        return new End(partnerSource, partnerRecord);
    }
}
