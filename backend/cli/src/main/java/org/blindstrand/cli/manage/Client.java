package org.blindstrand.cli.manage;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.blindstrand.cli.client.NodeOptions;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.node.web.Tsv;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What every command here shares: which node it drives, and that stdout holds data alone, as TSV or JSON. */
final class Client {
    @Mixin
    private NodeOptions node = new NodeOptions();

    @Option(names = "--json", description = "Print the API's objects, one on each line, in place of a table.")
    boolean json;

    /** A heading, and how to fill its cells. */
    record Column<T>(String name, Function<T, @Nullable Object> cell) {}

    OwnNode connect() throws IOException {
        return node.connect();
    }

    /** Only JSON shows a dataset's records. */
    @Nullable
    Integer recordLimit() {
        return json ? null : 0;
    }

    <T> void print(List<Column<T>> columns, List<T> items) {
        printHeader(columns);
        printRows(columns, items);
    }

    <T> void printHeader(List<Column<T>> columns) {
        if (!json) {
            Terminal.printLines(
                    List.of(Tsv.row(columns.stream().map(Column::name).toArray())));
        }
    }

    <T> void printRows(List<Column<T>> columns, List<T> items) {
        if (json) {
            Terminal.printJsonLines(items);
        } else {
            Terminal.printLines(items.stream()
                    .map(item -> Tsv.row(columns.stream()
                            .map(column -> column.cell().apply(item))
                            .toArray()))
                    .toList());
        }
    }
}
