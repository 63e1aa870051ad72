package org.blindstrand.node.comparisons;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.EventDto;
import org.blindstrand.node.events.ComparisonEvents;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs the {@link Transitions}'s statements, and announces what they changed. */
@Component
class Changes {
    private final JdbcClient db;
    private final TransactionTemplate transaction;
    private final ComparisonEvents events;

    Changes(JdbcClient db, TransactionTemplate transaction, ComparisonEvents events) {
        this.db = db;
        this.transaction = transaction;
        this.events = events;
    }

    boolean atomically(BooleanSupplier work) {
        return Objects.requireNonNull(transaction.execute(_ -> work.getAsBoolean()));
    }

    /** Returns whether the statement changed any comparison. */
    boolean write(String statement, @Nullable Object... values) {
        return atomically(() -> {
            var changed = db.sql(statement + " returning id, owner_id, state, stage, bytes, total_bytes")
                    .params(Arrays.asList(values))
                    .query((row, _) -> Map.entry(
                            row.getObject("owner_id", UUID.class),
                            new EventDto(
                                    row.getObject("id", UUID.class),
                                    ComparisonStateDto.fromValue(row.getString("state")),
                                    Comparisons.progress(row))))
                    .list();
            changed.forEach(change -> events.publish(change.getKey(), change.getValue()));
            return !changed.isEmpty();
        });
    }
}
