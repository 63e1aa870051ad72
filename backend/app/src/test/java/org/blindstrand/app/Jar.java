package org.blindstrand.app;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.blindstrand.node.web.Json;
import tools.jackson.databind.JsonNode;

/** One run of a jar, from a folder far from the sources. Unless another is named, it is the one just built. */
public final class Jar implements AutoCloseable {
    public static final Path BUILT = Path.of(System.getProperty("blindstrand.jar"));

    /** For JAVA_TOOL_OPTIONS, which a command's children get too. backend/pom.xml explains them. */
    static final String QUICK_START = System.getProperty("test.jvm.options");

    private static final Duration PATIENCE = Duration.ofMinutes(5);

    public final Process process;
    private final Path out;
    private final Path err;

    Jar(Path folder, Map<String, String> environment, String... arguments) throws IOException {
        this(program(BUILT), folder, environment, arguments);
    }

    /** For a program that starts the jar in its own way. */
    public Jar(List<String> program, Path folder, Map<String, String> environment, String... arguments)
            throws IOException {
        List<String> command = new ArrayList<>(program);
        command.addAll(List.of(arguments));
        out = Files.createTempFile(folder, "stdout", ".txt");
        err = Files.createTempFile(folder, "stderr", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().putAll(environment);
        process = builder.start();
    }

    static List<String> program(Path file) {
        return List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-jar", file.toString());
    }

    static Jar start(Path folder, String... arguments) throws IOException {
        return new Jar(folder, Map.of(), arguments);
    }

    /** Runs a command to its end. */
    static Jar run(Path folder, String... arguments) throws IOException, InterruptedException {
        Jar jar = start(folder, arguments);
        jar.status();
        return jar;
    }

    public int status() throws InterruptedException {
        if (!process.waitFor(PATIENCE)) {
            process.destroyForcibly();
            throw new AssertionError("The command did not end");
        }
        return process.exitValue();
    }

    public void awaitReady(Callable<Boolean> ready) throws IOException {
        await().atMost(PATIENCE).until(() -> ready.call() || !process.isAlive());
        if (!process.isAlive()) {
            throw new AssertionError("The command ended early: " + err());
        }
    }

    public String out() throws IOException {
        return Files.readString(out);
    }

    public String err() throws IOException {
        return Files.readString(err);
    }

    public JsonNode json() throws IOException {
        return Json.MAPPER.readTree(out());
    }

    /** The PostgreSQL server of the node that runs in this folder. */
    static ProcessHandle database(Path dataDir) throws IOException {
        String pid =
                Files.readAllLines(dataDir.resolve("postgres/postmaster.pid")).getFirst();
        return ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
    }

    static void awaitGone(List<ProcessHandle> processes) {
        await().atMost(Duration.ofMinutes(1)).until(() -> processes.stream().noneMatch(Jar::isRunning));
    }

    /** An orphan that has exited counts as alive until init collects it, but has no command any more. */
    static boolean isRunning(ProcessHandle process) {
        return process.isAlive() && process.info().command().isPresent();
    }

    @Override
    public void close() throws InterruptedException {
        process.destroy();
        status();
    }
}
