package org.blindstrand.node.metadata;

import java.util.List;
import java.util.UUID;
import org.blindstrand.node.storage.Vault;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of each dataset's columns. Whoever writes holds the dataset's lock. */
@Component
record StoredColumns(JdbcClient db, Vault vault) {
    record Stored(UUID id, UUID edition, Heading heading) {}

    List<Stored> of(UUID dataset) {
        return db.sql("select id, edition, sealed_heading from metadata_columns where dataset_id = ? order by place")
                .param(dataset)
                .query((row, _) -> {
                    UUID id = row.getObject(1, UUID.class);
                    return new Stored(
                            id, row.getObject(2, UUID.class), vault.openJson(id, row.getBytes(3), Heading.class));
                })
                .list();
    }

    /** Those that exist, in the order of the names. Capitals make no difference. */
    List<Stored> named(UUID dataset, List<String> names) {
        List<Stored> all = names.isEmpty() ? List.of() : of(dataset);
        return names.stream()
                .flatMap(name ->
                        all.stream().filter(column -> column.heading().name().equalsIgnoreCase(name)))
                .toList();
    }

    /** Adds the column, or gives it a new edition. */
    void put(UUID dataset, UUID id, Heading heading) {
        db.sql("""
                insert into metadata_columns (id, dataset_id, edition, sealed_heading) values (?, ?, ?, ?)
                on conflict (id) do update set edition = excluded.edition, sealed_heading = excluded.sealed_heading""")
                .params(id, dataset, UUID.randomUUID(), vault.sealJson(id, heading))
                .update();
    }

    /** Its values go with it. */
    void delete(UUID id) {
        db.sql("delete from metadata_columns where id = ?").param(id).update();
    }
}
