package org.blindstrand.node.queries;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The comparisons for which a querier has charged itself, until it has stored them. One that stays here was cut short. */
@Component
public record Attempts(JdbcClient db, TransactionTemplate transaction) {
    /** The shared id is the holder's. */
    public record Attempt(UUID id, UUID sharedId) {}

    public void add(Attempt attempt, UUID agreement, Optional<Query> query) {
        db.sql("insert into query_attempts values (?, ?, ?, ?)")
                .params(attempt.id(), attempt.sharedId(), agreement)
                .param(query.map(Query::id).orElse(null))
                .update();
    }

    /** Those that have been abandoned, those of this query, whose part runs only once at a time, and any that are too old to be under way. */
    public List<Attempt> cutShort(UUID agreement, @Nullable UUID query) {
        return db.sql(
                        "select id, shared_id from query_attempts where agreement_id = ? and (is_abandoned or query_id = ?::uuid or created_at < now() - interval '10 minutes')")
                .param(agreement)
                .param(query)
                .query(new DataClassRowMapper<>(Attempt.class))
                .list();
    }

    /** In the transaction that stores its comparison. Returns false if it has been abandoned. */
    boolean complete(UUID id) {
        return db.sql("delete from query_attempts where id = ? and not is_abandoned")
                        .param(id)
                        .update()
                > 0;
    }

    /** Its comparison can then no longer be stored. Returns false, and refunds nothing, if it has been. */
    public boolean abandon(UUID id, Runnable refund) {
        return transaction.execute(_ -> {
            boolean isAbandoned = db.sql("update query_attempts set is_abandoned = true where id = ?")
                            .param(id)
                            .update()
                    > 0;
            if (isAbandoned) {
                refund.run();
            }
            return isAbandoned;
        });
    }

    public void forget(UUID id) {
        db.sql("delete from query_attempts where id = ?").param(id).update();
    }
}
