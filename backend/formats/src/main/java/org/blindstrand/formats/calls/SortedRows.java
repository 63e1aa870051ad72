package org.blindstrand.formats.calls;

import java.io.ByteArrayOutputStream;
import java.security.MessageDigest;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * A file's rows by contig and position, which is the same for every order that the file could have had them in.
 *
 * @param order the rows' indexes
 * @param hash of the rows in that order, and of the file's coverage
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
record SortedRows(int[] order, byte[] hash) {
    static SortedRows of(CallRows rows) {
        Map<String, LongStream.Builder> byContig = new TreeMap<>();
        for (int index = 0; index < rows.size(); index++) {
            VariantRow row = rows.row(index);
            byContig.computeIfAbsent(row.contig(), _ -> LongStream.builder()).add((long) row.position() << 32 | index);
        }
        int[] order = byContig.values().stream()
                .flatMapToLong(places -> places.build().sorted())
                .mapToInt(place -> (int) place)
                .toArray();
        MessageDigest hash = DigestUtils.getSha256Digest();
        var out = new ByteArrayOutputStream();
        rows.coverage().pack(out);
        hash.update(out.toByteArray());
        for (int index : order) {
            VariantRow row = rows.row(index);
            out.reset();
            Packing.writeText(out, row.contig());
            CallRows.write(out, 0, row);
            hash.update(out.toByteArray());
        }
        return new SortedRows(order, hash.digest());
    }
}
