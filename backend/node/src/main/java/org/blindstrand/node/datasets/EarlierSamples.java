package org.blindstrand.node.datasets;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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

/** Reads and erases what releases 1 and 2 stored. The records of one upload lie end to end, in blocks that are encrypted one by one. */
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

    EarlierSamples(StoredDataset dataset) {
        db = dataset.db();
        vault = dataset.vault();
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

    /** Overwrites the records' symbols and calls, so that the upload's other records stay where they are. */
    void erase(UUID upload, int firstRecord, List<Part> parts) {
        var places = new BitSet();
        Map<Integer, BitSet> bytesByBlock = new TreeMap<>();
        for (Part part : parts) {
            places.set(part.index() - firstRecord);
            long start = offset(part);
            long end = start + part.end();
            for (long at = start; at < end; at += BLOCK - at % BLOCK) {
                int from = (int) (at % BLOCK);
                bytesByBlock
                        .computeIfAbsent((int) (at / BLOCK), _ -> new BitSet())
                        .set(from, (int) Math.min(BLOCK, from + end - at));
            }
        }
        bytesByBlock.forEach((number, bytes) -> {
            byte[] block = block(upload, number);
            bytes.stream().forEach(at -> block[at] = 0);
            db.sql("update dataset_blocks set sealed_symbols = ? where upload_id = ? and number = ?")
                    .params(vault.seal(blockId(upload, number), block), upload, number)
                    .update();
        });
        db.sql("select first_in_upload, samples from dataset_calls where upload_id = ?")
                .param(upload)
                .query((row, _) -> Map.entry(row.getInt(1), row.getInt(2)))
                .list()
                .forEach(file -> eraseCalls(upload, firstRecord, file.getKey(), file.getValue(), places));
    }

    /** A file's sites go with its last sample. */
    private void eraseCalls(UUID upload, int firstRecord, int first, int samples, BitSet places) {
        BitSet erased = places.get(first, first + samples);
        if (erased.isEmpty()) {
            return;
        }
        int live = db.sql("select count(*) from records where dataset_id = ? and number between ? and ? and "
                        + StoredDataset.IS_LIVE)
                .params(dataset, firstRecord + first, firstRecord + first + samples - 1)
                .query(Integer.class)
                .single();
        String file = " where upload_id = ? and first_in_upload = ?";
        UUID rowId = callsId(upload, first);
        byte[] left = live == erased.cardinality()
                ? new byte[0]
                : db.sql("select sealed_calls from dataset_calls" + file)
                        .params(upload, first)
                        .query((row, _) ->
                                new EarlierCalls(samples, vault.open(rowId, row.getBytes(1))).without(erased))
                        .single();
        // The row stays, since it shows that the upload had genotypes.
        db.sql("update dataset_calls set sealed_calls = ?" + file)
                .params(vault.seal(rowId, left), upload, first)
                .update();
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
                                    row.getInt(2), vault.open(callsId(upload, row.getInt(1)), row.getBytes(3)))))
                    .optional()
                    .orElse(null);
            openFile = file;
        }
        return file == null
                ? EarlierCalls.withoutGenotypes(lines)
                : file.calls().sample(record - file.firstRecord(), lines);
    }

    private byte[] symbols(UUID upload, Part part) {
        long start = offset(part);
        var symbols = ByteBuffer.allocate(part.end() - part.start());
        while (symbols.hasRemaining()) {
            long at = start + part.start() + symbols.position();
            int offset = (int) (at % BLOCK);
            symbols.put(block(upload, (int) (at / BLOCK)), offset, Math.min(symbols.remaining(), BLOCK - offset));
        }
        return symbols.array();
    }

    private long offset(Part part) {
        return db.sql("select block_offset from records where dataset_id = ? and number = ? and "
                        + StoredDataset.IS_LIVE)
                .params(dataset, part.index())
                .query(Long.class)
                .optional()
                .orElseThrow(() -> StoredDataset.wasWithdrawn(part.index()));
    }

    private static UUID blockId(UUID upload, int number) {
        return Vault.place(upload, String.valueOf(number));
    }

    private static UUID callsId(UUID upload, int first) {
        return Vault.place(upload, "calls/" + first);
    }

    private byte[] block(UUID upload, int number) {
        UUID rowId = blockId(upload, number);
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
