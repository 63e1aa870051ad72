package org.blindstrand.formats.calls;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.blindstrand.formats.samples.Varints;

/**
 * A file's rows by contig and position, which is the same for every order that the file could have had them in.
 *
 * @param order the rows' indexes
 * @param hash of the rows in that order, and of the file's coverage
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
record SortedRows(int[] order, byte[] hash) {
    static SortedRows of(CallRows rows) {
        Map<String, LongStream.Builder> byName = new TreeMap<>();
        List<LongStream.Builder> byNumber = rows.contigs().stream()
                .map(contig -> byName.computeIfAbsent(contig.given(), _ -> LongStream.builder()))
                .toList();
        for (int index = 0; index < rows.size(); index++) {
            ByteBuffer row = rows.written(index);
            byNumber.get(Varints.read(row)).add((long) Varints.read(row) << 32 | index);
        }

        MessageDigest hash = DigestUtils.getSha256Digest();
        var out = new ByteArrayOutputStream();
        rows.coverage().pack(out);
        hash.update(out.toByteArray());
        IntStream.Builder order = IntStream.builder();
        byName.forEach((contig, places) -> {
            // A contig's number depends on the file's order, so its name and a 0 stand for it.
            out.reset();
            Packing.writeText(out, contig);
            Varints.write(out, 0);
            byte[] name = out.toByteArray();
            for (long place : places.build().sorted().toArray()) {
                ByteBuffer row = rows.written((int) place);
                var _ = Varints.read(row);
                hash.update(name);
                hash.update(row);
                order.add((int) place);
            }
        });
        return new SortedRows(order.build().toArray(), hash.digest());
    }
}
