package org.blindstrand.node.datasets;

import java.nio.ByteBuffer;
import java.util.UUID;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.samples.Assembly;
import org.blindstrand.formats.samples.EarlierCalls;
import org.blindstrand.formats.samples.EarlierProfiles;
import org.blindstrand.formats.samples.Sample;
import org.blindstrand.formats.samples.Text;
import org.blindstrand.formats.samples.VariantCalls;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads what releases 1 and 2 stored. The records of one upload lie end to end, in blocks that are encrypted one by one. */
final class EarlierSamples {
    private static final int BLOCK = 1 << 18;

    private final JdbcClient db;
    private final Vault vault;
    private final UUID dataset;
    private @Nullable UUID openRow;
    private byte[] open = {};
    private final Format format;
    private final EarlierProfiles profiles = new EarlierProfiles();
    private @Nullable VcfFile openFile;

    private record VcfFile(int firstRecord, int samples, EarlierCalls calls) {}

    EarlierSamples(StoredDataset dataset, Vault vault) {
        db = dataset.db();
        this.vault = vault;
        this.dataset = dataset.id();
        format = dataset.format();
    }

    /** The upload holds the dataset's records from {@code firstRecord} on. */
    Sample read(UUID upload, int firstRecord, Part part) {
        byte[] symbols = symbols(upload, part);
        return switch (format) {
            case VCF -> calls(upload, firstRecord, part.index(), symbols);
            case ALLELES -> profiles.profile(symbols);
            case TEXT -> new Text(symbols);
            default -> Assembly.of(symbols);
        };
    }

    private VariantCalls calls(UUID upload, int firstRecord, int record, byte[] lines) {
        VcfFile file = openFile;
        if (file == null || record < file.firstRecord() || record >= file.firstRecord() + file.samples()) {

            file = db.sql("""
        select first_in_upload, samples, sealed_calls from dataset_calls
        where upload_id = ? and ? - first_in_upload between 0 and samples - 1""")
                    .params(upload, record - firstRecord)
                    .query((row, _) -> new VcfFile(
                            firstRecord + row.getInt(1),
                            row.getInt(2),
                            new EarlierCalls(
                                    row.getInt(2),
                                    vault.open(RowIds.of(upload, "calls/" + row.getInt(1)), row.getBytes(3)))))
                    .optional()
                    .orElse(null);
            openFile = file;
        }
        return file == null
                ? EarlierCalls.withoutGenotypes(lines)
                : file.calls().sample(record - file.firstRecord(), lines);
    }

    private byte[] symbols(UUID upload, Part part) {
        long start = db.sql("select block_offset from records where dataset_id = ? and number = ?")
                .params(dataset, part.index())
                .query(Long.class)
                .optional()
                .orElseThrow(() -> Problem.notFound("dataset"));
        var symbols = ByteBuffer.allocate(part.end() - part.start());
        while (symbols.hasRemaining()) {
            long at = start + part.start() + symbols.position();
            int offset = (int) (at % BLOCK);
            symbols.put(block(upload, (int) (at / BLOCK)), offset, Math.min(symbols.remaining(), BLOCK - offset));
        }
        return symbols.array();
    }

    private byte[] block(UUID upload, int number) {
        UUID rowId = RowIds.of(upload, String.valueOf(number));
        if (!rowId.equals(openRow)) {
            open = db.sql("select sealed_symbols from dataset_blocks where upload_id = ? and number = ?")
                    .params(upload, number)
                    .query((row, _) -> vault.open(rowId, row.getBytes(1)))
                    .optional()
                    .orElseThrow(() -> Problem.notFound("dataset"));
            openRow = rowId;
        }
        return open;
    }
}
