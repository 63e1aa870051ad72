package org.blindstrand.cli.manage;

import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.Polling;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.cli.client.Wording;
import org.blindstrand.cli.manage.Client.Column;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The commands about a comparison that exists. */
public final class ComparisonCommands {
    private static final List<Column<ComparisonDto>> COLUMNS = List.of(
            new Column<>("id", ComparisonDto::getId),
            new Column<>("state", ComparisonDto::getState),
            new Column<>("label", ComparisonDto::getLabel),
            new Column<>("role", ComparisonDto::getRole),
            new Column<>(
                    "partner",
                    one -> one.getPartner() == null ? null : one.getPartner().getName()),
            new Column<>("metric", one -> one.getTerms().fields().get("metric")),
            new Column<>("dataset", ComparisonDto::getDatasetName),
            new Column<>("bytes", one -> one.getProgress().getBytes()),
            new Column<>("total_bytes", one -> one.getProgress().getTotalBytes()),
            new Column<>("created", ComparisonDto::getCreatedAt),
            new Column<>(
                    "error",
                    one -> one.getError() == null ? null : one.getError().getCode()));

    private static final int POLL_SECONDS = 30;

    private ComparisonCommands() {}

    @Command(name = "status", description = "Show one comparison, or list the latest.")
    public static final class Status implements Callable<Integer> {
        @Parameters(arity = "0..1", paramLabel = "ID")
        private @Nullable UUID id;

        @Option(
                names = "--search",
                paramLabel = "TEXT",
                description = "List those with this text in a label or a name.")
        private @Nullable String search;

        @Option(
                names = "--limit",
                paramLabel = "COUNT",
                description = "List so many, up to 200. Default: ${DEFAULT-VALUE}")
        private int limit = 50;

        @Mixin
        private Client client = new Client();

        @Override
        public Integer call() throws IOException {
            OwnNode node = client.connect();
            client.print(
                    COLUMNS,
                    id == null
                            ? node.history()
                                    .listComparisons(search, null, limit, null)
                                    .getItems()
                            : List.of(node.comparisons().getComparison(id, null)));
            return ExitCode.OK;
        }
    }

    @Command(name = "result", description = "Wait for a comparison to end, and print its result.")
    public static final class Result implements Callable<Integer> {
        @Parameters(paramLabel = "ID")
        private UUID id = new UUID(0, 0);

        @Option(
                names = "--as",
                paramLabel = "FORM",
                description = "pairs, matrix, clusters or receipt. Default: ${DEFAULT-VALUE}")
        private String form = "pairs";

        @Mixin
        private Client client = new Client();

        @Override
        public Integer call() throws IOException, InterruptedException {
            if (!List.of("pairs", "matrix", "clusters", "receipt").contains(form)
                    || (client.json && List.of("matrix", "clusters").contains(form))) {
                throw new BadInputException("--as takes pairs or receipt, or without --json also matrix or clusters.");
            }
            OwnNode node = client.connect();
            ComparisonDto comparison = node.comparisons().getComparison(id, null);
            while (OwnNode.isOpen(comparison)) {
                comparison = Polling.poll(
                        "comparison " + id, () -> node.comparisons().getComparison(id, POLL_SECONDS), () -> {});
            }
            Wording.ending(comparison).forEach(Terminal::say);
            if (comparison.getState() != ComparisonStateDto.SUCCEEDED) {
                return ExitCode.SOFTWARE;
            }
            if (form.equals("receipt")) {
                Terminal.printJson(node.receipts().getReceipt(id));
            } else if (client.json) {
                Terminal.printJson(node.withAllPairs(comparison));
            } else {
                switch (form) {
                    case "matrix" -> node.history().exportMatrix(id);
                    case "clusters" -> node.history().exportClusters(id);
                    default -> node.history().exportResult(id);
                }
            }
            return ExitCode.OK;
        }
    }

    @Command(name = "cancel", description = "Withdraw an invitation, or stop a comparison.")
    public static final class Cancel implements Callable<Integer> {
        @Parameters(paramLabel = "ID")
        private UUID id = new UUID(0, 0);

        @Mixin
        private Client client = new Client();

        @Override
        public Integer call() throws IOException {
            client.print(COLUMNS, List.of(client.connect().comparisons().cancelComparison(id)));
            return ExitCode.OK;
        }
    }
}
