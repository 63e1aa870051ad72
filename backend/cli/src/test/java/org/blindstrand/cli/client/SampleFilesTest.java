package org.blindstrand.cli.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.blindstrand.node.web.Json;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

class SampleFilesTest {
    @TempDir
    Path folder;

    static Stream<Named<JsonNode>> cases() {
        return Json.MAPPER
                .readTree(Path.of("../../api-spec/sample-files.json"))
                .valueStream()
                .map(one -> Named.of(one.required("case").asString(), one));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theSameFilesAreSentAsByPython(JsonNode one) throws IOException {
        for (String name : texts(one, "files")) {
            create(name);
        }
        List<Path> given = texts(one, "given").stream().map(folder::resolve).toList();

        assertThat(new SampleFiles(given).byEntryName().keySet()).containsExactlyElementsOf(texts(one, "sent"));
    }

    @Test
    void linksAreFollowedButNotInACircle() throws IOException {
        create("work/a.fa");
        Path run = Files.createDirectory(folder.resolve("run"));
        Files.createSymbolicLink(run.resolve("linked"), folder.resolve("work"));
        Files.createSymbolicLink(folder.resolve("work/back"), run);

        assertThat(new SampleFiles(List.of(run)).byEntryName()).containsOnlyKeys("linked/a.fa");
    }

    @Test
    void anUploadCanBeAbandonedOnlyBeforeItsEndIsSent() throws IOException {
        Path file = Files.writeString(folder.resolve("a.fa"), "ACGT");

        UploadBody.ofFile(file, upload -> {
            try (InputStream in = upload.getInputStream()) {
                in.readNBytes(3);
                assertThat(upload.abandon()).isTrue();
                return assertThatThrownBy(in::read).isInstanceOf(IOException.class);
            }
        });
        UploadBody.ofFile(file, upload -> {
            try (InputStream in = upload.getInputStream()) {
                in.readNBytes(4);
                return assertThat(upload.abandon()).isFalse();
            }
        });
    }

    private void create(String name) throws IOException {
        Files.createDirectories(folder.resolve(name).resolveSibling(""));
        Files.createFile(folder.resolve(name));
    }

    private static List<String> texts(JsonNode one, String field) {
        return one.required(field).valueStream().map(JsonNode::asString).toList();
    }
}
