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
        @Nullable OffsetDateTime waitingSince,
        @Nullable Long secondsLeft) {
    static final String COLUMNS =
            "owner_id, id, state, stage, bytes, total_bytes, waiting_since, busy_seconds, plan ->> 'seconds' as planned_seconds";

    /** Once this share of the bytes has moved, the pace so far counts and the plan no longer does. */
    private static final double TRUSTED_SHARE = 0.25;

    static ComparisonEvent of(ResultSet row) throws SQLException {
        return new ComparisonEvent(
                row.getObject("owner_id", UUID.class),
                row.getObject("id", UUID.class),
                Coded.parse(ComparisonState.class, row.getString("state")),
                row.getString("stage"),
                row.getLong("bytes"),
                row.getLong("total_bytes"),
                row.getObject("waiting_since", OffsetDateTime.class),
                row.getString("planned_seconds") == null
                                || row.getObject("waiting_since") != null
                                || "signing".equals(row.getString("stage"))
                        ? null
                        : secondsLeft(
                                row.getDouble("planned_seconds"),
                                row.getDouble("busy_seconds"),
                                row.getLong("bytes") / Math.max(1, row.getDouble("total_bytes"))));
    }

    /** It goes by the plan at first, and more and more by the time that the share so far has taken. */
    static long secondsLeft(double planned, double busy, double share) {
        double inAll = share >= TRUSTED_SHARE ? busy / share : planned + (busy - planned * share) / TRUSTED_SHARE;
        return (long) Math.ceil(inAll * Math.max(0, 1 - share));
    }
}
