package org.blindstrand.formats.calls;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import javax.crypto.Mac;
import org.blindstrand.formats.ContigNames;
import org.jspecify.annotations.Nullable;

/** The distinct variants of a file, numbered, as lines of bytes. A map of strings would take six times the memory. */
final class VariantLines {
    private static final int MOST_KEPT_HASHES = 1 << 20;

    private final boolean isShared;

    /** For each row, where its alternate alleles begin in {@link #numbers}. */
    private final int[] firsts;

    /** For each row, the number of its first alternate allele. */
    private final int[] ofFirstAlternate;

    private int[] numbers = new int[16];
    private int[] starts = new int[16];
    private byte[] text = new byte[256];
    private int size;

    // Random, so that nobody can craft a file whose lines collide in the table.
    private final long multiplier = ThreadLocalRandom.current().nextLong() | 1;

    private @Nullable Mac hashedWith;
    private long[] hashes = {};

    VariantLines(CallRows rows, BitSet carried) {
        isShared = rows.isShared();
        firsts = new int[rows.size()];
        ofFirstAlternate = new int[rows.size()];
        Map<String, String> contigs = new HashMap<>();
        int[] slots = new int[2 * carried.cardinality() + 2];
        int alleles = 0;
        for (int index = carried.nextSetBit(0); index >= 0; index = carried.nextSetBit(index + 1)) {
            VariantRow row = rows.row(index);
            String contig = contigs.computeIfAbsent(row.contig(), ContigNames::inVariant);
            firsts[index] = alleles;
            numbers = withRoom(numbers, alleles + row.alleles().size());
            for (String alternate : row.alleles().subList(1, row.alleles().size())) {
                slots = 4L * (size + 1) > 3L * slots.length ? rehashed(2 * slots.length) : slots;
                var variant = new Variant(row.position(), row.reference(), alternate);
                numbers[alleles++] = variant.whyIncomparable().isPresent() ? -1 : add(variant.line(contig), slots);
            }
            ofFirstAlternate[index] = numbers[firsts[index]];
        }
    }

    int size() {
        return size;
    }

    /** The number of an allele that some sample carries, or -1 if it spells no change. */
    int of(int row, int allele) {
        return allele == 1 ? ofFirstAlternate[row] : allele == 0 ? -1 : numbers[firsts[row] + allele - 1];
    }

    void write(int variant, ByteArrayOutputStream out) {
        out.write(text, starts[variant], starts[variant + 1] - starts[variant]);
    }

    /** A cohort's variants are hashed once for all its samples. */
    @SuppressWarnings("ReferenceEquality") // An upload has one.
    byte[] xorOfHashes(BitSet variants, Mac mac) {
        int width = mac.getMacLength() / Long.BYTES;
        boolean keeps = isShared && size <= MOST_KEPT_HASHES;
        if (mac != hashedWith) {
            hashedWith = mac;
            hashes = new long[width * (keeps ? size : 1)];
            for (int variant = 0; keeps && variant < size; variant++) {
                hash(variant, mac).get(hashes, width * variant, width);
            }
        }
        long[] all = new long[width];
        for (int variant = variants.nextSetBit(0); variant >= 0; variant = variants.nextSetBit(variant + 1)) {
            if (!keeps) {
                hash(variant, mac).get(hashes);
            }
            for (int i = 0; i < width; i++) {
                all[i] ^= hashes[(keeps ? width * variant : 0) + i];
            }
        }
        var bytes = ByteBuffer.allocate(mac.getMacLength());
        bytes.asLongBuffer().put(all);
        return bytes.array();
    }

    private LongBuffer hash(int variant, Mac mac) {
        mac.update(text, starts[variant], starts[variant + 1] - starts[variant]);
        return ByteBuffer.wrap(mac.doFinal()).asLongBuffer();
    }

    /** A slot holds a line's number plus one. */
    private int add(byte[] line, int[] slots) {
        int start = starts[size];
        if (text.length < start + line.length) {
            text = Arrays.copyOf(text, (start + line.length) * 3 / 2);
        }
        System.arraycopy(line, 0, text, start, line.length);
        starts = withRoom(starts, size + 2);
        starts[size + 1] = start + line.length;
        int slot = slotOf(size, slots);
        if (slots[slot] == 0) {
            slots[slot] = ++size;
        }
        return slots[slot] - 1;
    }

    private int[] rehashed(int length) {
        int[] slots = new int[length];
        for (int variant = 0; variant < size; variant++) {
            slots[slotOf(variant, slots)] = variant + 1;
        }
        return slots;
    }

    /** The slot that holds an equal line, or else a free one. */
    private int slotOf(int variant, int[] slots) {
        long hash = 0;
        for (int i = starts[variant]; i < starts[variant + 1]; i++) {
            hash = (hash + text[i]) * multiplier;
        }
        int slot = (int) Math.unsignedMultiplyHigh(hash, slots.length);
        while (slots[slot] > 0
                && !Arrays.equals(
                        text,
                        starts[variant],
                        starts[variant + 1],
                        text,
                        starts[slots[slot] - 1],
                        starts[slots[slot]])) {
            slot = (slot + 1) % slots.length;
        }
        return slot;
    }

    private static int[] withRoom(int[] array, int length) {
        return array.length >= length ? array : Arrays.copyOf(array, length * 3 / 2);
    }
}
