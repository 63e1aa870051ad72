package org.blindstrand.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/** The jar just built, laid out once as the launcher and the archive have it. Nodes start from it in a fraction of the time. */
final class Layout {
    private static final Path HOME = Jar.BUILT.resolveSibling("test-layout").normalize();

    static final List<String> PROGRAM = List.of(HOME.resolve("bin/blindstrand").toString());

    static {
        try {
            prepare();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private Layout() {}

    /** Saves new data folders in this folder the unpacking of PostgreSQL. The first node that needs it does that for all. */
    static Path withDatabasePrograms(Path folder, List<String> dataFolders) throws IOException {
        Path programs = Files.createDirectories(HOME.resolve("postgres-programs"));
        for (String name : dataFolders) {
            Path data = Files.createDirectories(folder.resolve(name));
            Files.createSymbolicLink(data.resolve(programs.getFileName()), programs);
        }
        return folder;
    }

    private static void prepare() throws IOException, InterruptedException {
        String java = System.getProperty("java.home");
        FileSystemUtils.deleteRecursively(HOME);
        Files.createSymbolicLink(Files.createDirectories(HOME).resolve("runtime"), Path.of(java));
        List<String> script =
                List.of(Path.of("../../deploy/archive/prepare").toAbsolutePath().toString());
        try (var run = new Jar(script, HOME, Map.of("JAVA_HOME", java), Jar.BUILT.toString(), HOME.toString())) {
            assertThat(run.status()).as(run.err()).isZero();
        }
    }
}
