package org.blindstrand.cli.client;

import java.nio.file.Path;
import java.util.UUID;
import org.blindstrand.cli.FindingLines;
import org.blindstrand.node.api.DatasetDto;
import org.blindstrand.node.web.PlainText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What a lab says about the files that it uploads, and the requests that pass it on. */
public final class SampleOptions {
    public static final String SAMPLES_HELP =
            "`files` if a file's records are one sample's contigs, or `records` if each is a sample."
                    + " Default: files in a folder, and records for one file.";

    @Mixin
    private AbsentOptions absent = new AbsentOptions();

    @Option(names = "--samples", paramLabel = "UNIT", description = SAMPLES_HELP)
    private @Nullable String samples;

    boolean areGiven() {
        return absent.meaning() != null || samples != null;
    }

    /**
     * Stores a new dataset, and says what the node has found in it.
     *
     * @param source the first file or folder, which names the dataset if nothing else does
     */
    public DatasetDto add(
            OwnNode node,
            UploadBody body,
            Path source,
            @Nullable String name,
            boolean isText,
            @Nullable Integer retentionDays,
            @Nullable Integer recordLimit) {
        String own = String.valueOf(source.toAbsolutePath().normalize().getFileName());
        DatasetDto dataset = node.datasets()
                .uploadDataset(
                        body,
                        name == null && PlainText.isName(own) ? own : name,
                        isText ? "text" : null,
                        absent.meaning(),
                        retentionDays,
                        samples,
                        body.ownName(),
                        recordLimit);
        FindingLines.of(dataset.getFindings()).forEach(line -> Terminal.say(source + ": " + line));
        return dataset;
    }

    public DatasetDto append(
            OwnNode node,
            UUID dataset,
            UploadBody body,
            @Nullable String existing,
            @Nullable Integer replaces,
            @Nullable Integer recordLimit) {
        return node.datasets()
                .appendRecords(
                        dataset, body, absent.meaning(), existing, replaces, samples, body.ownName(), recordLimit);
    }
}
