package org.blindstrand.engine.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bouncycastle.crypto.modes.gcm.GCMUtil;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the programs in docs/library.md against the module, where they can reach only what it exports. */
@Tag("slow")
class TutorialTest {
    @TempDir
    Path folder;

    @Test
    void theFirstProgramPrintsWhatThePageSays() throws Exception {
        assertThat(outputOf(launch(0))).isEqualTo(block("text", 0));
    }

    @Test
    void theSecondRunsAsTwoProcesses() throws Exception {
        Process proposer = launch(1);
        try {
            String listening = proposer.inputReader().readLine();
            assertThat(listening).startsWith("port ");
            String learnt = outputOf(launch(1, listening.substring("port ".length())));

            assertThat(learnt).isEqualTo(block("text", 1)).isEqualTo(outputOf(proposer));
        } finally {
            proposer.destroy();
        }
    }

    private Process launch(int index, String... arguments) throws IOException {
        Path source = Files.writeString(
                Files.createTempDirectory(folder, "program").resolve("Tutorial.java"), block("java", index));
        String modules = Stream.of(Computation.class, GCMUtil.class, Nullable.class)
                .map(type -> Path.of(URI.create(type.getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toString()))
                        .toString())
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--module-path",
                modules,
                "--add-modules",
                "ALL-MODULE-PATH",
                source.toString()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    private static String outputOf(Process process) throws InterruptedException {
        String output = process.inputReader().lines().map(line -> line + "\n").collect(Collectors.joining());
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    private static String block(String language, int index) throws IOException {
        return Pattern.compile("(?ms)^```" + language + "\n(.*?)^```")
                .matcher(Files.readString(Path.of("../docs/library.md")))
                .results()
                .toList()
                .get(index)
                .group(1);
    }
}
