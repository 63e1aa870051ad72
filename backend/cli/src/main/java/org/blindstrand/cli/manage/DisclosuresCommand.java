package org.blindstrand.cli.manage;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.client.Names;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.node.api.RecordDisclosureListDto;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "disclosures", description = "Print what was disclosed about one record, to whom and when.")
final class DisclosuresCommand implements Callable<Integer> {
    private static final int ITEMS_IN_A_PAGE = 200;

    @Parameters(index = "0", paramLabel = "DATASET", description = Names.DATASET_HELP)
    private String dataset = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "RECORD", description = "The record's name.")
    private @Nullable String name;

    @Option(
            names = "--index",
            paramLabel = "N",
            description = "The record's index, from 0. A withdrawn one has no name.")
    private @Nullable Integer index;

    @Mixin
    private Client client = new Client();

    @Override
    public Integer call() throws IOException {
        if ((name == null) == (index == null)) {
            throw new BadInputException("Give either the record's name or --index.");
        }
        OwnNode node = client.connect();
        UUID id = Names.dataset(node, dataset);
        int record = Objects.requireNonNull(
                name == null
                        ? index
                        : Objects.requireNonNull(Names.records(node, id, List.of(name)))
                                .getFirst());
        if (client.json) {
            Objects.requireNonNull(node.disclosures()
                            .listRecordDisclosures(id, record, 1, null)
                            .getReports())
                    .forEach(Terminal::printJson);
            OwnNode.eachPage(
                    cursor -> node.disclosures().listRecordDisclosures(id, record, ITEMS_IN_A_PAGE, cursor),
                    RecordDisclosureListDto::getNext,
                    page -> Terminal.printJsonLines(page.getItems()));
        } else {
            node.disclosures().exportRecordDisclosures(id, record);
        }
        return ExitCode.OK;
    }
}
