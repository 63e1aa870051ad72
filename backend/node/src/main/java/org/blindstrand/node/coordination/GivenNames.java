package org.blindstrand.node.coordination;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.node.clusters.NetworkNames;
import org.blindstrand.node.messages.MemberReport;
import org.blindstrand.node.storage.Vault;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The names that the coordinator has given this member for the clusters of its records. Change them with the network locked. */
@Component
record GivenNames(JdbcClient db, Vault vault) implements NetworkNames {
    private static final int MOST_NAMES_A_RECORD = 10;

    record Stored(Map<Integer, List<String>> names) {}

    @Override
    public Map<Integer, List<String>> of(UUID network) {
        return db.sql("select sealed_names from network_names where network_id = ?")
                .param(network)
                .query((row, _) -> vault.openJson(place(network), row.getBytes(1), Stored.class)
                        .names())
                .optional()
                .orElse(Map.of());
    }

    /** A record keeps its former names, so that one from before a merge still finds its cluster. */
    void replace(UUID network, OwnReport report, MemberReport.Names answer) {
        Map<Integer, List<String>> before = of(network);
        Map<Integer, List<String>> after = new HashMap<>();
        report.records().forEach((id, record) -> {
            String name = answer.names().get(id);
            if (name != null) {
                after.put(
                        record,
                        Stream.concat(Stream.of(name), before.getOrDefault(record, List.of()).stream())
                                .distinct()
                                .limit(MOST_NAMES_A_RECORD)
                                .toList());
            }
        });
        if (!after.equals(before)) {
            store(network, after);
        }
    }

    void keepOnly(UUID network, BitSet records) {
        Map<Integer, List<String>> names = new HashMap<>(of(network));
        if (names.keySet().removeIf(record -> !records.get(record))) {
            store(network, names);
        }
    }

    void erase(UUID network) {
        db.sql("delete from network_names where network_id = ?").param(network).update();
    }

    private void store(UUID network, Map<Integer, List<String>> names) {
        db.sql("""
                insert into network_names values (?, ?)
                on conflict (network_id) do update set sealed_names = excluded.sealed_names""")
                .params(network, vault.sealJson(place(network), new Stored(names)))
                .update();
    }

    private static UUID place(UUID network) {
        return Vault.place(network, "network names");
    }
}
