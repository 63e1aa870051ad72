package org.blindstrand.node.storage;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.core.env.Environment;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.stereotype.Component;

/** The node's own PostgreSQL, in the data folder. The library's defaults suit tests, so most are overridden. */
@Component
@Conditional(EmbeddedDatabase.NoneConfigured.class)
final class EmbeddedDatabase implements JdbcConnectionDetails, AutoCloseable {
    /** The major version of the PostgreSQL programs in the jar. */
    static final String MAJOR_VERSION = "18";

    static final String CLUSTER = "postgres";
    static final String PASSWORD_FILE = "postgres.password";
    static final String USER = "postgres";

    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private static final String PID_FILE = "postmaster.pid";
    private static final int PORT_LINE = 3;

    private static final Logger log = LoggerFactory.getLogger(EmbeddedDatabase.class);

    private final DataFolder folder;
    private final Environment settings;
    private final Path cluster;
    private final Path passwordFile;
    private final String password;
    private final ReservedPort port;
    private EmbeddedPostgres server;
    private boolean closed;

    EmbeddedDatabase(DataFolder folder, Environment settings) throws IOException, InterruptedException {
        this.settings = settings;
        this.folder = folder;
        cluster = folder.resolve(CLUSTER);
        requireSameVersion(cluster);
        DiskSpace.requireInFolder(folder.resolve(""), settings);
        passwordFile = folder.secretFile(PASSWORD_FILE);
        password = Files.readString(passwordFile).strip();
        stopOrphan();
        port = new ReservedPort();
        server = start();
    }

    /** PostgreSQL refuses another major version's files too, but the library would only time out. */
    static void requireSameVersion(Path cluster) throws IOException {
        Path file = cluster.resolve("PG_VERSION");
        String version = Files.exists(file) ? Files.readString(file).strip() : MAJOR_VERSION;
        if (!version.equals(MAJOR_VERSION)) {
            throw new IOException(
                    "The database in " + cluster + " was written by PostgreSQL " + version
                            + ", and this release has PostgreSQL " + MAJOR_VERSION
                            + ". Start the release that wrote it, and move the data as docs/operations.md says under \"The embedded database\".");
        }
    }

    /** Where the server of another process listens, if one runs on these files. */
    static Optional<String> urlIfRunning(Path cluster) throws IOException {
        return postmaster(cluster).isEmpty()
                ? Optional.empty()
                : Files.readAllLines(cluster.resolve(PID_FILE)).stream()
                        .skip(PORT_LINE)
                        .findFirst()
                        .map(Integer::parseInt)
                        .map(EmbeddedDatabase::url);
    }

    private static String url(int port) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    boolean hasRoom() {
        try {
            DiskSpace.requireInFolder(folder.resolve(""), settings);
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /** Starts the server again, on the port that the pool knows, if its process has gone and its disk has room. */
    synchronized void reviveIfDead() throws IOException {
        if (closed || postmaster(cluster).isPresent() || !hasRoom()) {
            return;
        }
        log.warn("The embedded database has stopped. Starting it again.");
        Files.deleteIfExists(
                pidFile()); // Otherwise closing would signal whichever process has the dead server's id now.
        server.close();
        Files.deleteIfExists(cluster.resolve("epg-lock")); // The library keeps its lock when a start fails.
        server = start();
    }

    private EmbeddedPostgres start() throws IOException {
        var output =
                ProcessBuilder.Redirect.appendTo(folder.resolve("postgres.log").toFile());
        return EmbeddedPostgres.builder()
                .setPort(port.number())
                .setDataDirectory(cluster)
                .setCleanDataDirectory(false)
                // The default is a folder under /tmp, where another user could plant programs.
                .setOverrideWorkingDirectory(folder.resolve("postgres-programs").toFile())
                // "Locale" settings are passed to initdb as options, so the cluster never trusts anyone.
                .setLocaleConfig("auth", "scram-sha-256")
                .setLocaleConfig("pwfile", passwordFile.toString())
                .setLocaleConfig("locale", "C")
                .setConnectConfig("password", password)
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setServerConfig("max_connections", "50")
                .setPGStartupWait(PATIENCE)
                .setOutputRedirector(output)
                .setErrorRedirector(output)
                // Spring stops the server, after the last write of those who use it.
                .setRegisterShutdownHook(false)
                .start();
    }

    private Path pidFile() {
        return cluster.resolve(PID_FILE);
    }

    private static Optional<ProcessHandle> postmaster(Path cluster) throws IOException {
        Path pidFile = cluster.resolve(PID_FILE);
        if (Files.notExists(pidFile)) {
            return Optional.empty();
        }
        return Files.readAllLines(pidFile).stream()
                .limit(1)
                .filter(line -> line.matches("\\d{1,18}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                // After a reboot the number may belong to any process.
                .filter(process -> process.info().command().orElse("").endsWith("/postgres"))
                .filter(process -> process.info().commandLine().orElse("").contains(cluster.toString()))
                .findFirst();
    }

    /** A killed node leaves its server running. We hold the folder's lock, so no living node owns that server. */
    private void stopOrphan() throws IOException, InterruptedException {
        Optional<ProcessHandle> orphan = postmaster(cluster);
        if (orphan.isEmpty()) {
            Files.deleteIfExists(pidFile());
            return;
        }
        orphan.get().destroy();
        long start = System.nanoTime();
        while (Files.exists(pidFile())) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new IOException("The database of an earlier node (process "
                        + orphan.get().pid() + ") does not stop. Close its clients and start again.");
            }
            Thread.sleep(50);
        }
    }

    @Override
    public String getUsername() {
        return USER;
    }

    @Override
    public String getPassword() {
        return password;
    }

    @Override
    public String getJdbcUrl() {
        return url(port.number());
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        server.close();
        port.close();
    }

    static final class NoneConfigured implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            return context.getEnvironment()
                    .getProperty("spring.datasource.url", "")
                    .isBlank();
        }
    }
}
