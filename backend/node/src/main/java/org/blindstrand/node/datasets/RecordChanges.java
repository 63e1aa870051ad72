package org.blindstrand.node.datasets;

import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import org.blindstrand.formats.Selection;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Withdraws and renames records. */
@Component
record RecordChanges(JdbcClient db, TransactionTemplate transaction, ApplicationEventPublisher events) {
    void withdraw(UUID owner, UUID id, List<Integer> indexes) {
        StoredDataset.of(db, owner, id).select(new Selection(indexes, null, null));
        transaction.executeWithoutResult(_ -> {
            var numbers = new BitSet();
            db.sql(
                            "update records set withdrawn_at = now() where dataset_id = ? and number = any (?) and withdrawn_at is null returning number")
                    .params(id, indexes.toArray(Integer[]::new))
                    .query(row -> {
                        numbers.set(row.getInt(1));
                    });
            if (!numbers.isEmpty()) {
                events.publishEvent(new Datasets.Withdrawn(id, numbers));
            }
        });
    }

    void rename(UUID owner, UUID id, int index, String name) {
        StoredDataset.of(db, owner, id).select(null, index, index + 1);
        transaction.executeWithoutResult(_ -> {
            db.sql("update records set name = ? where dataset_id = ? and number = ?")
                    .params(name, id, index)
                    .update();
            events.publishEvent(new Datasets.Renamed(id, index));
        });
    }
}
