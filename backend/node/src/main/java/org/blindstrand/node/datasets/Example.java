package org.blindstrand.node.datasets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.blindstrand.formats.SequenceFile;
import org.blindstrand.formats.SequenceFiles;
import org.blindstrand.node.web.Json;
import org.springframework.core.io.ClassPathResource;

/** A public sequence that ships in the jar. */
record Example(String key, String name, String credit) {
    static List<Example> all() {
        try (InputStream in = open("index.json")) {
            return List.of(Json.MAPPER.readValue(in, Example[].class));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    InputStream open() throws IOException {
        return open(key + ".fa");
    }

    SequenceFile read() {
        try (InputStream in = open()) {
            return SequenceFiles.read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static InputStream open(String file) throws IOException {
        return new ClassPathResource("/examples/" + file, Example.class).getInputStream();
    }
}
