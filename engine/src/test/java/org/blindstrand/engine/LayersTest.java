package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the layers that engine/README.md describes. */
class LayersTest {
    private static final Path SOURCES = Path.of("src/main/java/org/blindstrand/engine");
    private static final Pattern REFERENCE = Pattern.compile("org\\.blindstrand\\.engine\\.((?:[a-z]+\\.)*[A-Z]\\w*)");

    /** Public classes that know nothing of genomics. They cannot move, as programs are written against them. */
    private static final String GENERAL = "Role|Signatures|Ed25519Signatures|CheatingException|InvalidInputException";

    @ParameterizedTest
    @ValueSource(strings = {"mpc", "library"})
    void generalComputationKnowsNoGenomics(String layer) throws IOException {
        assertThat(usedBy(layer)).isNotEmpty().allMatch(name -> name.matches("(mpc|" + layer + ")\\..*|" + GENERAL));
    }

    @Test
    void circuitsAndRunsKnowNoBackEnd() throws IOException {
        for (String layer : List.of(
                "mpc/gates",
                "mpc/circuit",
                "mpc/program",
                "mpc/run",
                "compare/metric",
                "compare/alignment",
                "compare/sites",
                "compare/sets",
                "compare/alleles",
                "compare/guest")) {
            assertThat(usedBy(layer))
                    .as(layer)
                    .isNotEmpty()
                    .noneMatch(name -> name.matches("mpc\\.(garbling|covert|malicious|sharing|products|ot)\\..*"));
        }
    }

    @Test
    void onlyTheListOfMetricsKnowsTheirFamilies() throws IOException {
        for (Path file : filesIn("")) {
            if (!file.endsWith("Metrics.java")) {
                assertThat(usedBy(file))
                        .as("%s", file)
                        .noneMatch(name -> name.matches("compare\\.(alignment|sites|sets|alleles)\\..*"));
            }
        }
    }

    @Test
    void onlyTheListOfMethodsKnowsThem() throws IOException {
        for (Path file : filesIn("")) {
            if (!file.endsWith("Method.java")) {
                assertThat(usedBy(file)).as("%s", file).noneMatch(name -> name.startsWith("compare.method."));
            }
        }
    }

    @Test
    void nothingAsksWhichGatesItRunsOn() throws IOException {
        for (Path file : filesIn("")) {
            assertThat(Files.readString(file))
                    .as("%s", file)
                    .doesNotContainPattern(
                            "instanceof \\w*Gates|\\(\\w*Gates\\) |(==|!=|equals\\() ?(Abilities|Method)\\.[A-Z]");
        }
    }

    private static List<String> usedBy(String folder) throws IOException {
        List<String> names = new ArrayList<>();
        for (Path file : filesIn(folder)) {
            names.addAll(usedBy(file));
        }
        return names;
    }

    private static List<String> usedBy(Path file) throws IOException {
        return REFERENCE
                .matcher(Files.readString(file))
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static List<Path> filesIn(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(SOURCES.resolve(folder))) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
