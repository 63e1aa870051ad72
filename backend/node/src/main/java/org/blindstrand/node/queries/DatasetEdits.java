package org.blindstrand.node.queries;

import java.util.BitSet;
import java.util.UUID;
import org.blindstrand.node.datasets.Records;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Which records of a dataset have been withdrawn, and whether any has changed. This outlives the dataset, as its links do. */
@Component
public record DatasetEdits(JdbcClient db, Records records) {
    /** Call it in the transaction that withdraws or renames records. */
    public void note(UUID dataset) {
        db.sql(
                        "insert into dataset_edits values (?, ?, ?) on conflict (dataset_id) do update set edition = excluded.edition, withdrawn = excluded.withdrawn")
                .params(dataset, UUID.randomUUID(), records.withdrawn(dataset).toByteArray())
                .update();
    }

    BitSet withdrawn(UUID dataset) {
        return db.sql("select withdrawn from dataset_edits where dataset_id = ?")
                .param(dataset)
                .query((row, _) -> BitSet.valueOf(row.getBytes(1)))
                .optional()
                .orElseGet(BitSet::new);
    }
}
