package org.blindstrand.node.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.UUID;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.mock.env.MockEnvironment;
import org.springframework.transaction.support.TransactionTemplate;

class SealingMigrationTest {
    private static final class V999__Seal_notes extends SealingMigration {
        private int rowsUntilCrash = 20;

        @Override
        protected void migrate(Upgrade upgrade) throws SQLException {
            upgrade.db().sql("alter table notes add column sealed_note bytea").update();
            upgrade.copy("select id, note from notes", 7, "update notes set sealed_note = ? where id = ?", row -> {
                if (rowsUntilCrash-- == 0) {
                    throw new IllegalStateException("A crash");
                }
                UUID id = row.getObject(1, UUID.class);
                return new Object[] {upgrade.vault().sealJson(id, row.getString(2)), id};
            });
            upgrade.dropColumns("notes", "note");
        }
    }

    @Test
    void anUpgradeThatBrokeOffStartsAgainAndLeavesNothingClearInTheTablesFile(@TempDir Path root) throws Exception {
        try (var folder = new DataFolder(root.toString());
                var database = new EmbeddedDatabase(
                        folder, new MockEnvironment().withProperty("blindstrand.min-free-space", "64MB"))) {
            var source =
                    new DriverManagerDataSource(database.getJdbcUrl(), database.getUsername(), database.getPassword());
            JdbcClient db = JdbcClient.create(source);
            Flyway.configure().dataSource(source).load().migrate();
            db.sql(
                            "create table notes as select gen_random_uuid() as id, 'a marker' as note from generate_series(1, 30)")
                    .update();
            var keys = new StorageKeyFile(folder, "");
            var sealing = Flyway.configure().dataSource(source).javaMigrations(new V999__Seal_notes());
            keys.customize(sealing);

            assertThatThrownBy(sealing.load()::migrate).hasRootCauseMessage("A crash");
            assertThat(fileOfNotes(db)).contains("a marker");
            sealing.load().migrate();

            assertThat(fileOfNotes(db)).isNotEmpty().doesNotContain("a marker");
            var vault = new Vault(keys, db, new TransactionTemplate(new JdbcTransactionManager(source)));
            assertThat(db.sql("select id, sealed_note from notes")
                            .query((row, _) ->
                                    vault.openJson(row.getObject(1, UUID.class), row.getBytes(2), String.class))
                            .list())
                    .hasSize(30)
                    .containsOnly("a marker");
        }
    }

    private static String fileOfNotes(JdbcClient db) {
        db.sql("checkpoint").update();
        return db.sql("select pg_read_binary_file(pg_relation_filepath('notes'))")
                .query((row, _) -> new String(row.getBytes(1), ISO_8859_1))
                .single();
    }
}
