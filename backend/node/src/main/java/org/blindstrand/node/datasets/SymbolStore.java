package org.blindstrand.node.datasets;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.UUID;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Reads a dataset's records. Those of one upload lie end to end, in blocks that are encrypted one by one. So storing holds
 * no more than a block, and reading a gene costs the gene. Not for several threads.
 */
final class SymbolStore {
    private static final int BLOCK = 1 << 18;

    private final JdbcClient db;
    private final Vault vault;
    private final NavigableMap<Integer, UUID> uploadsByFirstRecord = new TreeMap<>();
    private final long[] startsInUpload;
    private @Nullable UUID openRow;
    private byte[] open = {};

    SymbolStore(JdbcClient db, Vault vault, UUID dataset, List<Integer> lengths) {
        this.db = db;
        this.vault = vault;
        db.sql("select first_record, id from dataset_uploads where dataset_id = ?")
                .param(dataset)
                .query(row -> {
                    uploadsByFirstRecord.put(row.getInt(1), row.getObject(2, UUID.class));
                });
        startsInUpload = new long[lengths.size()];
        for (int i = 1; i < startsInUpload.length; i++) {
            startsInUpload[i] = uploadsByFirstRecord.containsKey(i) ? 0 : startsInUpload[i - 1] + lengths.get(i - 1);
        }
    }

    /** Stores one upload's records as they come. */
    static final class Writer {
        private final JdbcClient db;
        private final Vault vault;
        private final UUID upload;
        private final ByteBuffer block = ByteBuffer.allocate(BLOCK);
        private int number;

        Writer(JdbcClient db, Vault vault, UUID upload) {
            this.db = db;
            this.vault = vault;
            this.upload = upload;
        }

        void add(byte[] record) {
            int done = 0;
            while (done < record.length) {
                if (!block.hasRemaining()) {
                    flush();
                }
                int length = Math.min(block.remaining(), record.length - done);
                block.put(record, done, length);
                done += length;
            }
        }

        /** Only the last block may be short, so a caller does this once, at the end. */
        void flush() {
            byte[] symbols = new byte[block.position()];
            block.flip().get(symbols).clear();
            db.sql("insert into dataset_blocks (upload_id, number, sealed_symbols) values (?, ?, ?)")
                    .params(upload, number, vault.seal(rowId(upload, number), symbols))
                    .update();
            number++;
        }
    }

    byte[] read(Part part) {
        Map.Entry<Integer, UUID> upload = uploadsByFirstRecord.floorEntry(part.index());
        if (upload == null) {
            throw Problem.notFound("dataset");
        }
        var symbols = ByteBuffer.allocate(part.end() - part.start());
        while (symbols.hasRemaining()) {
            long at = startsInUpload[part.index()] + part.start() + symbols.position();
            int offset = (int) (at % BLOCK);
            symbols.put(
                    block(upload.getValue(), (int) (at / BLOCK)),
                    offset,
                    Math.min(symbols.remaining(), BLOCK - offset));
        }
        return symbols.array();
    }

    private byte[] block(UUID upload, int number) {
        UUID rowId = rowId(upload, number);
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

    /** Differs for each block of each upload, so that a block opens nowhere but in its place. */
    private static UUID rowId(UUID upload, int number) {
        return UUID.nameUUIDFromBytes((upload + "/" + number).getBytes(US_ASCII));
    }
}
