package org.blindstrand.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.web.Json;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareIT {
    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        Files.writeString(folder.resolve("a.fa"), ">a\nGATT-ACA\n");
        Files.writeString(folder.resolve("b.fa"), ">b\ngactata\n");
        Files.writeString(folder.resolve("odd.fa"), ">odd\nGATNACA\n");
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
    void printsTheApisComparisonObject() throws Exception {
        Files.writeString(
                folder.resolve("terms.json"), "{\"alphabet\": \"acgt\", \"reveal\": {\"to\": \"responder\"}}");
        Jar jar = Jar.run(
                folder, "compare", "a.fa", "b.fa", "--terms", "terms.json", "--metric", "edit-distance", "--json");

        ComparisonDto comparison = Json.MAPPER.readValue(jar.out(), ComparisonDto.class);
        assertThat(comparison.getState()).isEqualTo(ComparisonStateDto.SUCCEEDED);
        assertThat(comparison.getTerms().fields())
                .containsEntry("alphabet", "acgt")
                .containsKey("version");
        assertThat(comparison.getStats().getBytes()).isPositive();
        assertThat(jar.json().at("/result/pairs")).hasToString("[{\"proposer\":0,\"responder\":0,\"value\":2}]");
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

    @Test
    void readsTextByteForByte() throws Exception {
        Files.writeString(folder.resolve("terms.json"), "{\"alphabet\": \"text\"}");
        Files.writeString(folder.resolve("one.txt"), ">Kitten -\n");
        Files.writeString(folder.resolve("two.txt"), ">kitten ");
        assertThat(Jar.run(folder, "compare", "one.txt", "two.txt", "--terms", "terms.json")
                        .out()
                        .lines())
                .containsExactly("edit-distance: 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            missing.fa | {}                                    | missing.fa: No such file
            odd.fa     | {"alphabet": "acgt"}                  | odd.fa: Record 1 \\(odd\\).*4
            b.fa       | {"maxLength": 3}                      | b.fa \\(responder\\).*3
            b.fa       | {"reveel": {"to": "proposer"}}        | terms.json: .*reveel
            b.fa       | {"band": "off", "band": "auto"}       | terms.json: Line 1, column \\d+: Duplicate.*band
            b.fa       | {} {"band": "off"}                    | terms.json: Line 1
            b.fa       | null                                  | terms.json: .*JSON object
            """)
    void badInputExitsWithTwoAndSaysWhereAndWhy(String responder, String terms, String message) throws Exception {
        Files.writeString(folder.resolve("terms.json"), terms);
        Jar jar = Jar.run(folder, "compare", "a.fa", responder, "--terms", "terms.json");
        assertThat(jar.status()).isEqualTo(2);
        assertThat(jar.out()).isEmpty();
        assertThat(jar.err()).containsPattern(message).hasLineCount(1);
    }

    @Test
    void aMissingArgumentExitsWithTwo() throws Exception {
        Jar jar = Jar.run(folder, "compare", "a.fa");
        assertThat(jar.status()).isEqualTo(2);
        assertThat(jar.err()).contains("Usage: blindstrand compare");
    }
}
