package org.blindstrand.formats.samples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.crypto.Mac;
import org.blindstrand.formats.panels.LociPanel;
import org.blindstrand.formats.panels.Misfit;
import org.blindstrand.formats.panels.PanelRecord;

/**
 * One isolate of an allele table: a call for each of its {@link Loci}.
 *
 * <p>Each call is packed as a number in LEB128. An even one is twice the allele, and 0 is a missing call. An odd one is twice
 * a hash's count of digits, plus one, and those digits follow, two to a byte.
 */
public final class AlleleProfile implements Sample {
    private static final int LONGEST_PACKED_NUMBER = 18;

    /** No scheme has so many alleles of a locus, and nearly every checksum is larger. */
    private static final int ALLELES_END = 1_000_000;

    private static final int CHUNK = 1 << 13;

    private static final byte[] LOWER_CASE = "0123456789abcdef".getBytes(UTF_8);
    private static final byte[] UPPER_CASE = "0123456789ABCDEF".getBytes(UTF_8);

    private final Loci loci;
    private final byte[] packed;

    private AlleleProfile(Loci loci, byte[] packed) {
        this.loci = loci;
        this.packed = packed;
    }

    /** Takes a call for each column in turn. */
    public static final class Builder {
        private ByteBuffer bytes = ByteBuffer.allocate(32);

        /** The call is empty, or a number without leading zeros, or hexadecimal digits in lower case. */
        public void add(String call) {
            if (bytes.remaining() < 10 + call.length()) {
                bytes = ByteBuffer.allocate(2 * bytes.capacity() + call.length())
                        .put(bytes.flip());
            }
            long number = call.length() > LONGEST_PACKED_NUMBER || call.startsWith("0") ? -1 : 0;
            for (int i = 0; i < call.length() && number >= 0; i++) {
                number = call.charAt(i) <= '9' ? 10 * number + call.charAt(i) - '0' : -1;
            }
            long rest = number >= 0 ? 2 * number : 2L * call.length() + 1;
            for (; rest > 0x7F; rest >>>= 7) {
                bytes.put((byte) (rest | 0x80));
            }
            bytes.put((byte) rest);
            if (number < 0) {
                bytes.put(HexFormat.of().parseHex(call.length() % 2 == 0 ? call : call + "0"));
            }
        }

        public int bytes() {
            return bytes.position();
        }

        public AlleleProfile build(Loci loci) {
            return new AlleleProfile(loci, Arrays.copyOf(bytes.array(), bytes.position()));
        }
    }

    static Function<byte[], AlleleProfile> unpacker(byte[] header) {
        Loci loci = Loci.unpack(header);
        return packed -> new AlleleProfile(loci, packed);
    }

    @Override
    public byte[] pack() {
        return packed;
    }

    @Override
    public Loci header() {
        return loci;
    }

    @Override
    public int length() {
        return loci.size();
    }

    /** A line for each column, in the order of their titles, so that a profile is the same in every table. */
    @Override
    public byte[] symbols() {
        long[] codes = codes();
        var text = new ByteArrayOutputStream();
        byte[] call = new byte[mostDigits()];
        for (int column : loci.order) {
            text.writeBytes(loci.titles().get(column).getBytes(UTF_8));
            text.write('\t');
            text.write(call, 0, spell(codes[column], LOWER_CASE, call, 0));
            text.write('\n');
        }
        return text.toByteArray();
    }

    /** The hash of {@link #symbols}, without spelling out the titles for each isolate. */
    @Override
    public byte[] hash(Mac mac) {
        long[] codes = codes();
        byte[] chunk = new byte[CHUNK + loci.longestTitle + mostDigits()];
        int end = 0;
        for (int column : loci.order) {
            byte[] title = loci.hashedTitles[column];
            System.arraycopy(title, 0, chunk, end, title.length);
            end = spell(codes[column], UPPER_CASE, chunk, end + title.length);
            if (end > CHUNK) {
                mac.update(chunk, 0, end);
                end = 0;
            }
        }
        mac.update(chunk, 0, end);
        return mac.doFinal();
    }

    @Override
    public byte[] digest(Mac mac) {
        long[] codes = codes();
        long[] sorted = new long[codes.length];
        Arrays.setAll(sorted, i -> codes[loci.order[i]]);
        mac.update(loci.sortedTitles);
        return mac.doFinal(lines(sorted));
    }

    /** How many of its loci have no call. */
    public int missing() {
        long[] codes = codes();
        int missing = 0;
        for (int column = 0; column < codes.length; column++) {
            missing += codes[column] == 0 && loci.fits(column) ? 1 : 0;
        }
        return missing;
    }

