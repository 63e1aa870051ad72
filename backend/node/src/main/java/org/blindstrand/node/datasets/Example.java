package org.blindstrand.node.datasets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.blindstrand.formats.PanelFiles;
import org.blindstrand.formats.SequenceFile;
import org.blindstrand.formats.SequenceFiles;
import org.blindstrand.formats.panels.Panel;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;

/**
 * A public sequence, or a generated collection, that ships in the jar.
 *
 * @param file its name, unless that is the key's with .fa
 * @param panel the name of the file of the panel that goes with it, which starts with the panel's kind
 */
record Example(
        String key,
        String name,
        String credit,
        @Nullable String file,
        @Nullable String metric,
        @Nullable String panel) {
    static Example of(String key) {
        return all().stream()
                .filter(example -> example.key.equals(key))
                .findFirst()
                .orElseThrow(() -> Problem.notFound("example"));
    }

    static List<Example> all() {
        try (InputStream in = open("index.json")) {
            return List.of(Json.MAPPER.readValue(in, Example[].class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    InputStream open() throws IOException {
        return open(file == null ? key + ".fa" : file);
    }

    SequenceFile read() {
        try (InputStream in = open()) {
            return SequenceFiles.read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Optional<Panel> readPanel() {
        if (panel == null) {
            return Optional.empty();
        }
        try (InputStream in = open(panel)) {
            return Optional.of(
                    PanelFiles.read(Coded.parse(Panel.Kind.class, panel.substring(0, panel.indexOf('.'))), in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static InputStream open(String file) throws IOException {
        return new ClassPathResource("/examples/" + file, Example.class).getInputStream();
    }
}
