package org.blindstrand.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own can show. {@link CompareCommandTest} has the rest. */
class CompareIT {
    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        Files.writeString(folder.resolve("a.fa"), ">a\nGATT-ACA\n");
        Files.writeString(folder.resolve("b.fa"), ">b\ngactata\n");
    }

    @Test
    void printsTheAnswerAloneAndStartsNoNode() throws Exception {
        Jar jar =
                new Jar(folder, Map.of("JAVA_TOOL_OPTIONS", "-Xlog:class+load:classes.txt"), "compare", "a.fa", "b.fa");
        assertThat(jar.status()).isZero();
        assertThat(jar.out().lines()).containsExactly("edit-distance: 2");
        assertThat(jar.err()).contains("a.fa", "gap");
        assertThat(Files.readString(folder.resolve("classes.txt")))
                .contains("engine.DryRun")
                .doesNotContain("SpringApplication");
    }

    @Test
    void readsAPipeAndPrintsATableForManyRecords() throws Exception {
        Jar jar = Jar.start(folder, "compare", "/dev/stdin", "b.fa");
        try (OutputStream pipe = jar.process.getOutputStream()) {
            pipe.write(">same\nGACTATA\n>short\nGAC\n".getBytes(StandardCharsets.UTF_8));
        }
        assertThat(jar.status()).isZero();
        assertThat(jar.out().lines())
                .containsExactly("proposer\tresponder\tedit-distance", "same\tb\t0", "short\tb\t4");
    }
}
