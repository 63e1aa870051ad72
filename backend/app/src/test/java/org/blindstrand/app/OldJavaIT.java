package org.blindstrand.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OldJavaIT {
    @Test
    @Tag("slow")
    void java17IsToldWhichJavaIsNeeded(@TempDir Path folder) throws Exception {
        Path java = Path.of(
                "/usr/lib/jvm/java-17-openjdk-" + System.getProperty("os.arch").replace("aarch64", "arm64"),
                "bin",
                "java");
        assumeTrue(Files.exists(java), "Debian's Java 17 is not installed");

        try (var jar = new Jar(List.of(java.toString(), "-jar", Jar.BUILT.toString()), folder, Map.of(), "--version")) {
            assertThat(jar.status()).isEqualTo(1);
            assertThat(jar.err()).contains("This is Java 17", "needs Java 25").hasLineCount(1);
        }
    }
}
