package org.blindstrand.mutation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.platform.engine.discovery.DiscoverySelectors;

/**
 * The process that runs the tests. It reads a line with a test and the folders of its classes, and answers with a line. It
 * serves many mutants, so that the libraries are loaded and compiled only once.
 */
final class Worker {
    static final String PASSED = "passed";
    static final String FAILED = "failed with ";

    private Worker() {}

    static void main() throws IOException {
        PrintStream answers = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        List<String> loaded = List.of();
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            List<String> request = List.of(line.split("\t", -1));
            List<String> folders = request.subList(1, request.size());
            if (!folders.equals(loaded)) {
                loaded = folders;
                Thread.currentThread().setContextClassLoader(new FoldersFirst(urlsOf(folders)));
            }
            answers.println(Jupiter.run(DiscoverySelectors.selectUniqueId(request.getFirst()))
                    .map(failure -> FAILED + inOneLine(failure))
                    .orElse(PASSED));
        }
        System.exit(0);
    }

    private static String inOneLine(Throwable failure) {
        return "%s: %.140s"
                .formatted(
                        failure.getClass().getSimpleName(),
                        String.valueOf(failure.getMessage()).strip().replaceAll("\\s+", " "));
    }

    private static URL[] urlsOf(List<String> folders) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (String folder : folders) {
            urls.add(Path.of(folder).toUri().toURL());
        }
        return urls.toArray(URL[]::new);
    }

    /** Loads a class from the first of its folders that has it, and only otherwise from the class path. */
    private static final class FoldersFirst extends URLClassLoader {
        FoldersFirst(URL[] folders) {
            super(folders);
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (findResource(name.replace('.', '/') + ".class") == null) {
                return super.loadClass(name, resolve);
            }
            Class<?> known = findLoadedClass(name);
            return known == null ? findClass(name) : known;
        }
    }
}
