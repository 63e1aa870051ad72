package org.blindstrand.node.metadata;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.node.messages.SharedColumns;
import org.blindstrand.node.storage.Vault;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Which columns of which records have ever gone to the partner of a comparison. Taking one back does not undo that. */
@Component
public record SentColumns(JdbcClient db, Vault vault, TransactionTemplate transaction) {
    /** For each title, a bit for each record's index in the comparison. */
    private record Sent(Map<String, byte[]> records) {
        BitSet of(String title) {
            return BitSet.valueOf(records.getOrDefault(title, new byte[0]));
        }
    }

    /** Call it before sending, so that a node which stops in between has noted too much rather than too little. */
    public void note(UUID comparison, SharedColumns columns) {
        if (columns.titles().isEmpty()) {
            return;
        }
        Map<String, BitSet> added = new LinkedHashMap<>();
        for (int index : columns.rows().keySet()) {
            columns.valuesOf(index)
                    .keySet()
                    .forEach(title ->
                            added.computeIfAbsent(title, _ -> new BitSet()).set(index));
        }
        transaction.executeWithoutResult(_ -> {
            db.sql("insert into sent_columns values (?) on conflict do nothing")
                    .param(comparison)
                    .update();
            Sent sent = read(comparison, " for update");
            added.forEach((title, records) -> {
                records.or(sent.of(title));
                sent.records().put(title, records.toByteArray());
            });
            db.sql("update sent_columns set sealed_sent = ? where comparison_id = ?")
                    .params(vault.sealJson(place(comparison), sent), comparison)
                    .update();
        });
    }

    public List<String> of(UUID comparison, int index) {
        Sent sent = read(comparison, "");
        return sent.records().keySet().stream()
                .filter(title -> sent.of(title).get(index))
                .sorted()
                .toList();
    }

    private Sent read(UUID comparison, String lock) {
        return db.sql("select sealed_sent from sent_columns where comparison_id = ?" + lock)
                .param(comparison)
                .query((row, _) -> vault.openJson(place(comparison), row.getBytes(1), Sent.class))
                .optional()
                .orElseGet(() -> new Sent(new LinkedHashMap<>()));
    }

    private static UUID place(UUID comparison) {
        return Vault.place(comparison, "sent columns");
    }
}
