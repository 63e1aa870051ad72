package org.blindstrand.node.disclosures;

import org.blindstrand.node.datasets.Datasets;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * A withdrawn record's hash stays only if an entry or a limit is about it, so that uploading it again resets neither. Any other is
 * overwritten with random bytes. Its row stays, so that a dataset without records can still have a limit.
 */
@Component
record WithdrawnHashes(JdbcClient db) {
    @EventListener
    void erase(Datasets.Withdrawn withdrawn) {
        db.sql("""
                update dataset_records r set hash = uuid_send(gen_random_uuid())
                where dataset_id = :dataset
                  and number = any (array(
                      select unnest(:numbers) except select unnest(selected) from disclosures where dataset_id = :dataset))
                  and number >= (select coalesce(max(coalesce(record_count, 2147483647)), 0)
                                 from disclosures where dataset_id = :dataset and selected is null)
                  and not exists (select from record_limits l where l.hash = r.hash)""")
                .param("dataset", withdrawn.dataset())
                .param("numbers", withdrawn.numbers().stream().toArray())
                .update();
    }
}
