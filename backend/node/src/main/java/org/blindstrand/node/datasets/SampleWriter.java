package org.blindstrand.node.datasets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import org.blindstrand.formats.samples.Header;
import org.blindstrand.formats.samples.Sample;
import org.blindstrand.node.storage.Vault;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Stores one upload's samples as they come, in batches. A header is stored once for the samples that follow each other with it. */
final class SampleWriter {
    static final int PIECE = 1 << 16;

    private static final int BATCH_BYTES = 1 << 20;
    private static final int BATCH_ROWS = 2000;

    private final JdbcClient db;
    private final Vault vault;
    private final UUID upload;
    private final List<Row> batch = new ArrayList<>();
    private int batchBytes;
    private int samples;
    private @Nullable Header lastHeader;
    private int lastHeaderNumber;

    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
    private record Row(int number, int piece, @Nullable Integer header, byte[] sealed) {}

    SampleWriter(JdbcClient db, Vault vault, UUID upload) {
        this.db = db;
        this.vault = vault;
        this.upload = upload;
    }

    @SuppressWarnings("ReferenceEquality") // The samples of one file share one object.
    void add(Sample sample) {
        Header header = sample.header();
        if (header != null && header != lastHeader) {
            lastHeaderNumber = -1 - samples;
            write(lastHeaderNumber, null, header.pack());
        }
        lastHeader = header;
        write(samples++, header == null ? null : lastHeaderNumber, sample.pack());
    }

    void flush() {
        db.sql(
                        "insert into dataset_samples select ?, * from unnest(?::integer[], ?::integer[], ?::integer[], ?::bytea[])")
                .param(upload)
                .param(batch.stream().mapToInt(Row::number).toArray())
                .param(batch.stream().mapToInt(Row::piece).toArray())
                .param(batch.stream().map(Row::header).toArray(Integer[]::new))
                .param(batch.stream().map(Row::sealed).toArray(byte[][]::new))
                .update();
        batch.clear();
        batchBytes = 0;
    }

    private void write(int number, @Nullable Integer header, byte[] packed) {
        for (int piece = 0; piece == 0 || piece * PIECE < packed.length; piece++) {
            byte[] bytes = Arrays.copyOfRange(packed, piece * PIECE, Math.min(packed.length, (piece + 1) * PIECE));
            batch.add(new Row(number, piece, header, vault.seal(rowId(upload, number, piece), bytes)));
            batchBytes += bytes.length;
            if (batchBytes >= BATCH_BYTES || batch.size() >= BATCH_ROWS) {
                flush();
            }
        }
    }

    /** Deletes the samples at these places of an upload, and each header that no other sample has. */
    static void remove(JdbcClient db, UUID upload, BitSet places) {
        boolean hadHeaders = db.sql("""
                        with gone as (delete from dataset_samples where upload_id = ? and number = any (?) returning header)
                        select count(header) > 0 from gone""")
                .params(upload, places.stream().toArray())
                .query(Boolean.class)
                .single();
        if (hadHeaders) {
            db.sql("""
                            delete from dataset_samples where upload_id = :upload and number = any (array(
                                select number from dataset_samples where upload_id = :upload and number < 0
                                except select header from dataset_samples where upload_id = :upload))""").param("upload", upload).update();
        }
    }

    static UUID rowId(UUID upload, int number, int piece) {
        return Vault.place(upload, "sample/" + number + "/" + piece);
    }
}
