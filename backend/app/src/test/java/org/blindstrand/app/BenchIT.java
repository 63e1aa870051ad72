package org.blindstrand.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.blindstrand.bench.BenchCommand;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Checks that the benchmark works, at a size where its times mean nothing. `./blindstrand test bench` runs the rows that start nodes. */
class BenchIT {
    private static final Map<String, String> QUICK_START = Map.of("JAVA_TOOL_OPTIONS", Jar.QUICK_START);

    @TempDir
    Path folder;

    @Test
    @Tag("slow")
    @Tag("bench")
    void runsEveryKindOfRow() throws Exception {
        Jar jar = bench(
                QUICK_START, "--only", "edit-link,heap,unrelated,planning,aes-covert", "--length", "100", "--json");
        assertThat(jar.status()).as(jar.err()).isZero();

        JsonNode rows = jar.json().required("rows");
        assertThat(rows.valueStream().map(row -> row.required("name").asString()))
                .containsExactly("heap", "edit", "unrelated", "planning", "edit-link", "aes-covert");
        assertThat(rows.valueStream()).allSatisfy(row -> {
            assertThat(row.required("seconds").asDouble()).isPositive();
            assertThat(row.required("bytes").asLong()).isGreaterThan(100 * 100);
        });
        assertThat(rows.findValue("peakHeapMegabytes").required("value").asDouble())
                .isStrictlyBetween(1.0, 64.0);
    }

    @Test
    @Tag("slow")
    @Tag("bench")
    void findsAndChecksOwnLinks() throws Exception {
        Jar jar = bench(QUICK_START, "--only", "own-profiles", "--length", "600", "--records", "200", "--json");
        assertThat(jar.status()).as(jar.err()).isZero();

        assertThat(jar.json().at("/rows/0/links").asInt()).isBetween(40, 199);
    }

    @Test
    @Tag("slow")
    @Tag("bench")
    void storesAndLaysEveryKindOfSample() throws Exception {
        Jar jar = bench(
                QUICK_START,
                "--only",
                "drafts,tuberculosis,profiles,cohort,laid-genome",
                "--length",
                "9000",
                "--records",
                "37",
                "--json");
        assertThat(jar.status()).as(jar.err()).isZero();

        JsonNode rows = jar.json().required("rows");
        assertThat(rows).hasSize(5);
        // Later rows may fit into pages that the database has already.
        assertThat(rows.at("/0/bytes").asLong()).isPositive();
        assertThat(rows.at("/0/upload/nodeCpuSeconds").asDouble()).isPositive();
    }

    @Test
    @Tag("slow")
    @Tag("bench")
    void timesPagesOfClusters() throws Exception {
        Jar jar = bench(QUICK_START, "--only", "clusters", "--divisor", "100", "--json");
        assertThat(jar.status()).as(jar.err()).isZero();

        assertThat(jar.json().at("/rows/0/links").asInt()).isEqualTo(10 * 10 + 10 * 4);
    }

    @Test
    @Tag("slow")
    void saysSoWhenThereIsNoOpenssl() throws Exception {
        Jar jar = bench(Map.of("PATH", folder.toString()), "--only", "engine", "--length", "10");
        assertThat(jar.status()).isZero();
        assertThat(jar.out())
                .contains("No yardstick", "not measured", "bytes a cell")
                .doesNotContain("nodes:");
    }

    @Test
    void refusesAnUnknownRow() throws Exception {
        Jar jar = bench(QUICK_START, "--only", "engin");

        assertThat(jar.status()).isEqualTo(2);
        assertThat(jar.err()).contains("'engin'", "engine, nodes");
    }

    @Test
    void isNoPartOfTheProductionJar() throws IOException {
        try (var jar = new ZipFile(Jar.BUILT.toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .anyMatch(name -> name.contains("blindstrand-cli"))
                    .noneMatch(name -> name.contains("bench"));
        }
    }

    /** Starts it as the launcher does. */
    private Jar bench(Map<String, String> environment, String... arguments) throws IOException {
        List<String> program = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dloader.path="
                        + Jar.BUILT
                                .resolveSibling("../bench/target/blindstrand-bench.jar")
                                .normalize(),
                "-Dloader.main=" + BenchCommand.class.getName(),
                "-cp",
                Jar.BUILT.toString(),
                "org.springframework.boot.loader.launch.PropertiesLauncher");
        return new Jar(program, folder, environment, arguments);
    }
}
