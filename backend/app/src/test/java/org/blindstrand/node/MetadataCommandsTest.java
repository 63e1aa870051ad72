package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.Commands.call;
import static org.blindstrand.node.Commands.row;
import static org.blindstrand.node.Commands.table;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.util.Map;
import org.blindstrand.app.Cli;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class MetadataCommandsTest {
    private final LivingDataset held = new LivingDataset(ALPHA, "a", "AAAAAAAA", "b", "CCCCCCCC");

    @Test
    void aTableIsAskedAboutStoredPrintedAndReadAgain() throws IOException {
        var file = Script.file("sample;date;record\na;03/04/2021;=1+1\nx;2020;\n");

        Cli asked = call(ALPHA, "metadata", "add", held.id, file);
        assertThat(asked.status()).isEqualTo(2);
        assertThat(asked.err()).contains("--date-order", "Line 2", "day-first");
        assertThat(call(ALPHA, "metadata", "add", held.id, file, "--date-order", "day-first")
                        .err())
                .contains("by the column sample: 1.", "not stored: 1, such as x.");

        String shown = call(ALPHA, "metadata", "show", held.id).out();
        assertThat(shown).contains("record_name\tdate\trecord\na\t2021-04-03\t'=1+1\nb\t\t\n");
        assertThat(call(ALPHA, "metadata", "add", held.id, Script.file(shown)).err())
                .contains("changed: 0. Erased: 0.");
        assertThat(call(ALPHA, "metadata", "delete", held.id, "record").status())
                .isZero();
        assertThat(row(ALPHA, "metadata", "columns", held.id))
                .isEqualTo(Map.of("column", "date", "kind", "date", "records", "1"));
    }

    @Test
    void columnsAreTriedChosenAndTakenBack() throws IOException {
        table(ALPHA, "metadata", "add", held.id, Script.file("name;source;City, State\na;milk;Bern, BE\nb;ham;\n"));
        Joined both = held.offerTo(BETA, Joined.LINKS, Map.of());
        both.night(new LivingDataset(BETA, "q", "AAAAAAAA"));

        assertThat(row(ALPHA, "agreements", "sharing", both.held(), "--share-columns", "source, City\\, State"))
                .containsAllEntriesOf(
                        Map.of("record", "a", "name_sent", "", "source", "milk", "City, State", "Bern, BE"));
        assertThat(call(ALPHA, "agreements", "change", both.held(), "--share-columns", "source,dtae")
                        .err())
                .contains("linked records: source, dtae.", "yet: dtae.");
        assertThat(row(ALPHA, "agreements", "sharing", both.held())).containsEntry("source", "milk");
        assertThat(row(ALPHA, "agreements", "sharing", both.held(), "--share-columns", ""))
                .doesNotContainKey("source");
        row(ALPHA, "agreements", "change", both.held(), "--share-columns", "");
        assertThat(both.atHolder().get("shareColumns")).isEmpty();
    }
}
