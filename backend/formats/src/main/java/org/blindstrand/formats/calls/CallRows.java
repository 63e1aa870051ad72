package org.blindstrand.formats.calls;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import org.blindstrand.formats.samples.Header;
import org.blindstrand.formats.samples.Varints;
import org.jspecify.annotations.Nullable;

/** What the samples of one file of calls share: its rows and their coverage. It serves one thread. */
public final class CallRows implements Header {
    /** Its name as the file spells it, and its length, or 0 if the file does not say. */
    public record Contig(String given, int length) {}

    private final boolean isShared;
    private final List<Contig> contigs;
    private final List<Call> calls;
    private final ReadCoverage coverage;
    private final BitSet carried;
    private final byte[] rows;
    private final int[] starts;
    private @Nullable VariantLines variants;
    private @Nullable SortedRows sorted;

    /**
     * @param calls each distinct call, beginning with {@link Call#COMMON}
     * @param carried the rows in which some sample has an alternate allele
     * @param rows as {@link #write} gave them
     */
    CallRows(
            boolean isShared,
            List<Contig> contigs,
            List<Call> calls,
            ReadCoverage coverage,
            BitSet carried,
            int count,
            byte[] rows) {
        this.isShared = isShared;
        this.contigs = contigs;
        this.calls = calls;
        this.coverage = coverage;
        this.carried = carried;
        this.rows = rows;
        starts = new int[count + 1];
        var in = ByteBuffer.wrap(rows);
        for (int i = 1; i <= count; i++) {
            skip(in);
            starts[i] = in.position();
        }
    }

    static void write(ByteArrayOutputStream out, int contig, VariantRow row) {
        Varints.write(out, contig);
        Varints.write(out, row.position());
        Varints.write(out, row.end() - row.position());
        Packing.writeList(out, row.alleles(), allele -> Packing.writeText(out, allele));
    }

    private VariantRow read(ByteBuffer in) {
        String contig = contigs.get(Varints.read(in)).given();
        int position = Varints.read(in);
        return new VariantRow(
                contig, position, position + Varints.read(in), Packing.readList(in, () -> Packing.readText(in)));
    }

    private static void skip(ByteBuffer in) {
        for (int numbers = 0; numbers < 3; numbers++) {
            var _ = Varints.read(in);
        }
        for (int alleles = Varints.read(in); alleles > 0; alleles--) {
            int length = Varints.read(in);
            in.position(in.position() + length);
        }
    }

    /** A row as {@link #write} gave it. */
    ByteBuffer written(int index) {
        return ByteBuffer.wrap(rows, starts[index], starts[index + 1] - starts[index]);
    }

    /** Whether the file has several samples. */
    public boolean isShared() {
        return isShared;
    }

    public int size() {
        return starts.length - 1;
    }

    public VariantRow row(int index) {
        return read(written(index));
    }

    /** Those that have a row or an interval of coverage. */
    public List<Contig> contigs() {
        return contigs;
    }

    public ReadCoverage coverage() {
        return coverage;
    }

    /** Whether some rows are about only some of the samples. */
    public boolean hasSilentCalls() {
        return calls.contains(Call.SILENT);
    }

    Call call(int code) {
        return calls.get(code);
    }

    VariantLines variants() {
        if (variants == null) {
            variants = new VariantLines(this, carried);
        }
        return variants;
    }

    SortedRows sorted() {
        if (sorted == null) {
            sorted = SortedRows.of(this);
        }
        return sorted;
    }

    @SuppressWarnings("EnumOrdinal") // Stored datasets depend on the enums' order, as they say.
    static void write(ByteArrayOutputStream out, Call call) {
        Packing.writeList(out, call.alleles(), allele -> Varints.write(out, allele));
        out.write(call.state().ordinal());
    }

    @Override
    public byte[] pack() {
        var out = new ByteArrayOutputStream(rows.length + 1024);
        out.write(isShared ? 1 : 0);
        Packing.writeList(out, contigs, contig -> {
            Packing.writeText(out, contig.given());
            Varints.write(out, contig.length());
        });
        Packing.writeList(out, calls, call -> write(out, call));
        coverage.pack(out);
        Packing.writeBytes(out, carried.toByteArray());
        Varints.write(out, size());
        Packing.writeBytes(out, rows);
        return out.toByteArray();
    }

    @SuppressWarnings("EnumOrdinal") // Stored datasets depend on the enums' order, as they say.
    public static CallRows unpack(ByteBuffer in) {
        return new CallRows(
                in.get() == 1,
                Packing.readList(in, () -> new Contig(Packing.readText(in), Varints.read(in))),
                Packing.readList(
                        in,
                        () -> new Call(Packing.readList(in, () -> Varints.read(in)), Call.State.values()[in.get()])),
                ReadCoverage.unpack(in),
                BitSet.valueOf(Packing.readBytes(in)),
                Varints.read(in),
                Packing.readBytes(in));
    }

    @Override
    public String toString() {
        return "CallRows";
    }
}
