package org.blindstrand.node.datasets;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import org.blindstrand.node.storage.Vault;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Looks a dataset's records up by their numbers. The caller has checked who owns it. A dataset that is gone has no records. */
@Component
public record Records(JdbcClient db, Vault vault) {
    /** Those that have not been withdrawn. */
    public BitSet live(UUID dataset) {
        var live = new BitSet();
        db.sql("select record_count from datasets where id = ?").param(dataset).query(row -> {
            live.set(0, row.getInt(1));
        });
        live.andNot(withdrawn(dataset));
        return live;
    }

    /** Leaves out those that have been withdrawn. */
    public int countAddedAfter(UUID dataset, OffsetDateTime time) {
        return db.sql("select count(*) from records where dataset_id = ? and withdrawn_at is null and added_at > ?")
                .params(dataset, time)
                .query(Integer.class)
                .single();
    }

    public boolean exists(UUID dataset) {
        return db.sql("select exists (select from datasets where id = ?)")
                .param(dataset)
                .query(Boolean.class)
                .single();
    }

    /** When each was added that has not been withdrawn. */
    public SortedMap<Integer, Instant> addedAt(UUID dataset) {
        SortedMap<Integer, Instant> times = new TreeMap<>();
        db.sql(
                        "select added_at, array_agg(number) from records where dataset_id = ? and withdrawn_at is null group by 1")
                .param(dataset)
                .query(row -> {
                    Instant at = row.getObject(1, OffsetDateTime.class).toInstant();
                    for (Integer number : (Integer[]) row.getArray(2).getArray()) {
                        times.put(number, at);
                    }
                });
        return times;
    }

    public BitSet withdrawn(UUID dataset) {
        var withdrawn = new BitSet();
        db.sql("select number from records where dataset_id = ? and withdrawn_at is not null")
                .param(dataset)
                .query(row -> {
                    withdrawn.set(row.getInt(1));
                });
        return withdrawn;
    }

    /** A withdrawn record keeps its id. */
    public Map<Integer, UUID> ids(UUID dataset, BitSet numbers) {
        Map<Integer, UUID> ids = new HashMap<>();
        db.sql("select number, id from records where dataset_id = ? and number = any (?)")
                .params(dataset, numbers.stream().toArray())
                .query(row -> {
                    ids.put(row.getInt(1), row.getObject(2, UUID.class));
                });
        return ids;
    }

    /** Keeps every other change to the dataset waiting until the caller's transaction ends. Throws unless the owner has it. */
    public void lock(UUID owner, UUID dataset) {
        StoredDataset.locked(db, vault, owner, dataset);
    }

    /** The first records from a number on whose names contain the text. Throws unless the owner has the dataset. */
    public List<Map.Entry<Integer, String>> search(UUID owner, UUID dataset, String text, int from, int limit) {
        var stored = StoredDataset.of(db, vault, owner, dataset);
        Predicate<String> isWanted = DatasetView.containing(text);
        return stored.names()
                .between(from, stored.count())
                .filter(name -> isWanted.test(name.getValue()))
                .limit(limit)
                .toList();
    }

    /** The present names. A withdrawn record has none. */
    public Map<Integer, String> names(UUID dataset, BitSet numbers) {
        return new NamePages(db, vault, dataset).of(numbers);
    }
}
