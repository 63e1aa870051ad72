package db.migration;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.UUID;
import org.blindstrand.node.storage.SealingMigration;
import org.blindstrand.node.storage.Upgrade;
import org.blindstrand.node.storage.Vault;

/** Encrypts the names of datasets and of their records, and the findings that quote them. */
public final class V29_1__Seal_names extends SealingMigration {
    @Override
    protected void migrate(Upgrade upgrade) throws SQLException {
        upgrade.copy(
                "select dataset_id, json_agg(name order by number), number / 1000 from records group by 1, 3",
                20,
                "insert into record_names (sealed_names, dataset_id, page) values (?, ?, ?)",
                row -> new Object[] {seal(upgrade, row, "names/" + row.getInt(3)), row.getObject(1), row.getInt(3)});
        upgrade.copy(
                "select id, json_build_object('name', name, 'findings', findings) from datasets",
                100,
                "update datasets set sealed_texts = ? where id = ?",
                row -> new Object[] {seal(upgrade, row, "texts"), row.getObject(1)});
        upgrade.db()
                .sql("alter table datasets alter column sealed_texts set not null")
                .update();
        upgrade.dropColumns("records", "name");
        upgrade.dropColumns("datasets", "name", "findings");
    }

    /** The row begins with a dataset's id and the JSON to seal. */
    private static byte[] seal(Upgrade upgrade, ResultSet row, String part) throws SQLException {
        return upgrade.vault()
                .seal(
                        Vault.place(row.getObject(1, UUID.class), part),
                        row.getString(2).getBytes(UTF_8));
    }
}
