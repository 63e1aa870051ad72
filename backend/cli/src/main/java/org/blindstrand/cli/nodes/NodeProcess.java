package org.blindstrand.cli.nodes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.blindstrand.cli.ChildJvm;
import org.jspecify.annotations.Nullable;

/** A node in a child process, with a data folder and a log named after it. */
public final class NodeProcess implements AutoCloseable {
    /** The benchmark names the script that runs {@code serve}, so that its nodes get the same layout, cache and options. */
    private static final String SCRIPT = "blindstrand.script";

    private static final String DATABASE_PID_FILE = "postgres/postmaster.pid";

    private static final int OUT_OF_MEMORY = 3;
    private static final int KILLED = 128 + 9;
    private static final String FAILURE = "blindstrand: ";

    private final String name;
    private final Path dataDir;
    private final Path log;
    private final long logStart;
    private final ChildJvm jvm;
    private volatile @Nullable ProcessHandle database;

    NodeProcess(
            List<String> launcher, String name, Path folder, int port, int heapMegabytes, Map<String, String> settings)
            throws IOException {
        String slug = slug(name);
        this.name = name;
        this.dataDir = folder.resolve(slug).toAbsolutePath();
        this.log = folder.resolve(slug + ".log");
        this.logStart = log.toFile().length();
        this.jvm = start(launcher, heapMegabytes, Redirect.appendTo(log.toFile()));
        jvm.send(new ChildNodeCommand.Settings(name, dataDir.toString(), port, settings));
    }

    private static ChildJvm start(List<String> launcher, int heapMegabytes, Redirect log) throws IOException {
        String script = System.getProperty(SCRIPT);
        if (script == null) {
            List<String> program = List.of("-jar", System.getProperty("java.class.path"), ChildNodeCommand.NAME);
            return ChildJvm.start(launcher, program, heapMegabytes, log);
        }
        List<String> line = Stream.concat(launcher.stream(), Stream.of(script, ChildNodeCommand.NAME))
                .toList();
        return ChildJvm.startScript(line, heapMegabytes, log);
    }

    static String slug(String name) {
        return name.toLowerCase(Locale.ROOT).replace(' ', '-');
    }

    NodeAccess awaitReady() throws IOException {
        try {
            NodeAccess lab = jvm.receive(NodeAccess.class);
            long pid = Long.parseLong(
                    Files.readAllLines(dataDir.resolve(DATABASE_PID_FILE)).getFirst());
            database = ProcessHandle.of(pid).orElse(null);
            return lab;
        } catch (EOFException e) {
            throw new IOException(exitReport().join(), e);
        }
    }

    public ProcessHandle jvm() {
        return jvm.handle();
    }

    public ProcessHandle database() {
        return Objects.requireNonNull(database);
    }

    /** The processor's time that the node's JVM has taken so far. */
    public double cpuSeconds() {
        return cpuSecondsOf(jvm());
    }

    public double databaseCpuSeconds() {
        return Stream.concat(Stream.of(database()), database().children())
                .mapToDouble(NodeProcess::cpuSecondsOf)
                .sum();
    }

    private static double cpuSecondsOf(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1e3;
    }

    /** Where PostgreSQL keeps tables and indexes, apart from its log. */
    public Path tablesFolder() {
        return dataDir.resolve("postgres/base");
    }

    /** Completes when the process has exited, with a message that says why. */
    CompletableFuture<String> exitReport() {
        return jvm.exitStatus()
                .thenApply(status ->
                        name + " stopped with status " + status + ". " + cause(status) + " Its log is " + log);
    }

    private String cause(int status) {
        return switch (status) {
            case OUT_OF_MEMORY -> "It ran out of memory. Give it a larger heap, as with `demo --heap`.";
            case KILLED -> "It was killed, perhaps because the machine ran out of memory.";
            default -> lastWords();
        };
    }

    /** The failure that the command reported in this run, or else the last line that is not part of a stack trace. */
    private String lastWords() {
        try (InputStream in = Files.newInputStream(log)) {
            in.skipNBytes(logStart);
            List<String> lines =
                    new String(in.readAllBytes(), UTF_8).lines().toList().reversed();
            return lines.stream()
                    .filter(line -> line.startsWith(FAILURE))
                    .map(line -> line.substring(FAILURE.length()))
                    .findFirst()
                    .or(() -> lines.stream()
                            .filter(line -> line.matches("\\S.*"))
                            .findFirst()
                            .map(line -> "It last logged: " + line))
                    .orElse("It logged nothing.");
        } catch (IOException _) {
            return "Its log cannot be read.";
        }
    }

    void dismiss() {
        jvm.dismiss();
    }

    @Override
    public void close() {
        jvm.close();
        // PostgreSQL detaches itself, so it outlives a node that was killed.
        ProcessHandle orphan = database;
        if (orphan != null && orphan.destroy()) {
            orphan.onExit().completeOnTimeout(orphan, 10, TimeUnit.SECONDS).join();
        }
    }
}