    /** The panel of its table's loci. Empty if it has no call, and so does not show how alleles are written. */
    public Optional<LociPanel> loci() {
        long[] codes = codes();
        return kindOf(IntStream.range(0, codes.length)
                        .filter(loci::fits)
                        .mapToLong(column -> codes[column])
                        .toArray())
                .map(kind -> new LociPanel(kind, loci.names()));
    }

    public PanelRecord layOnto(LociPanel panel) {
        int[] columns = loci.columnsOn(panel);
        long[] codes = codes();
        long[] laid = new long[columns.length];
        int lacking = 0;
        int called = 0;
        for (int i = 0; i < columns.length; i++) {
            laid[i] = columns[i] < 0 ? 0 : codes[columns[i]];
            lacking += columns[i] < 0 ? 1 : 0;
            called += laid[i] == 0 ? 0 : 1;
        }
        if (2 * lacking > panel.size()) {
            return PanelRecord.unknown((byte) '\n', panel.size(), Misfit.OTHER_SCHEME);
        } else if (kindOf(laid).filter(kind -> !kind.equals(panel.calls())).isPresent()) {
            return PanelRecord.unknown((byte) '\n', panel.size(), Misfit.OTHER_ALLELES);
        }
        return new PanelRecord(() -> lines(laid), called, 0, lacking, null);
    }

    private byte[] lines(long[] codes) {
        byte[] text = new byte[mostDigits() + codes.length];
        int end = 0;
        for (long code : codes) {
            end = spell(code, LOWER_CASE, text, end);
            text[end++] = '\n';
        }
        return Arrays.copyOf(text, end);
    }

    /** Of all its calls together. */
    private int mostDigits() {
        return 3 * packed.length;
    }

    /** For each column, its allele's number, or 0. A hash is the complement of its offset, with its length in 16 more bits. */
    private long[] codes() {
        long[] codes = new long[loci.titles().size()];
        int at = 0;
        for (int column = 0; column < codes.length; column++) {
            long number = 0;
            int shift = 0;
            do {
                number |= (packed[at] & 0x7FL) << shift;
                shift += 7;
            } while (packed[at++] < 0);
            if ((number & 1) == 0) {
                codes[column] = number >> 1;
            } else {
                codes[column] = ~((long) at << 16 | number >> 1);
                at += (int) (number + 1) / 4;
            }
        }
        return codes;
    }

    /** Writes a call's digits from an index on, and returns the index after them. */
    private int spell(long code, byte[] digits, byte[] text, int from) {
        if (code < 0) {
            int start = (int) (~code >> 16);
            int length = (char) ~code;
            for (int i = 0; i < length; i++) {
                text[from + i] = digits[packed[start + i / 2] >> (i % 2 == 0 ? 4 : 0) & 0xF];
            }
            return from + length;
        }
        int end = from;
        for (long power = 1; power <= code; power *= 10) {
            end++;
        }
        long rest = code;
        for (int i = end - 1; i >= from; i--, rest /= 10) {
            text[i] = (byte) ('0' + rest % 10);
        }
        return end;
    }

    /** How most of the alleles are written. Empty if there is none. */
    private Optional<String> kindOf(long[] codes) {
        Map<Integer, Integer> hashesByDigits = new HashMap<>();
        int numbers = 0;
        int decimal = 0;
        for (long code : codes) {
            if (code >= 0) {
                numbers += code > 0 && code < ALLELES_END ? 1 : 0;
                decimal += code >= ALLELES_END ? 1 : 0;
            } else if (isDecimal(code)) {
                decimal++;
            } else {
                hashesByDigits.merge((int) (char) ~code, 1, Integer::sum);
            }
        }
        Map<String, Integer> kinds = new TreeMap<>();
        hashesByDigits.forEach((digits, count) -> kinds.put("hashes of " + digits + " digits", count));
        if (decimal > 0) {
            kinds.put("decimal hashes", decimal);
        }
        if (numbers > 0) {
            kinds.put(LociPanel.NUMBERS, numbers);
        }
        return kinds.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    private boolean isDecimal(long hash) {
        int start = (int) (~hash >> 16);
        int end = start + ((char) ~hash + 1) / 2;
        for (int at = start; at < end; at++) {
            if ((packed[at] & 0xF) > 9 || (packed[at] & 0xF0) > 0x90) {
                return false;
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return "AlleleProfile";
    }
}
