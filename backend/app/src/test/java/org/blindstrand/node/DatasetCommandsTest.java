package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.Commands.call;
import static org.blindstrand.node.Commands.row;
import static org.blindstrand.node.Commands.table;
import static org.blindstrand.node.TwoLabs.ALPHA;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.app.Cli;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The commands that store and correct records, against the shared nodes. */
@Tag("slow")
class DatasetCommandsTest {
    private final String name = UUID.randomUUID().toString().substring(0, 8);

    @TempDir
    Path folder;

    @Test
    void recordsAreCorrectedByTheirNames() throws IOException {
        Path first = Script.file(">a\nAA\n>s 1\nCC\n>s 2\nGG\n");
        Path corrected = Script.file(">a\nAAA\n>s 1\nCC\n>s 2\nGG\n");
        row(ALPHA, "datasets", "add", first, "--name", name, "--retention-days", 30);

        assertThat(call(ALPHA, "datasets", "append", name, first).err()).contains("added: 0", "has them: 3");
        Cli refused = call(ALPHA, "datasets", "append", name, corrected);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("--existing", "record-exists");
        row(ALPHA, "datasets", "append", name, corrected, "--existing", "replace");
        row(ALPHA, "datasets", "replace", name, "s 2", Script.file("TTTT"));
        row(ALPHA, "datasets", "rename", name, "a", "Zürich 1");
        assertThat(call(ALPHA, "datasets", "withdraw", name, "s 1", "Zürich").err())
                .contains("No record has the name Zürich.");
        assertThat(call(ALPHA, "datasets", "withdraw", name, "s 1").err()).contains("Withdrew s 1.", "--index 1.");

        assertThat(table(ALPHA, "datasets", "records", name))
                .extracting(record -> record.get("name") + " " + record.get("length"))
                .containsExactly("Zürich 1 3", "s 2 4");
        assertThat(call(ALPHA, "datasets", "change", name, "--name", name + "x", "--json")
                        .out())
                .contains("\"retentionDays\":30", name + "x");
    }

    @Test
    void manyRecordsAreWithdrawnByTheirNames() throws IOException {
        String records =
                IntStream.range(0, 30).mapToObj(">r%d\nACGT\n"::formatted).collect(Collectors.joining());
        row(ALPHA, "datasets", "add", Script.file(records), "--name", name);
        Stream<String> withdrawn = IntStream.range(1, 29).mapToObj("r%d"::formatted);
        Object[] command = Stream.concat(Stream.of("datasets", "withdraw", name), withdrawn)
                .toArray();

        assertThat(call(ALPHA, command).status()).isZero();

        assertThat(table(ALPHA, "datasets", "records", name))
                .extracting(record -> record.get("name"))
                .containsExactly("r0", "r29");
    }

    @Test
    void aFirstWordPicksARecordOnlyIfItFitsOneAndNoWholeNameDoes() throws IOException {
        row(
                ALPHA,
                "datasets",
                "add",
                Script.file(">a 1\nA\n>b 1\nCC\n>b 2\nGG\n>a\nTTT\n>c 1\nTTTT\n"),
                "--name",
                name,
                "--samples",
                "records");
        String route = "/datasets/"
                + ALPHA.get("/datasets?q=" + name).expect(200).at("/items/0/id").asString() + "/lookups";

        assertThat(ALPHA.post(route, Map.of("names", List.of("c", "a", "b 2"), "firstWords", true))
                        .expect(200)
                        .get("records"))
                .map(JsonNode::asInt)
                .containsExactly(4, 3, 2);
        assertThat(call(ALPHA, "plan", "--dataset", name, "--record", "b").err())
                .contains("More than one record has the name b.");
    }

    @Test
    void aFileIsOneSampleOrSeveralAsTheUserSays() throws IOException {
        Path draft = Files.writeString(folder.resolve("draft.fa"), ">Zürich 1\nACGTA\n>Zürich-2\nGGC\n");
        row(ALPHA, "datasets", "add", draft, "--name", name, "--samples", "files");

        assertThat(row(ALPHA, "datasets", "append", name, draft)).containsEntry("records", "3");
        assertThat(table(ALPHA, "datasets", "records", name))
                .extracting(record -> record.get("name") + " " + record.get("length"))
                .containsExactly("draft 8", "Zürich 5", "Zürich-2 3");
        assertThat(call(ALPHA, "datasets", "add", draft, "--samples", "contigs").err())
                .contains("--samples: ");
    }
}
