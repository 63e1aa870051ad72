package org.blindstrand.node.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Looks at a node's storage from another process, and changes nothing. Each check says what it found, or throws. */
public final class StorageCheck {
    private final Environment settings;
    private final Path folder;

    public StorageCheck(Environment settings) {
        this.settings = settings;
        this.folder =
                Path.of(settings.getRequiredProperty("blindstrand.data-dir")).toAbsolutePath();
    }

    public Path folder() {
        return folder;
    }

    public String checkFolder() throws IOException {
        if (Files.notExists(folder)) {
            throw new IOException(folder + " does not exist. Start the node once, or name its folder with --data-dir.");
        }
        if (!Files.isWritable(folder)) {
            throw new IOException("This user cannot write to " + folder + ". Run this command as the node's user.");
        }
        return folder.toString();
    }

    public String checkDatabase() throws IOException, SQLException {
        try (Connection connection = connect()) {
            return connection == null
                    ? "The embedded database is not running. It starts with the node."
                    : "PostgreSQL " + connection.getMetaData().getDatabaseProductVersion() + " answers.";
        }
    }

    public String checkDisk() throws IOException {
        if (settings.getProperty("spring.datasource.url", "").isBlank() && Files.exists(folder)) {
            DiskSpace.requireInFolder(folder, settings);
        }
        try (Connection connection = connect()) {
            if (connection == null) {
                return "It can be tried once the database runs.";
            }
            DiskSpace.requireInDatabase(connection);
            return "The database has room.";
        } catch (SQLException _) {
            return "It can be tried once the database answers."; // The check of the database reports the cause.
        }
    }

    public String checkKey() throws IOException {
        String named = settings.getProperty("blindstrand.storage-key-file", "");
        var keys = StorageKeys.read(named.isEmpty() ? folder.resolve(StorageKeys.FILE_NAME) : Path.of(named));
        String untried = keys.file() + " is well formed. It can be tried once the database runs and holds data.";
        try (Connection connection = connect()) {
            if (connection == null) {
                return untried;
            }
            var db = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            if (db.sql("select to_regclass('data_keys') is null")
                    .query(Boolean.class)
                    .single()) {
                return untried;
            }
            Vault.stored(db).forEach(keys::unseal);
            return keys.file() + " opens the stored data.";
        } catch (IOException | SQLException _) {
            return untried; // The check of the database reports the cause.
        }
    }

    /** Null if the database is the embedded one, and does not run. */
    private @Nullable Connection connect() throws IOException, SQLException {
        String url = settings.getProperty("spring.datasource.url", "");
        if (!url.isBlank()) {
            return connect(
                    url,
                    settings.getProperty("spring.datasource.username", ""),
                    settings.getProperty("spring.datasource.password", ""));
        }
        if (Files.notExists(folder)) {
            return null;
        }
        Path cluster = folder.toRealPath().resolve(EmbeddedDatabase.CLUSTER);
        EmbeddedDatabase.requireSameVersion(cluster);
        Optional<String> running = EmbeddedDatabase.urlIfRunning(cluster);
        return running.isEmpty()
                ? null
                : connect(
                        running.get(),
                        EmbeddedDatabase.USER,
                        Files.readString(folder.resolve(EmbeddedDatabase.PASSWORD_FILE))
                                .strip());
    }

    private static Connection connect(String url, String user, String password) throws SQLException {
        var properties = new Properties();
        if (!user.isEmpty()) {
            properties.setProperty("user", user);
        }
        properties.setProperty("password", password);
        properties.setProperty("loginTimeout", "10");
        properties.setProperty("socketTimeout", "10");
        return DriverManager.getConnection(url, properties);
    }
}
