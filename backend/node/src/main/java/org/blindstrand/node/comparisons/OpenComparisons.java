package org.blindstrand.node.comparisons;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds the invitations and runs that some of this lab's records are in. */
@Component
public record OpenComparisons(JdbcClient db) {
    public List<UUID> holdingAny(UUID dataset, BitSet numbers) {
        List<UUID> found = new ArrayList<>();
        db.sql("select id, " + OwnNames.COLUMNS
                        + " from comparisons where dataset_id = ? and state in ('invited', 'running')")
                .param(dataset)
                .query(row -> {
                    if (OwnNames.numbers(row).stream().anyMatch(numbers::get)) {
                        found.add(row.getObject("id", UUID.class));
                    }
                });
        return found;
    }
}
