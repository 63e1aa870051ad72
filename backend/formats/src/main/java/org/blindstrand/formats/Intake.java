package org.blindstrand.formats;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.blindstrand.formats.metadata.BroughtColumns;
import org.blindstrand.formats.samples.Sample;
import org.blindstrand.formats.tables.TableRow;

/** Hands one upload's records on as they are read, within the limits, and reports how much of it is in memory. */
public final class Intake {
    static final Path TEMPORARY = Path.of(System.getProperty("java.io.tmpdir"));

    // What is kept of each record: its name, its length and its hash.
    private static final int BYTES_PER_RECORD = 400;

    public final LongConsumer onGrowth;
    public final ReadOptions options;

    /** The folder for scratch space. */
    public final Path scratch;

    final BroughtColumns metadata = new BroughtColumns();
    final long maxBytes;
    private final Consumer<Sample> sink;
    private long total;
    private long sinceRecord;

    private int records;

    Intake(long maxBytes, LongConsumer onGrowth, Consumer<Sample> sink) {
        this(maxBytes, ReadOptions.DEFAULT, TEMPORARY, onGrowth, sink);
    }

    Intake(long maxBytes, ReadOptions options, Path scratch, LongConsumer onGrowth, Consumer<Sample> sink) {
        this.options = options;
        this.scratch = scratch;
        this.maxBytes = maxBytes;
        this.onGrowth = onGrowth;
        this.sink = sink;
    }

    /** Has the same limits, for records that are not yet samples. */
    Intake divertedTo(Consumer<Sample> other) {
        return new Intake(maxBytes, options, scratch, onGrowth, other);
    }

    /** Limits a stream whose bytes are still to be unpacked or parsed. */
    public InputStream limit(InputStream in, String subject) {
        return new MeteredStream(in, subject, maxBytes, _ -> {});
    }

    /** Counts decoded text against the limit. The files of an archive count together. */
    public InputStream hold(InputStream plain) {
        return new MeteredStream(plain, "Decompressed, the file", maxBytes - total, maxBytes, bytes -> {
            total += bytes;
            sinceRecord += bytes;
            onGrowth.accept(sinceRecord + (long) records * BYTES_PER_RECORD + metadata.bytes());
        });
    }

    /** For a reader that keeps less than the text that it has read. */
    public void holdsOnly(long bytes) {
        sinceRecord = bytes;
    }

    /** The row's cells in those columns are metadata of the record that was added last. */
    void describe(List<String> titles, int[] columns, TableRow row) {
        metadata.put(records - 1, titles, columns, row);
    }

    public void add(Sample sample) {
        records++;
        sinceRecord = 0;
        sink.accept(sample);
    }
}
