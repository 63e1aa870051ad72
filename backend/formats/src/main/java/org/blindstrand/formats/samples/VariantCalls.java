package org.blindstrand.formats.samples;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.crypto.Mac;
import org.blindstrand.formats.calls.CallColumn;
import org.blindstrand.formats.calls.CallRows;
import org.blindstrand.formats.calls.CarriedVariants;
import org.jspecify.annotations.Nullable;

/** One sample of a VCF file or of PLINK's files: its calls, with their coverage. It serves one thread. */
public final class VariantCalls implements Sample {
    private final Supplier<CallColumn> column;

    /** Its variants, if an earlier release stored them apart from its calls. */
    private final byte @Nullable [] storedLines;

    private @Nullable CarriedVariants variants;

    VariantCalls(Supplier<CallColumn> column, byte @Nullable [] storedLines) {
        this.column = column;
        this.storedLines = storedLines;
    }

    public static VariantCalls of(CallColumn column, CarriedVariants variants) {
        var calls = new VariantCalls(() -> column, null);
        calls.variants = variants;
        return calls;
    }

    /** Throws a FormatException if an earlier release kept only the sample's variants. */
    public CallColumn column() {
        return column.get();
    }

    @Override
    public int length() {
        return storedLines == null ? variants().size() : EarlierCalls.countPassed(storedLines);
    }

    /** The variants that it carries, one on each line. */
    @Override
    public byte[] symbols() {
        return storedLines == null ? variants().lines() : EarlierCalls.passed(storedLines);
    }

    @Override
    public byte[] hash(Mac mac) {
        return storedLines == null ? mac.doFinal(variants().xorOfHashes(mac)) : RecordHash.ofVariants(mac, storedLines);
    }

    /** Throws a FormatException if an earlier release kept only the sample's variants. */
    @Override
    public byte[] digest(Mac mac) {
        return column().digest(mac);
    }

    /** A file's only sample packs the rows with itself. */
    @Override
    public @Nullable Header header() {
        return column().rows().isShared() ? column().rows() : null;
    }

    @Override
    public byte[] pack() {
        var out = new ByteArrayOutputStream();
        if (header() == null) {
            out.writeBytes(column().rows().pack());
        }
        column().pack(out);
        return out.toByteArray();
    }

    static Function<byte[], VariantCalls> unpacker(byte[] header) {
        CallRows shared = header.length == 0 ? null : CallRows.unpack(ByteBuffer.wrap(header));
        return packed -> {
            var in = ByteBuffer.wrap(packed);
            CallColumn column = CallColumn.unpack(shared == null ? CallRows.unpack(in) : shared, in);
            return new VariantCalls(() -> column, null);
        };
    }

    private CarriedVariants variants() {
        if (variants == null) {
            variants = column().variants();
        }
        return variants;
    }

    @Override
    public String toString() {
        return "VariantCalls";
    }
}
