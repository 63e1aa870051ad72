package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** A program that a user runs against their own node, with the node's address and token in its environment. */
final class Script implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Process process;
    private final Path out = file("");
    private final Path err = file("");

    Script(TestNode node, List<String> command) throws IOException {
        var builder = new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        builder.environment().put("BLINDSTRAND_URL", node.url.toString());
        builder.environment().put("BLINDSTRAND_TOKEN", node.token);
        builder.environment().put("no_proxy", node.url.getHost());
        process = builder.start();
    }

    static Path file(String content) throws IOException {
        return Files.writeString(Files.createTempFile(TwoLabs.ROOT, "script", ""), content);
    }

    void type(String text) throws IOException {
        process.getOutputStream().write(text.getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** Gives the program all of its stdin. */
    Script fed(String text) throws IOException {
        type(text);
        process.getOutputStream().close();
        return this;
    }

    /** Returns stdout once it has a match. */
    String awaitOutput(String regex) throws IOException {
        await().atMost(PATIENCE).until(() -> out().matches("(?s).*" + regex + ".*") || !process.isAlive());
        assertThat(out()).as(err()).containsPattern(regex);
        return out();
    }

    String firstLine() throws IOException {
        return awaitOutput("\n").lines().findFirst().orElseThrow();
    }

    /** Returns stdout. */
    String expectExit(int status) throws IOException, InterruptedException {
        assertThat(process.waitFor(PATIENCE)).as(err()).isTrue();
        assertThat(process.exitValue()).as(out() + err()).isEqualTo(status);
        return out();
    }

    private String out() throws IOException {
        return new String(Files.readAllBytes(out), UTF_8);
    }

    String err() throws IOException {
        return new String(Files.readAllBytes(err), UTF_8);
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
    }
}
