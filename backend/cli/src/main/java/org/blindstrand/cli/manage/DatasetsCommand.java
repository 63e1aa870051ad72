package org.blindstrand.cli.manage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.FindingLines;
import org.blindstrand.cli.client.AbsentOptions;
import org.blindstrand.cli.client.Names;
import org.blindstrand.cli.client.NodeOptions;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.SampleOptions;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.cli.client.UploadBody;
import org.blindstrand.cli.manage.Client.Column;
import org.blindstrand.node.api.DatasetChangeDto;
import org.blindstrand.node.api.DatasetDto;
import org.blindstrand.node.api.DatasetRecordDto;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "datasets",
        subcommands = DisclosuresCommand.class,
        description = "Store, extend and list your lab's records.")
public final class DatasetsCommand {
    private static final List<Column<DatasetDto>> COLUMNS = List.of(
            new Column<>("id", DatasetDto::getId),
            new Column<>("name", DatasetDto::getName),
            new Column<>("records", DatasetDto::getRecordCount),
            new Column<>("created", DatasetDto::getCreatedAt));

    private static final List<Column<DatasetRecordDto>> RECORD_COLUMNS = List.of(
            new Column<>("name", DatasetRecordDto::getName), new Column<>("length", DatasetRecordDto::getLength));

    private static final String PATHS = "Files, folders of samples, or the prefix of PLINK's files.";

    @Command(description = "Store files as a new dataset.")
    void add(
            @Parameters(paramLabel = "PATH", arity = "1..*", description = PATHS) List<Path> paths,
            @Option(names = "--name", paramLabel = "NAME", description = "Default: that of the first file or folder.")
                    @Nullable
                    String name,
            @Mixin SampleOptions reading,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        DatasetDto added = UploadBody.ofSamples(
                paths, body -> reading.add(node, body, paths.getFirst(), name, false, client.recordLimit()));
        client.print(COLUMNS, List.of(added));
    }

    @Command(description = "Append files' records to a dataset. Its agreements offer them too.")
    void append(
            @Parameters(index = "0", paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset,
            @Parameters(index = "1..*", paramLabel = "PATH", arity = "1..*", description = PATHS) List<Path> paths,
            @Mixin SampleOptions reading,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        UUID id = Names.dataset(node, dataset);
        Set<String> known =
                Set.copyOf(FindingLines.of(node.datasets().getDataset(id, 0).getFindings()));
        DatasetDto grown = UploadBody.ofSamples(paths, body -> reading.append(node, id, body, client.recordLimit()));
        FindingLines.of(grown.getFindings()).stream()
                .filter(line -> !known.contains(line))
                .forEach(Terminal::say);
        client.print(COLUMNS, List.of(grown));
    }

    @Command(
            description =
                    "Say that the sites which a dataset's VCF files lack match the reference. It cannot be taken back.")
    void change(
            @Parameters(paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset,
            @Mixin AbsentOptions absent,
            @Mixin Client client)
            throws IOException {
        String meaning = absent.meaning();
        if (meaning == null) {
            throw new BadInputException("Give --absent reference.");
        }
        OwnNode node = client.connect();
        client.print(
                COLUMNS,
                List.of(node.datasets()
                        .changeDataset(
                                Names.dataset(node, dataset),
                                new DatasetChangeDto().absent(meaning),
                                client.recordLimit())));
    }

    @Command(description = "List your datasets, newest first.")
    void list(@Mixin Client client) throws IOException {
        client.print(COLUMNS, client.connect().allDatasets(null, client.recordLimit()));
    }

    @Command(description = "List a dataset's records, in their order.")
    void records(
            @Parameters(paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset, @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        UUID id = Names.dataset(node, dataset);
        client.printHeader(RECORD_COLUMNS);
        Names.eachPage(node, id, null, page -> client.printRows(RECORD_COLUMNS, page));
    }

    @Command(description = "Delete a dataset. Results stay.")
    void delete(
            @Parameters(paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset,
            @Mixin NodeOptions options)
            throws IOException {
        OwnNode node = options.connect();
        node.datasets().deleteDataset(Names.dataset(node, dataset));
    }
}
