package org.blindstrand.node.disclosures;

import java.util.HashMap;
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
record CarryOver(
        JdbcClient db, TransactionTemplate transaction, Datasets datasets, RecordIndex index, RecordLimits limits)
        implements SmartInitializingSingleton {
    private static final Logger log = LoggerFactory.getLogger(CarryOver.class);

    /** It runs before the node serves, so that a new copy cannot miss its original's ledger. */
    @Override
    public void afterSingletonsInstantiated() {
        Map<UUID, UUID> waiting = new HashMap<>(datasets.owners());
        db.sql("select dataset_id from dataset_records except select dataset_id from disclosure_limits")
                .query(UUID.class)
                .list()
                .forEach(waiting::remove);
        if (!waiting.isEmpty()) {
            log.info("Carrying over the disclosure ledgers of {} datasets", waiting.size());
        }
        for (Map.Entry<UUID, UUID> dataset : waiting.entrySet()) {
            try {
                complete(dataset.getValue(), dataset.getKey());
            } catch (IllegalStateException | Problem e) {
                // A dataset that is damaged, or has just been deleted, must not keep the node from starting.
                log.warn("The ledger of dataset {} was not carried over: {}", dataset.getKey(), e.getMessage());
            }
        }
    }

    /** Throws a {@link Problem} if the owner has no such dataset. Each use of a ledger calls it, in case it failed at the start. */
    void complete(UUID owner, UUID dataset) {
        datasets.requireOwned(owner, dataset);
        if (!index.has(dataset)) {
            index.add(datasets.hash(owner, dataset));
        }
        transaction.executeWithoutResult(
                _ -> db.sql("delete from disclosure_limits where dataset_id = ? returning bits")
                        .param(dataset)
                        .query(Long.class)
                        .optional()
                        .ifPresent(bits -> limits.lowerTo(owner, dataset, bits)));
    }
}
