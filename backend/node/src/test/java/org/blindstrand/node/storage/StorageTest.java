package org.blindstrand.node.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.mock.env.MockEnvironment;
import org.springframework.transaction.support.TransactionTemplate;

@Tag("slow")
class StorageTest {
    private static final String OLD_KEY = "0a".repeat(32);
    private static final String NEW_KEY = "1b".repeat(32);

    @TempDir
    Path root;

    @Test
    void aSealedValueOpensOnlyUnchangedAndInItsOwnRowAndOutlivesAChangeOfKey() throws Exception {
        try (var folder = new DataFolder(root.toString());
                var database = new EmbeddedDatabase(folder, needing("64MB"))) {
            assertThat(folder.resolve("postgres/PG_VERSION")).hasContent(EmbeddedDatabase.MAJOR_VERSION);
            Flyway.configure().dataSource(source(database)).load().migrate();
            UUID row = UUID.randomUUID();
            byte[] plain = {1, 2, 3};
            Vault before = vault(folder, database, OLD_KEY);
            byte[] sealed = before.seal(row, plain);
            byte[] hashed = hash(database, before);

            assertThat(before.seal(row, plain)).isNotEqualTo(sealed);
            assertThatThrownBy(() -> before.open(UUID.randomUUID(), sealed)).hasMessageContaining("damaged");
            assertThatThrownBy(() -> vault(folder, database, NEW_KEY)).hasMessageContaining("Restore that key");
            assertThatThrownBy(() -> vault(folder, database, "password")).hasMessageContaining("64 hexadecimal");

            Vault lagging = vault(folder, database, OLD_KEY + "\n" + NEW_KEY);
            byte[] sealedLater =
                    vault(folder, database, NEW_KEY + "\r\n" + OLD_KEY).seal(row, plain);
            assertThat(lagging.open(row, sealedLater)).isEqualTo(plain);
            assertThatThrownBy(() -> before.open(row, sealedLater)).hasMessageContaining("Restore that key");

            Vault after = vault(folder, database, NEW_KEY);
            assertThat(after.open(row, sealed)).isEqualTo(plain);
            assertThat(hash(database, after)).isEqualTo(hashed);
            sealed[15] ^= 1;
            assertThatThrownBy(() -> after.open(row, sealed)).hasMessageContaining("damaged");
        }
    }

    @Test
    void anotherMajorVersionsFilesAreRefusedAndLeftAlone() throws Exception {
        Path version = Files.writeString(
                Files.createDirectory(root.resolve("postgres")).resolve("PG_VERSION"), "17\n");
        try (var folder = new DataFolder(root.toString())) {
            assertThatThrownBy(() -> new EmbeddedDatabase(folder, needing("64MB")))
                    .hasMessageContainingAll("PostgreSQL 17", "PostgreSQL 18");
        }
        assertThat(root.resolve("postgres").toFile().listFiles()).containsExactly(version.toFile());
    }

    @Test
    void anOrphanedServerIsReplacedAndAStrangerWithItsNumberIsLeftAlone() throws Exception {
        try (var folder = new DataFolder(root.resolve("a folder's name").toString())) {
            var orphan = new EmbeddedDatabase(folder, needing("64MB"));
            client(orphan).sql("create table kept as select 7 as value").update();
            Files.delete(folder.resolve("postgres/epg-lock")); // A killed JVM would have let go of this lock.
            try (var successor = new EmbeddedDatabase(folder, needing("64MB"))) {
                assertThat(client(successor)
                                .sql("table kept")
                                .query(Integer.class)
                                .single())
                        .isEqualTo(7);
            }

            Process stranger = new ProcessBuilder("sleep", "60").start();
            Files.writeString(folder.resolve("postgres/postmaster.pid"), stranger.pid() + "\n");
            try (var _ = new EmbeddedDatabase(folder, needing("64MB"))) {
                assertThat(stranger.isAlive()).isTrue();
            } finally {
                stranger.destroy();
            }
        }
    }

    private Vault vault(DataFolder folder, EmbeddedDatabase database, String keys) throws IOException {
        DriverManagerDataSource source = source(database);
        return new Vault(
                new StorageKeyFile(
                        folder, Files.writeString(root.resolve("keys"), keys).toString()),
                JdbcClient.create(source),
                new TransactionTemplate(new JdbcTransactionManager(source)));
    }

    private static byte[] hash(EmbeddedDatabase database, Vault vault) {
        return new HashKey(client(database), vault).newMac().doFinal(new byte[] {1, 2, 3});
    }

    private static JdbcClient client(EmbeddedDatabase database) {
        return JdbcClient.create(source(database));
    }

    private static DriverManagerDataSource source(EmbeddedDatabase database) {
        return new DriverManagerDataSource(database.getJdbcUrl(), database.getUsername(), database.getPassword());
    }

    @Test
    void aDatabaseWithoutRoomDoesNotStartAndSaysWhy(@TempDir Path root) throws IOException {
        try (var full = new DataFolder(root.toString())) {
            assertThatThrownBy(() -> new EmbeddedDatabase(full, needing("1000000TB")))
                    .hasMessageContaining("is full");
        }
    }

    private static MockEnvironment needing(String freeSpace) {
        return new MockEnvironment().withProperty("blindstrand.min-free-space", freeSpace);
    }
}
