package org.blindstrand.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.function.LongConsumer;
import org.blindstrand.formats.metadata.TextTable;
import org.blindstrand.formats.metadata.TextTableReader;

/** Reads a table of dates, places and sources, or refuses it with a {@link FormatException}. */
public final class MetadataFiles {
    /** An allele table is far larger than the metadata in it. */
    private static final long MAX_BYTES = 1L << 30;

    private MetadataFiles() {}

    /** The parameters are those of {@link SequenceFiles#stream}. The caller closes the stream. */
    public static TextTable read(InputStream in, Path scratch, LongConsumer onGrowth) throws IOException {
        var intake = new Intake(MAX_BYTES, ReadOptions.DEFAULT, scratch, onGrowth, _ -> {});
        return SequenceFiles.readLines(intake.limit(in, "The file"), intake, TextTableReader::read);
    }
}
