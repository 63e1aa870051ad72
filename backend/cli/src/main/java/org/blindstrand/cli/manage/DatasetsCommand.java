package org.blindstrand.cli.manage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.apache.commons.io.function.IOFunction;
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
import org.blindstrand.node.api.AppendCountsDto;
import org.blindstrand.node.api.DatasetChangeDto;
import org.blindstrand.node.api.DatasetDto;
import org.blindstrand.node.api.DatasetRecordDto;
import org.blindstrand.node.api.DatasetRecordListDto;
import org.blindstrand.node.api.RecordChangeDto;
import org.blindstrand.node.api.RecordIndexesDto;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "datasets",
        subcommands = DisclosuresCommand.class,
        description = "Store, correct and list your lab's records.")
public final class DatasetsCommand {
    private static final int RECORDS_IN_A_PAGE = 10_000;
    private static final List<Column<DatasetDto>> COLUMNS = List.of(
            new Column<>("id", DatasetDto::getId),
            new Column<>("name", DatasetDto::getName),
            new Column<>("records", DatasetDto::getRecordCount),
            new Column<>("created", DatasetDto::getCreatedAt));

    private static final List<Column<DatasetRecordDto>> RECORD_COLUMNS = List.of(
            new Column<>("name", DatasetRecordDto::getName), new Column<>("length", DatasetRecordDto::getLength));

    private static final String RETENTION =
            "Have the node withdraw each record so many days after it was added. 0 is no period.";
    private static final String RECORD = "A record's whole name.";
    private static final String PATHS = "Files, folders of samples, or the prefix of PLINK's files.";

    @Command(description = "Store files as a new dataset.")
    void add(
            @Parameters(paramLabel = "PATH", arity = "1..*", description = PATHS) List<Path> paths,
            @Option(names = "--name", paramLabel = "NAME", description = "Default: that of the first file or folder.")
                    @Nullable
                    String name,
            @Option(names = "--retention-days", paramLabel = "DAYS", description = RETENTION) @Nullable
                    Integer retentionDays,
            @Mixin SampleOptions reading,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        DatasetDto added = UploadBody.ofSamples(
                paths,
                body -> reading.add(node, body, paths.getFirst(), name, false, retentionDays, client.recordLimit()));
        client.print(COLUMNS, List.of(added));
    }

    @Command(
            description =
                    "Append files' records to a dataset, but for those that it has. Its agreements offer them too.")
    void append(
            @Parameters(index = "0", paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset,
            @Parameters(index = "1..*", paramLabel = "PATH", arity = "1..*", description = PATHS) List<Path> paths,
            @Option(
                            names = "--existing",
                            paramLabel = "replace",
                            description = "Let a different record with a known name replace the stored one.")
                    @Nullable
                    String existing,
            @Mixin SampleOptions reading,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        UUID id = Names.dataset(node, dataset);
        send(node, id, paths, client, body -> reading.append(node, id, body, existing, null, client.recordLimit()));
    }

    @Command(description = "Replace one record with a file's only sample, which takes its name.")
    void replace(
            @Parameters(index = "0", paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset,
            @Parameters(index = "1", paramLabel = "RECORD", description = RECORD) String record,
            @Parameters(index = "2", paramLabel = "FILE") Path file,
            @Mixin SampleOptions reading,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        UUID id = Names.dataset(node, dataset);
        int index = Names.exactRecords(node, id, List.of(record)).getFirst();
        send(
                node,
                id,
                List.of(file),
                client,
                body -> reading.append(node, id, body, null, index, client.recordLimit()));
    }

    @Command(description = "Erase records, and retract their links at each partner. It cannot be taken back.")
    void withdraw(
            @Parameters(index = "0", paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset,
            @Parameters(index = "1..*", paramLabel = "RECORD", arity = "1..*", description = RECORD)
                    List<String> records,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        UUID id = Names.dataset(node, dataset);
        List<Integer> indexes = Names.exactRecords(node, id, records);
        DatasetDto rest = node.datasets().withdrawRecords(id, new RecordIndexesDto(indexes), client.recordLimit());
        for (int i = 0; i < records.size(); i++) {
            Terminal.say("Withdrew " + records.get(i) + ". `datasets disclosures` still finds it, with --index "
                    + indexes.get(i) + ".");
        }
        client.print(COLUMNS, List.of(rest));
    }

    @Command(description = "Give a record another name. It keeps its links.")
    void rename(
            @Parameters(index = "0", paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset,
            @Parameters(index = "1", paramLabel = "RECORD", description = RECORD) String record,
            @Parameters(index = "2", paramLabel = "NAME", description = "The new name.") String name,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        UUID id = Names.dataset(node, dataset);
        int index = Names.exactRecords(node, id, List.of(record)).getFirst();
        client.print(RECORD_COLUMNS, List.of(node.datasets().renameRecord(id, index, new RecordChangeDto(name))));
    }

    @Command(
            description =
                    "Change a dataset's name or retention period, or say for good that the sites which its VCF files lack match the reference.")
    void change(
            @Parameters(paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset,
            @Option(names = "--name", paramLabel = "NAME", description = "The new name.") @Nullable String name,
            @Option(
                            names = "--retention-days",
                            paramLabel = "DAYS",
                            description = RETENTION + " Older records go at once.")
                    @Nullable
                    Integer retentionDays,
            @Mixin AbsentOptions absent,
            @Mixin Client client)
            throws IOException {
        if (name == null && retentionDays == null && absent.meaning() == null) {
            throw new BadInputException("Give --absent reference, --name or --retention-days.");
        }
        OwnNode node = client.connect();
        var change =
                new DatasetChangeDto().name(name).retentionDays(retentionDays).absent(absent.meaning());
        client.print(
                COLUMNS,
                List.of(node.datasets().changeDataset(Names.dataset(node, dataset), change, client.recordLimit())));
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
        OwnNode.eachPage(
                from -> node.datasets().listRecords(id, null, null, from, RECORDS_IN_A_PAGE),
                DatasetRecordListDto::getNext,
                page -> client.printRows(RECORD_COLUMNS, page.getItems()));
    }

    @Command(description = "Delete a dataset. Results stay.")
    void delete(
            @Parameters(paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset,
            @Mixin NodeOptions options)
            throws IOException {
        OwnNode node = options.connect();
        node.datasets().deleteDataset(Names.dataset(node, dataset));
    }

    /** Says what became of the files' records, and what the node has newly found. */
    private static void send(
            OwnNode node, UUID id, List<Path> paths, Client client, IOFunction<UploadBody, DatasetDto> append) {
        Set<String> known =
                Set.copyOf(FindingLines.of(node.datasets().getDataset(id, 0).getFindings()));
        DatasetDto grown = UploadBody.ofSamples(paths, append);
        FindingLines.of(grown.getFindings()).stream()
                .filter(line -> !known.contains(line))
                .forEach(Terminal::say);
        AppendCountsDto counts = Objects.requireNonNull(grown.getAppended());
        Terminal.say("Records added: " + counts.getAdded() + ". Replaced: " + counts.getReplaced()
                + ". Skipped, as the dataset has them: " + counts.getSkipped() + ".");
        client.print(COLUMNS, List.of(grown));
    }
}
