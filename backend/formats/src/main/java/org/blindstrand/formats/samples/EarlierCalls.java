package org.blindstrand.formats.samples;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.calls.Call;
import org.blindstrand.formats.calls.CallColumn;
import org.blindstrand.formats.calls.CallsBuilder;
import org.blindstrand.formats.calls.ReadCoverage;
import org.blindstrand.formats.calls.VariantRow;

/**
 * Opens the samples of one VCF file as releases 1 and 2 stored them. Each has its variants as lines, of which those after an empty
 * line failed the sample's filter. Release 2 also kept the file's rows, with a byte for each call.
 */
public final class EarlierCalls {
    private static final int UNKNOWN = 15;

    private final int samples;
    private final byte[] packed;
    private final List<CallColumn> columns = new ArrayList<>();

    /** Takes the calls of all the file's samples. */
    public EarlierCalls(int samples, byte[] packed) {
        this.samples = samples;
        this.packed = packed;
    }

    /** The sample with this index in the file, given its variants as lines. */
    public VariantCalls sample(int index, byte[] lines) {
        return new VariantCalls(() -> columns().get(index), lines);
    }

    /** A sample whose file's calls were not kept. */
    public static VariantCalls withoutGenotypes(byte[] lines) {
        return new VariantCalls(
                () -> {
                    throw new FormatException("it was stored without its genotypes. Upload its file again.");
                },
                lines);
    }

    /** The file's calls, with all those of these samples missing. */
    public byte[] without(BitSet erased) {
        var rewritten = new ByteArrayOutputStream();
        try (DataInputStream in = unzipped();
                var out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(rewritten)))) {
            for (int alleles = in.read(); alleles > 0; alleles = in.read()) {
                out.write(alleles);
                out.writeUTF(in.readUTF());
                out.write(in.readNBytes(2 * Integer.BYTES));
                for (int allele = 0; allele < alleles; allele++) {
                    int length = in.readInt();
                    out.writeInt(length);
                    out.write(in.readNBytes(length));
                }
                byte[] calls = in.readNBytes(samples);
                erased.stream().forEach(sample -> calls[sample] = (byte) (UNKNOWN << 4 | UNKNOWN));
                out.write(calls);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return rewritten.toByteArray();
    }

    private DataInputStream unzipped() throws IOException {
        return new DataInputStream(new BufferedInputStream(new GZIPInputStream(new ByteArrayInputStream(packed))));
    }

    static byte[] passed(byte[] lines) {
        int end = 0;
        while (end < lines.length && (lines[end] != '\n' || (end > 0 && lines[end - 1] != '\n'))) {
            end++;
        }
        return Arrays.copyOf(lines, end);
    }

    static int countPassed(byte[] lines) {
        byte[] passed = passed(lines);
        return (int)
                IntStream.range(0, passed.length).filter(i -> passed[i] == '\n').count();
    }

    private List<CallColumn> columns() {
        if (!columns.isEmpty()) {
            return columns;
        }
        try (DataInputStream in = unzipped();
                var builder = new CallsBuilder(samples, null)) {
            char[] codeOfByte = new char[256];
            for (int call = 0; call < codeOfByte.length; call++) {
                codeOfByte[call] = builder.code(call(call >> 4, call & UNKNOWN));
            }
            char[] codes = new char[samples];
            for (int alleles = in.read(); alleles > 0; alleles = in.read()) {
                VariantRow row = row(in, alleles);
                byte[] calls = in.readNBytes(samples);
                for (int sample = 0; sample < samples; sample++) {
                    codes[sample] = codeOfByte[Byte.toUnsignedInt(calls[sample])];
                }
                builder.add(row, codes);
            }
            builder.finish(ReadCoverage.UNSTATED, columns::add);
            return columns;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Call call(int first, int second) {
        return first > second || second == UNKNOWN
                ? Call.MISSING
                : new Call(first == second ? List.of(first) : List.of(first, second), Call.State.CALLED);
    }

    /** Release 2 kept the END of any row. */
    private static VariantRow row(DataInputStream in, int count) throws IOException {
        String contig = in.readUTF();
        int position = in.readInt();
        int end = in.readInt();
        List<String> alleles = new ArrayList<>();
        while (alleles.size() < count) {
            alleles.add(new String(in.readNBytes(in.readInt()), ISO_8859_1));
        }
        var row = new VariantRow(contig, position, end, alleles);
        return alleles.stream().anyMatch(VariantRow::isDeletion)
                ? row
                : new VariantRow(contig, position, row.lastCovered(), alleles);
    }
}
