package org.blindstrand.mutation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;

/** Runs one test at a time in a {@link Worker}, and replaces the worker if a test hangs. */
final class TestRunner implements AutoCloseable {
    private final ProcessBuilder command;
    private Process worker;

    /** The folders go ahead of this process's own class path, and the worker gets this process's options. */
    TestRunner(List<Path> ahead) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath =
                ahead.stream().map(folder -> folder + File.pathSeparator).collect(Collectors.joining())
                        + System.getProperty("java.class.path");
        List<String> line = new ArrayList<>(List.of(java, "-ea"));
        line.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        line.addAll(List.of("-cp", classPath, Worker.class.getName()));
        command = new ProcessBuilder(line).redirectError(ProcessBuilder.Redirect.INHERIT);
        worker = command.start();
    }

    /** Returns how the test failed, or nothing if it passed. The classes in the folders are loaded anew. */
    Optional<String> run(TestMethod test, List<Path> folders, Duration limit) throws IOException, InterruptedException {
        String classes = folders.stream().map(folder -> "\t" + folder).collect(Collectors.joining());
        worker.outputWriter(UTF_8).append(test.id() + classes + "\n").flush();
        var answer = new FutureTask<>(worker.inputReader(UTF_8)::readLine);
        Thread.ofPlatform().daemon().start(answer);
        try {
            String line = answer.get(limit.toMillis(), TimeUnit.MILLISECONDS);
            if (line == null || !(line.equals(Worker.PASSED) || line.startsWith(Worker.FAILED))) {
                throw new IOException("the tests' process broke down in " + test.name() + ": " + line);
            }
            return line.equals(Worker.PASSED) ? Optional.empty() : Optional.of(line);
        } catch (TimeoutException _) {
            close();
            worker = command.start();
            return Optional.of("hung");
        } catch (ExecutionException e) {
            throw new IOException(e);
        }
    }

    /** The worker gets a minute to stop what its tests have started, such as a database. */
    @Override
    public void close() {
        worker.toHandle().destroy();
        worker.onExit().completeOnTimeout(worker, 1, TimeUnit.MINUTES).join().destroyForcibly();
    }
}
