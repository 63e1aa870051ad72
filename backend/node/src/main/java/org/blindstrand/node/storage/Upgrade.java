package org.blindstrand.node.storage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.ArgumentPreparedStatementSetter;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.transaction.support.TransactionOperations;

/** What a {@link SealingMigration} works with. All of it happens in the migration's transaction. */
public final class Upgrade {
    private final Connection connection;
    private final JdbcClient db;
    private final String keyFile;
    private @Nullable Vault vault;

    public interface Values {
        @Nullable
        Object[] of(ResultSet row) throws SQLException;
    }

    Upgrade(Connection connection, String keyFile) {
        this.connection = connection;
        this.db = JdbcClient.create(new SingleConnectionDataSource(connection, true));
        this.keyFile = keyFile;
    }

    public JdbcClient db() {
        return db;
    }

    /** The key is read on first use, so an empty database needs none. */
    public Vault vault() {
        if (vault == null) {
            try {
                vault = new Vault(StorageKeys.read(Path.of(keyFile)), db, TransactionOperations.withoutTransaction());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return vault;
    }

    /** Each call asks the database. */
    public HashKey hashKey() {
        return new HashKey(db, vault());
    }

    /** Holds so many of the query's rows in memory at a time. The query does not see what the handler writes. */
    public void forEach(String query, int rowsAtOnce, RowCallbackHandler handler) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            statement.setFetchSize(rowsAtOnce);
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    handler.processRow(rows);
                }
            }
        }
    }

    /** Runs the statement for each row of the query, in batches. */
    public void copy(String query, int rowsAtOnce, String statement, Values values) throws SQLException {
        try (PreparedStatement batch = connection.prepareStatement(statement)) {
            forEach(query, rowsAtOnce, row -> {
                new ArgumentPreparedStatementSetter(values.of(row)).setValues(batch);
                batch.addBatch();
                if (row.getRow() % rowsAtOnce == 0) {
                    batch.executeBatch();
                }
            });
            batch.executeBatch();
        }
    }

    /** PostgreSQL only hides a dropped column. Adding one with a volatile default makes it write the table's files anew. */
    public void dropColumns(String table, String... columns) {
        db.sql("alter table " + table + " drop column " + String.join(", drop column ", columns)
                        + ", add column rewritten boolean default random() < 0")
                .update();
        db.sql("alter table " + table + " drop column rewritten").update();
    }
}
