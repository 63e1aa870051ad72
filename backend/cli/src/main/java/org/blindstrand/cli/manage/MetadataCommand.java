package org.blindstrand.cli.manage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.blindstrand.cli.client.Names;
import org.blindstrand.cli.client.NodeOptions;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.cli.client.UploadBody;
import org.blindstrand.cli.manage.Client.Column;
import org.blindstrand.node.api.MetadataColumnDto;
import org.blindstrand.node.api.MetadataPageDto;
import org.blindstrand.node.api.MetadataRowDto;
import org.blindstrand.node.api.MetadataUploadDto;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "metadata", description = "Store and list your records' dates, places and sources.")
public final class MetadataCommand {
    private static final int ROWS_IN_A_PAGE = 5000;
    private static final int NAMED_ROWS = 5;

    private static final List<Column<MetadataColumnDto>> COLUMNS = List.of(
            new Column<>("column", MetadataColumnDto::getName),
            new Column<>("kind", MetadataColumnDto::getKind),
            new Column<>("records", MetadataColumnDto::getCount));

    @Command(description = "Store a table by record name. Other columns and records stay, and an empty cell erases.")
    void add(
            @Parameters(paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset,
            @Parameters(paramLabel = "TABLE", description = "TSV, CSV or .xlsx, with a header.") Path file,
            @Option(
                            names = "--date-order",
                            paramLabel = "ORDER",
                            description = "day-first or month-first, if the dates do not show it.")
                    @Nullable
                    String dateOrder,
            @Option(
                            names = "--name-column",
                            paramLabel = "TITLE",
                            description = "The column with the records' names. Default: the one that holds them.")
                    @Nullable
                    String nameColumn,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        UUID id = Names.dataset(node, dataset);
        MetadataUploadDto stored =
                UploadBody.ofFile(file, body -> node.metadata().uploadMetadata(id, body, dateOrder, nameColumn));
        Terminal.say(stored.getFindings());
        say(stored);
        if (client.json) {
            Terminal.printJson(stored);
        } else {
            client.print(COLUMNS, stored.getColumns());
        }
    }

    @Command(description = "List a dataset's columns.")
    void columns(
            @Parameters(paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset, @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        client.print(
                COLUMNS,
                node.metadata()
                        .getMetadata(Names.dataset(node, dataset), null, 0, 0)
                        .getColumns());
    }

    @Command(description = "Print a row for each record. `metadata add` reads that table again.")
    void show(
            @Parameters(paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset, @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        UUID id = Names.dataset(node, dataset);
        MetadataPageDto page = node.metadata().getMetadata(id, null, 0, ROWS_IN_A_PAGE);
        List<String> titles =
                page.getColumns().stream().map(MetadataColumnDto::getName).toList();
        String ofNames = "record";
        while (titles.stream().anyMatch(ofNames::equalsIgnoreCase)) {
            ofNames += "_name";
        }
        List<Column<MetadataRowDto>> table = new ArrayList<>(List.of(new Column<>(ofNames, MetadataRowDto::getName)));
        titles.forEach(
                title -> table.add(new Column<>(title, row -> row.getMetadata().get(title))));
        client.print(table, page.getItems());
        while (page.getNext() != null) {
            page = node.metadata().getMetadata(id, null, page.getNext(), ROWS_IN_A_PAGE);
            client.printRows(table, page.getItems());
        }
    }

    @Command(description = "Erase one column, here and at each partner that was given it.")
    void delete(
            @Parameters(paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset,
            @Parameters(paramLabel = "COLUMN", description = "Its title.") String column,
            @Mixin NodeOptions options)
            throws IOException {
        OwnNode node = options.connect();
        node.metadata().deleteMetadataColumn(Names.dataset(node, dataset), column);
    }

    private static void say(MetadataUploadDto stored) {
        Terminal.say(String.format(
                Locale.ROOT,
                "Records matched by the column %s: %,d. Records without a row: %,d. Values new or changed: %,d. Erased: %,d.",
                stored.getNameColumn(),
                stored.getMatched(),
                stored.getRecordsWithoutRow(),
                stored.getChanged(),
                stored.getErased()));
        if (stored.getUnmatched() > 0) {
            Terminal.say(String.format(
                    Locale.ROOT,
                    "Warning: Rows that name no record, and were not stored: %,d, such as %s.",
                    stored.getUnmatched(),
                    String.join(
                            ", ",
                            stored.getUnmatchedNames().stream()
                                    .limit(NAMED_ROWS)
                                    .toList())));
        }
    }
}
