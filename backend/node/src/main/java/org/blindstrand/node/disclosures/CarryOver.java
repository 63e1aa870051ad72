package org.blindstrand.node.disclosures;

import java.util.Map;
import java.util.UUID;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.web.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Release 1 kept a ledger for each dataset. This hashes its datasets' records, and moves its limits onto them. */
@Component
class CarryOver implements SmartInitializingSingleton {
    private static final Logger log = LoggerFactory.getLogger(CarryOver.class);

    private final JdbcClient db;
    private final TransactionTemplate transaction;
    private final Datasets datasets;
    private final RecordLimits limits;

    CarryOver(JdbcClient db, TransactionTemplate transaction, Datasets datasets, RecordLimits limits) {
        this.db = db;
        this.transaction = transaction;
        this.datasets = datasets;
        this.limits = limits;
    }

    /** It runs before the node serves, so that a new copy cannot miss its original's ledger. */
    @Override
    public void afterSingletonsInstantiated() {
        var waiting = db.sql("""
                        select id, owner_id from datasets d
                        where not exists (select from dataset_records where dataset_id = d.id)
                           or exists (select from disclosure_limits where dataset_id = d.id)""")
                .query((row, _) -> Map.entry(row.getObject("id", UUID.class), row.getObject("owner_id", UUID.class)))
                .list();
        if (!waiting.isEmpty()) {
            log.info("Carrying over the disclosure ledgers of {} datasets", waiting.size());
        }
        for (Map.Entry<UUID, UUID> dataset : waiting) {
            try {
                complete(dataset.getValue(), dataset.getKey());
            } catch (IllegalStateException | Problem e) {
                // A dataset that is damaged, or has just been deleted, must not keep the node from starting.
                log.warn("The ledger of dataset {} was not carried over: {}", dataset.getKey(), e.getMessage());
            }
        }
    }

    /** During a rolling upgrade, a replica of release 1 may store a dataset or a limit after this one has started. */
    void complete(UUID owner, UUID dataset) {
        datasets.hashRecordsIfMissing(owner, dataset);
        transaction.executeWithoutResult(
                _ -> db.sql("delete from disclosure_limits where dataset_id = ? returning bits")
                        .param(dataset)
                        .query(Long.class)
                        .optional()
                        .ifPresent(bits -> limits.lowerTo(owner, dataset, bits)));
    }
}
