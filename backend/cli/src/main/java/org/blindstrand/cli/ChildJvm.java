package org.blindstrand.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.blindstrand.node.web.Json;

/**
 * A hidden command, run in a JVM of its own. The two exchange lines of JSON over the child's standard input
 * and output; {@link ParentJvm} is the other end. The child stops when its input ends, which the operating system sees
 * to however the parent dies.
 */
public final class ChildJvm implements AutoCloseable {
    private static final Duration GRACE = Duration.ofSeconds(60);

    private final Process process;
    private final Writer toChild;
    private final BufferedReader fromChild;

    private ChildJvm(Process process) {
        this.process = process;
        this.toChild = process.outputWriter(UTF_8);
        this.fromChild = process.inputReader(UTF_8);
    }

    /**
     * Starts a JVM with a capped heap. It gets none of the variables that configure a node.
     *
     * @param launcher a program that turns into the JVM, as taskset does, with its options
     * @param program what follows the JVM's own options, such as {@code -jar}, a jar and a command
     */
    public static ChildJvm start(List<String> launcher, List<String> program, int heapMegabytes, Redirect log)
            throws IOException {
        List<String> line = new ArrayList<>(launcher);
        line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // Several children share the cores, and gates make no garbage: concurrent collection would only take time.
        line.add("-XX:+UseSerialGC");
        line.addAll(heapOptions(heapMegabytes));
        // The cache that this JVM started from, and the JIT's settings, serve its children too.
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.matches(
                        "-(XX:AOTCache|XX:Tier3DelayOn|XX:EliminateAllocationArraySizeLimit|DZstdNativePath)=.*"))
                .forEach(line::add);
        line.addAll(program);
        return start(new ProcessBuilder(line), log);
    }

    /** The same through a command line that chooses the JVM and its options itself. Only the heap is set, as an operator sets it. */
    public static ChildJvm startScript(List<String> line, int heapMegabytes, Redirect log) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(line);
        builder.environment()
                .merge("JDK_JAVA_OPTIONS", String.join(" ", heapOptions(heapMegabytes)), (set, own) -> set + " " + own);
        return start(builder, log);
    }

    private static List<String> heapOptions(int megabytes) {
        return List.of("-Xmx" + megabytes + "m", "-XX:+ExitOnOutOfMemoryError");
    }

    private static ChildJvm start(ProcessBuilder builder, Redirect log) throws IOException {
        // Otherwise two labs could end up in one database, or in a real lab's.
        builder.environment().keySet().removeIf(name -> name.matches("(?i)(SPRING|SERVER|BLINDSTRAND)[_.].*"));
        return new ChildJvm(builder.redirectError(log).start());
    }

    public void send(Object message) throws IOException {
        toChild.write(Json.MAPPER.writeValueAsString(message) + "\n");
        toChild.flush();
    }

    /** Waits for the child's next message, or throws {@link EOFException} if it exits first. */
    public <T> T receive(Class<T> type) throws IOException {
        String line;
        while ((line = fromChild.readLine()) != null) {
            if (line.startsWith("{")) {
                return Json.MAPPER.readValue(line, type);
            }
            System.err.println(line); // The JVM prints its own complaints to standard output.
        }
        throw new EOFException(
                "A child process exited with status " + exitStatus().join() + ".");
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    public CompletableFuture<Integer> exitStatus() {
        return process.onExit().thenApply(Process::exitValue);
    }

    /** Asks the child to stop, and does not wait. */
    public void dismiss() {
        try {
            toChild.close();
        } catch (IOException _) {
            // It has gone already.
        }
    }

    /** Returns once the child has gone, by force if need be. */
    @Override
    public void close() {
        dismiss();
        try {
            if (process.waitFor(GRACE)) {
                return;
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        process.destroyForcibly().onExit().join();
    }
}
