package org.blindstrand.formats.calls;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import org.blindstrand.formats.samples.Varints;

/** One sample's call in each row of its file. A common call takes two bits. A rare one reads as missing there, and is listed apart. */
public final class CallColumn {
    static final int ROWS_IN_WORD = 32;

    private static final long LOW_BITS = 0x5555_5555_5555_5555L;

    /** Counts of the calls that are genotypes. */
    public record Zygosity(int called, int homozygous, int reference) {}

    private final CallRows rows;
    private final long[] words;
    private final int[] rareRows;
    private final int[] rareCodes;

    CallColumn(CallRows rows, long[] words, int[] rareRows, int[] rareCodes) {
        this.rows = rows;
        this.words = words;
        this.rareRows = rareRows;
        this.rareCodes = rareCodes;
    }

    public CallRows rows() {
        return rows;
    }

    /** An index of {@link Call#COMMON}, found in a time that does not depend on the call. */
    public int commonCode(int row) {
        return (int) (words[row >> 5] >>> (row << 1)) & 3;
    }

    public Call call(int row) {
        int code = commonCode(row);
        int rare = code == Call.NO_CALL ? Arrays.binarySearch(rareRows, row) : -1;
        return rows.call(rare < 0 ? code : rareCodes[rare]);
    }

    public IntStream rareRows() {
        return IntStream.of(rareRows);
    }

    /** Gives each row whose call is not {@link Call#REFERENCE}. */
    public void forEachOther(IntConsumer use) {
        for (int word = 0; word < words.length; word++) {
            for (long rest = (words[word] | words[word] >>> 1) & LOW_BITS; rest != 0; rest &= rest - 1) {
                use.accept(rowOf(word, rest));
            }
        }
    }

    public Zygosity zygosity() {
        int heterozygous = 0;
        int alternate = 0;
        int missing = 0;
        for (long word : words) {
            heterozygous += Long.bitCount(word & ~(word >>> 1) & LOW_BITS);
            alternate += Long.bitCount(~word & (word >>> 1) & LOW_BITS);
            missing += Long.bitCount(word & (word >>> 1) & LOW_BITS);
        }
        int reference = rows.size() - heterozygous - alternate - missing;
        for (int code : rareCodes) {
            Call call = rows.call(code);
            if (call.isGenotype()) {
                heterozygous += call.alleles().size() == 2 ? 1 : 0;
                alternate += call.alleles().size() == 1 && call.hasAlternate() ? 1 : 0;
                reference += call.hasAlternate() ? 0 : 1;
            }
        }
        return new Zygosity(heterozygous + alternate + reference, alternate + reference, reference);
    }

    /** The variants that its calls name, however doubtful they are. */
    public CarriedVariants variants() {
        VariantLines lines = rows.variants();
        long[] common = new long[Math.ceilDiv(lines.size(), Long.SIZE)];
        int named = 0;
        for (int word = 0; word < words.length; word++) {
            for (long rest = (words[word] ^ words[word] >>> 1) & LOW_BITS; rest != 0; rest &= rest - 1) {
                int variant = lines.of(rowOf(word, rest), 1);
                if (variant >= 0) {
                    common[variant >> 6] |= 1L << variant;
                    named++;
                }
            }
        }
        BitSet passed = BitSet.valueOf(common);
        var filtered = new BitSet();
        for (int i = 0; i < rareRows.length; i++) {
            Call call = rows.call(rareCodes[i]);
            for (int allele : call.alleles()) {
                int variant = lines.of(rareRows[i], allele);
                if (variant >= 0) {
                    (call.state() == Call.State.FILTERED ? filtered : passed).set(variant);
                    named++;
                }
            }
        }
        filtered.andNot(passed);
        return new CarriedVariants(lines, passed, filtered, named - passed.cardinality() - filtered.cardinality());
    }

    private static int rowOf(int word, long bits) {
        return word * ROWS_IN_WORD + (Long.numberOfTrailingZeros(bits) >> 1);
    }

    /** The codes of rare calls depend on the file's other samples, so those calls are spelt out. */
    public byte[] digest(Mac mac) {
        SortedRows sorted = rows.sorted();
        int[] order = sorted.order();
        var codes = ByteBuffer.allocate(words.length * Long.BYTES);
        var rare = new ByteArrayOutputStream();
        for (int start = 0; start < order.length; start += ROWS_IN_WORD) {
            long word = 0;
            for (int i = start; i < Math.min(order.length, start + ROWS_IN_WORD); i++) {
                word |= (long) commonCode(order[i]) << (i << 1);
            }
            codes.putLong(word);
            for (long rest = word & word >>> 1 & LOW_BITS; rest != 0; rest &= rest - 1) {
                CallRows.write(rare, call(order[rowOf(start / ROWS_IN_WORD, rest)]));
            }
        }
        mac.update(sorted.hash());
        mac.update(codes.flip());
        return mac.doFinal(rare.toByteArray());
    }

    public void pack(ByteArrayOutputStream out) {
        var bytes = ByteBuffer.allocate(words.length * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asLongBuffer().put(words);
        out.writeBytes(bytes.array());
        Varints.writeAscending(out, rareRows);
        IntStream.of(rareCodes).forEach(code -> Varints.write(out, code));
    }

    public static CallColumn unpack(CallRows rows, ByteBuffer in) {
        long[] words = new long[Math.ceilDiv(rows.size(), ROWS_IN_WORD)];
        in.order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(words);
        int[] rareRows = Varints.readAscending(in.position(in.position() + words.length * Long.BYTES));
        int[] rareCodes = new int[rareRows.length];
        Arrays.setAll(rareCodes, _ -> Varints.read(in));
        return new CallColumn(rows, words, rareRows, rareCodes);
    }

    @Override
    public String toString() {
        return "CallColumn";
    }
}
