package org.blindstrand.node.coordination;

import java.time.Clock;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.node.sharing.SharedFacts;
import org.blindstrand.node.storage.Vault;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What has ever gone to a network's coordinator of each record. Like the ledger, it outlasts a retraction. */
@Component
record ReportedRecords(JdbcClient db, Vault vault, Clock clock) {
    record Entry(long firstAtMillis, boolean nameSent, List<String> columnsSent) {
        Entry with(SharedFacts.Facts told) {
            return new Entry(
                    firstAtMillis,
                    nameSent || !told.name().isEmpty(),
                    Stream.concat(columnsSent.stream(), told.metadata().keySet().stream())
                            .distinct()
                            .toList());
        }
    }

    /** @param entries by the index in the dataset */
    record Stored(Map<Integer, Entry> entries) {}

    /** Call it with the network locked, and before the report goes, so that it never says less than went. */
    void add(UUID network, OwnReport report) {
        Map<Integer, Entry> before = of(network, report.dataset());
        Map<Integer, Entry> after = new HashMap<>(before);
        var fresh = new Entry(clock.millis(), false, List.of());
        report.told()
                .forEach((record, told) ->
                        after.put(record, before.getOrDefault(record, fresh).with(told)));
        if (!after.equals(before)) {
            db.sql("""
                    insert into reported_records values (?, ?, ?)
                    on conflict (dataset_id, network_id) do update set sealed_entries = excluded.sealed_entries""")
                    .params(
                            network,
                            report.dataset(),
                            vault.sealJson(place(network, report.dataset()), new Stored(after)))
                    .update();
        }
    }

    BitSet in(UUID network, UUID dataset) {
        var records = new BitSet();
        of(network, dataset).keySet().forEach(records::set);
        return records;
    }

    Map<Integer, Entry> of(UUID network, UUID dataset) {
        return db.sql("select sealed_entries from reported_records where network_id = ? and dataset_id = ?")
                .params(network, dataset)
                .query((row, _) -> vault.openJson(place(network, dataset), row.getBytes(1), Stored.class)
                        .entries())
                .optional()
                .orElse(Map.of());
    }

    List<UUID> networksWith(UUID dataset) {
        return db.sql("select network_id from reported_records where dataset_id = ? order by network_id")
                .param(dataset)
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
    }

    private static UUID place(UUID network, UUID dataset) {
        return Vault.place(network, "reported " + dataset);
    }
}
