package org.blindstrand.node.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.mock.env.MockEnvironment;

class MigrationsTest {
    private final Migrations migrations = new Migrations();

    @Test
    void anUpgradeMayOutlastThePoolsTimeOutAndShutsTheEarlierReleaseOut(@TempDir Path root, @TempDir Path release)
            throws Exception {
        try (var folder = new DataFolder(root.toString());
                var database = new EmbeddedDatabase(
                        folder, new MockEnvironment().withProperty("blindstrand.min-free-space", "64MB"));
                var pool = new HikariDataSource()) {
            pool.setJdbcUrl(database.getJdbcUrl());
            pool.setUsername(database.getUsername());
            pool.setPassword(database.getPassword());
            pool.addDataSourceProperty("socketTimeout", "3");
            pool.setMaximumPoolSize(2);
            Files.writeString(release.resolve("V1__first.sql"), "select 1");
            Path slow = Files.writeString(release.resolve("V2__slow.sql"), "select pg_sleep(3.2)");

            start(pool, release);
            start(pool, release);
            try (Connection one = pool.getConnection();
                    Connection other = pool.getConnection()) {
                assertThat(new int[] {one.getNetworkTimeout(), other.getNetworkTimeout()})
                        .containsOnly(3000);
            }

            Files.delete(slow);
            assertThatThrownBy(() -> start(pool, release)).hasMessageContaining("A later release");
        }
    }

    private void start(HikariDataSource pool, Path release) {
        migrations.migrate(Flyway.configure()
                .dataSource(pool)
                .locations("filesystem:" + release)
                .callbacks(migrations)
                .load());
    }
}
