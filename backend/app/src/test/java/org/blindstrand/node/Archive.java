package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.blindstrand.app.Jar;

/** The archive of the jar just built, unpacked far from where it was made, on a machine that seems to have no Java. */
final class Archive {
    static final String BRIEFLY = "-XX:TieredStopAtLevel=1 ";

    /** With this a JVM fails if its cache does not fit, where it would otherwise only be slow. */
    static final String CACHED = "-XX:AOTMode=on " + System.getProperty("test.jvm.options") + " ";

    final Path home;
    private final Path tools;

    Archive(Path folder) throws Exception {
        String script = Path.of("../../deploy/archive/build").toAbsolutePath().toString();
        String file = run(folder, script, Jar.BUILT.toString(), "made").strip();
        home = Files.createDirectory(folder.resolve("a new place")).toRealPath();
        run(folder, "tar", "-xf", file, "-C", home.toString(), "--strip-components=1");
        tools = Files.createDirectory(folder.resolve("tools"));
        run(
                folder,
                "sh",
                "-c",
                "for tool in bash dirname readlink id uname unshare; do ln -s \"$(command -v $tool)\" tools/ || true; done");
    }

    /** Runs one of the machine's own programs, which must succeed, and returns what it printed. */
    static String run(Path folder, String... command) throws Exception {
        return output(new Jar(List.of(command), folder, Map.of("JAVA_HOME", System.getProperty("java.home"))));
    }

    /** Waits for a program, which must succeed. */
    static String output(Jar program) throws Exception {
        try (program) {
            assertThat(program.status()).as(program.out() + program.err()).isZero();
            return program.out();
        }
    }

    Jar start(Path folder, String javaOptions, String... arguments) throws IOException {
        return start(folder, Map.of("JDK_JAVA_OPTIONS", javaOptions), arguments);
    }

    Jar start(Path folder, Map<String, String> variables, String... arguments) throws IOException {
        Map<String, String> environment = new HashMap<>(variables);
        environment.putAll(Map.of("PATH", tools.toString(), "JAVA_HOME", ""));
        return new Jar(List.of(home.resolve("bin/blindstrand").toString()), folder, environment, arguments);
    }
}
