package org.blindstrand.node.comparisons;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Runs the statements of {@link Transitions}, and announces what they changed. */
@Component
record Changes(
        JdbcClient db, TransactionTemplate transaction, ComparisonEvents events, ApplicationEventPublisher listeners) {

    boolean atomically(BooleanSupplier work) {
        return Objects.requireNonNull(transaction.execute(_ -> work.getAsBoolean()));
    }

    /** Returns whether the statement changed any comparison. */
    boolean write(String statement, @Nullable Object... values) {
        return atomically(() -> publish(statement + " returning " + ComparisonEvent.COLUMNS, values));
    }

    /** For a change that was made without {@link #write}. Returns whether the comparison exists. */
    boolean announce(UUID id) {
        return publish("select " + ComparisonEvent.COLUMNS + " from comparisons where id = ?", id);
    }

    void announceDeletion(UUID id) {
        listeners.publishEvent(new ComparisonDeleted(id));
    }

    private boolean publish(String query, @Nullable Object... values) {
        List<ComparisonEvent> changed = db.sql(query)
                .params(Arrays.asList(values))
                .query((row, _) -> ComparisonEvent.of(row))
                .list();
        for (ComparisonEvent event : changed) {
            events.publish(event);
            if (event.state().hasEnded()) {
                listeners.publishEvent(new ComparisonEnded(event.owner(), event.id(), event.state()));
            }
        }
        return !changed.isEmpty();
    }
}
