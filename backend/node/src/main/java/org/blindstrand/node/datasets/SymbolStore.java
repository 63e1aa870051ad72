package org.blindstrand.node.datasets;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.UUID;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.SequenceRecord;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * One dataset's records, end to end, in blocks that are encrypted one by one. So storing makes no second copy of a
 * genome, and reading a gene costs the gene. Not for several threads.
 */
final class SymbolStore {
    private static final int BLOCK = 1 << 18;

    private final JdbcClient db;
    private final Vault vault;
    private final UUID dataset;
    private final int[] recordStarts;
    private int openNumber = -1;
    private byte[] open = {};

    SymbolStore(JdbcClient db, Vault vault, UUID dataset, List<Integer> lengths) {
        this.db = db;
        this.vault = vault;
        this.dataset = dataset;
        recordStarts = new int[lengths.size()];
        for (int i = 1; i < recordStarts.length; i++) {
            recordStarts[i] = recordStarts[i - 1] + lengths.get(i - 1);
        }
    }

    void write(List<SequenceRecord> records) {
        var block = ByteBuffer.allocate(BLOCK);
        int number = 0;
        for (SequenceRecord record : records) {
            int done = 0;
            while (done < record.symbols().length) {
                if (!block.hasRemaining()) {
                    insert(number++, block);
                }
                int length = Math.min(block.remaining(), record.symbols().length - done);
                block.put(record.symbols(), done, length);
                done += length;
            }
        }
        insert(number, block);
    }

    byte[] read(Part part) {
        var symbols = ByteBuffer.allocate(part.end() - part.start());
        while (symbols.hasRemaining()) {
            int at = recordStarts[part.index()] + part.start() + symbols.position();
            symbols.put(block(at / BLOCK), at % BLOCK, Math.min(symbols.remaining(), BLOCK - at % BLOCK));
        }
        return symbols.array();
    }

    private void insert(int number, ByteBuffer block) {
        byte[] symbols = new byte[block.position()];
        block.flip().get(symbols).clear();
        db.sql("insert into dataset_blocks (dataset_id, number, sealed_symbols) values (?, ?, ?)")
                .params(dataset, number, vault.seal(rowId(number), symbols))
                .update();
    }

    private byte[] block(int number) {
        if (number != openNumber) {
            open = db.sql("select sealed_symbols from dataset_blocks where dataset_id = ? and number = ?")
                    .params(dataset, number)
                    .query((row, _) -> vault.open(rowId(number), row.getBytes(1)))
                    .optional()
                    .orElseThrow(() -> Problem.notFound("dataset"));
            openNumber = number;
        }
        return open;
    }

    /** Differs for each block of each dataset, so that a block opens nowhere but in its place. */
    private UUID rowId(int number) {
        return UUID.nameUUIDFromBytes((dataset + "/" + number).getBytes(US_ASCII));
    }
}
