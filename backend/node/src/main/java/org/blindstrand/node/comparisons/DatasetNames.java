package org.blindstrand.node.comparisons;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.storage.Vault;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The name of a comparison's dataset. When a dataset is deleted, its comparisons get copies of that and of their records' names. */
@Component
record DatasetNames(JdbcClient db, Vault vault, Datasets datasets, OwnNames ownNames) {
    @Nullable
    String of(UUID comparison, ResultSet row) throws SQLException {
        UUID dataset = row.getObject("dataset_id", UUID.class);
        return dataset == null
                ? Sealed.DATASET_NAME.open(vault, comparison, row).orElse(null)
                : datasets.name(row.getObject("owner_id", UUID.class), dataset);
    }

    /** A result outlasts its dataset, and would be of no use without names. */
    @EventListener
    void keep(Datasets.Deleting dataset) {
        Map<Integer, String> names = ownNames.all(dataset.id());
        db.sql("select id, " + OwnNames.COLUMNS + " from comparisons where dataset_id = ?")
                .withFetchSize(16)
                .param(dataset.id())
                .query(row -> {
                    UUID id = row.getObject("id", UUID.class);
                    db.sql("update comparisons set sealed_dataset_name = ?, sealed_own_names = ? where id = ?")
                            .param(Sealed.DATASET_NAME.seal(vault, id, of(id, row)))
                            .params(Sealed.OWN_NAMES.seal(vault, id, OwnNames.pick(names, OwnNames.numbers(row))), id)
                            .update();
                });
    }
}
