package org.blindstrand.node.ownlinks;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.storage.Vault;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Stores each {@link Forest} whole and encrypted. Any that was ever stored is right for the records that it has compared. So replicas
 * need no lock, and a kill or a restore only loses work.
 */
@Component
record Forests(JdbcClient db, TransactionTemplate transaction, Vault vault, Datasets datasets, Records records) {
    /** Each set of terms and each selection has one, and a withdrawal rewrites them all. */
    private static final int MOST_OF_A_DATASET = 20;

    Optional<Forest> find(UUID id) {
        return db.sql("select sealed_forest from own_links where id = ?")
                .param(id)
                .query((row, _) -> Forest.unpack(vault.open(id, row.getBytes(1))))
                .optional();
    }

    /** First erases the records that were withdrawn meanwhile. The dataset's lock holds further withdrawals back until they can see this row. */
    void store(UUID id, UUID dataset, Forest forest) {
        transaction.executeWithoutResult(_ -> {
            datasets.preventDeletion(dataset);
            if (records.live(dataset).isEmpty()) {
                return; // It may have been deleted.
            }
            forest.remove(records.withdrawn(dataset));
            db.sql("""
                            insert into own_links (id, dataset_id, sealed_forest) values (?, ?, ?)
                            on conflict (id) do update set sealed_forest = excluded.sealed_forest, stored_at = now()""").params(id, dataset, vault.seal(id, forest.pack())).update();
        });
        db.sql("""
                        delete from own_links where id in (select id from own_links where id in (
                            select id from own_links where dataset_id = ? order by stored_at desc offset ?) for update skip locked)""").params(dataset, MOST_OF_A_DATASET).update();
    }

    /** It compares nothing, since an admission may be waiting for this transaction. */
    @EventListener
    void erase(Datasets.Withdrawn withdrawn) {
        List<UUID> ids = db.sql("select id from own_links where dataset_id = ?")
                .param(withdrawn.dataset())
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
        for (UUID id : ids) {
            find(id).ifPresent(forest -> {
                forest.remove(withdrawn.numbers());
                db.sql("update own_links set sealed_forest = ? where id = ?")
                        .params(vault.seal(id, forest.pack()), id)
                        .update();
            });
        }
    }
}
