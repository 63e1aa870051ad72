package org.blindstrand.cli.manage;

import java.util.ArrayList;
import java.util.List;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.cli.manage.Client.Column;
import org.blindstrand.node.api.SharedRecordDto;
import org.blindstrand.node.api.SharingDto;
import org.blindstrand.node.api.SharingRecipientDto;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints what a lab tells others of its records, under its choice or another that it tries. */
final class SharingPreview {
    static final String HELP = "Print the names and metadata that go out, and to whom. Options only try a choice.";
    static final int MOST_RECORDS = 100_000;

    @Option(names = "--share-linked-names", negatable = true, description = "Try it with or without the names.")
    @Nullable
    Boolean shareLinkedNames;

    @Mixin
    private ColumnOptions columns = new ColumnOptions();

    private record Row(SharingRecipientDto to, SharedRecordDto record) {}

    /** A query cannot hold an empty list, so one empty title stands for it. */
    @Nullable
    List<String> columns() {
        List<String> titles = columns.titles();
        return titles != null && titles.isEmpty() ? List.of("") : titles;
    }

    /** Tells a lab that has just chosen its columns what it has chosen, since a title may be mistyped. */
    static void confirm(SharingDto sharing) {
        if (!sharing.getShareColumns().isEmpty()) {
            Terminal.say(
                    "Columns shared of your linked records: " + String.join(", ", sharing.getShareColumns()) + ".");
        }
        if (!sharing.getMissingColumns().isEmpty()) {
            Terminal.say("Note: No record that takes part has these columns yet: "
                    + String.join(", ", sharing.getMissingColumns()) + ".");
        }
    }

    static void print(Client client, SharingDto sharing) {
        if (client.json) {
            Terminal.printJson(sharing);
            return;
        }
        confirm(sharing);
        List<Column<Row>> table = new ArrayList<>(List.of(
                new Column<>("to", row -> row.to().getLab().getName()),
                new Column<>("role", row -> row.to().getRole()),
                new Column<>("record", row -> row.record().getRecordName()),
                new Column<>("name_sent", row -> row.record().getName())));
        sharing.getShareColumns()
                .forEach(title -> table.add(
                        new Column<>(title, row -> row.record().getMetadata().get(title))));
        client.printHeader(table);
        for (SharingRecipientDto to : sharing.getRecipients()) {
            client.printRows(
                    table,
                    to.getRecords().stream().map(record -> new Row(to, record)).toList());
            if (to.getRecordCount() > to.getRecords().size()) {
                Terminal.say("Warning: " + to.getLab().getName() + " is told of " + to.getRecordCount()
                        + " records. Only the first " + to.getRecords().size() + " are listed.");
            }
        }
    }
}
