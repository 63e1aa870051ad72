package org.blindstrand.node.comparisons;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.blindstrand.node.web.Coded;
import org.jspecify.annotations.Nullable;

/** Where a comparison stands after a change. */
public record ComparisonEvent(
        UUID owner,
        UUID id,
        ComparisonState state,
        String stage,
        long bytes,
        long totalBytes,
        @Nullable OffsetDateTime waitingSince) {
    static final String COLUMNS = "owner_id, id, state, stage, bytes, total_bytes, waiting_since";

    static ComparisonEvent of(ResultSet row) throws SQLException {
        return new ComparisonEvent(
                row.getObject("owner_id", UUID.class),
                row.getObject("id", UUID.class),
                Coded.parse(ComparisonState.class, row.getString("state")),
                row.getString("stage"),
                row.getLong("bytes"),
                row.getLong("total_bytes"),
                row.getObject("waiting_since", OffsetDateTime.class));
    }
}
