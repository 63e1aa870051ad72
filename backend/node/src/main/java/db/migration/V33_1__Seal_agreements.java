package db.migration;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.SQLException;
import java.util.UUID;
import org.blindstrand.node.storage.SealingMigration;
import org.blindstrand.node.storage.Upgrade;
import org.blindstrand.node.storage.Vault;

/** Encrypts the texts about agreements and queries that can name a record. */
public final class V33_1__Seal_agreements extends SealingMigration {
    private static final int ROWS_AT_ONCE = 500;

    @Override
    protected void migrate(Upgrade upgrade) throws SQLException {
        seal(upgrade, "verdicts", "collection_id", "to_json(error_text)", "error");
        seal(upgrade, "collections", "id", "nullif(findings, '[]')", "findings");
        seal(upgrade, "agreements", "id", "to_json(label)", "label");
        seal(upgrade, "agreements", "id", "nullif(findings, '[]')", "findings");
        seal(upgrade, "queries", "id", "to_json(label)", "label");
        seal(upgrade, "query_parts", "query_id", "to_json(error_detail)", "error");
        seal(upgrade, "query_parts", "query_id", "nullif(findings, '[]')", "findings");
        upgrade.dropColumns("verdicts", "name", "error_text");
        upgrade.dropColumns("collections", "findings");
        upgrade.dropColumns("agreements", "label", "findings");
        upgrade.dropColumns("queries", "label");
        upgrade.dropColumns("query_parts", "error_detail", "findings");
    }

    private static void seal(Upgrade upgrade, String table, String id, String json, String part) throws SQLException {
        upgrade.copy(
                "select %2$s, (%3$s)::text, ctid::text from %1$s where %3$s is not null".formatted(table, id, json),
                ROWS_AT_ONCE,
                "update %s set sealed_%s = ? where ctid = ?::tid".formatted(table, part),
                row -> new Object[] {
                    upgrade.vault()
                            .seal(
                                    Vault.place(row.getObject(1, UUID.class), part),
                                    row.getString(2).getBytes(UTF_8)),
                    row.getString(3)
                });
    }
}
