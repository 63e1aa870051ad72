package org.blindstrand.formats.calls;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.blindstrand.formats.FormatException;
import org.jspecify.annotations.Nullable;

/** Gathers rows of calls from any source, and gives each sample's column. Neighbouring blocks with the same calls become one. */
public final class CallsBuilder implements Closeable {
    /** A block keeps this many of its bases. They tell which of a site's two alleles a reference call means. */
    private static final int SPELT_BASES = 32;

    private static final int BYTES_PER_CONTIG = 200;

    private final int samples;
    private final CallMatrix matrix;
    private final Map<String, Integer> contigs = new LinkedHashMap<>();
    private final Map<String, Integer> lengths = new HashMap<>();
    private final List<Call> calls = new ArrayList<>(Call.COMMON);
    private final Map<Call, Integer> codes = new HashMap<>();
    private final ByteArrayOutputStream rows = new ByteArrayOutputStream();
    private final BitSet carried = new BitSet();
    private int count;
    private long contigBytes;
    private long variantBytes;

    private @Nullable VariantRow openBlock;
    private char[] openCodes = {};

    /** Takes a folder for what does not fit in memory, or null if all fits. */
    public CallsBuilder(int samples, @Nullable Path scratch) {
        this(samples, scratch, CallMatrix.MEMORY);
    }

    CallsBuilder(int samples, @Nullable Path scratch, int memory) {
        this.samples = samples;
        matrix = new CallMatrix(samples, scratch, memory);
        Call.COMMON.forEach(call -> codes.put(call, codes.size()));
    }

    /** What stands for the call in {@link #add}. */
    public char code(Call call) {
        int code = codes.computeIfAbsent(call, _ -> {
            calls.add(call);
            return calls.size() - 1;
        });
        if (code > Character.MAX_VALUE) {
            throw new FormatException.TooLarge("The file has more than the limit of 65,536 different genotypes.");
        }
        return (char) code;
    }

    Call call(char code) {
        return calls.get(code);
    }

    /** Takes a code for each sample, and does not keep the array. */
    public void add(VariantRow row, char[] rowCodes) throws IOException {
        VariantRow open = openBlock;
        boolean isBlock = row.isBlock();
        if (open != null && isBlock && follows(open, row) && Arrays.equals(openCodes, rowCodes)) {
            boolean spellsMore = open.reference().length() < SPELT_BASES
                    && open.position() + open.reference().length() == row.position();
            List<String> alleles = spellsMore ? List.of(open.reference() + row.reference(), ".") : open.alleles();
            openBlock = new VariantRow(open.contig(), open.position(), row.end(), alleles);
            return;
        }
        closeBlock();
        boolean isCarried = anyHasAlternate(rowCodes);
        if (isBlock && !isCarried) {
            openBlock = new VariantRow(row.contig(), row.position(), row.end(), List.of(row.reference(), "."));
            openCodes = rowCodes.clone();
        } else {
            write(row, rowCodes, isCarried);
        }
    }

    /** Notes a contig that has no row but is spoken of. */
    void addContig(String contig) {
        contigs.computeIfAbsent(contig, _ -> {
            contigBytes += BYTES_PER_CONTIG + contig.length();
            return contigs.size();
        });
    }

    void addLengths(Map<String, Integer> declared) {
        lengths.putAll(declared);
    }

    /** The larger of what its rows take, and of what its variants take as lines. */
    long sharedBytes() {
        return Math.max(rows.size() + contigBytes, variantBytes);
    }

    long callBytes() {
        return matrix.bytes();
    }

    /** Gives the samples in their order. */
    public void finish(ReadCoverage coverage, Consumer<CallColumn> use) throws IOException {
        closeBlock();
        List<CallRows.Contig> used = contigs.keySet().stream()
                .map(contig -> new CallRows.Contig(contig, lengths.getOrDefault(contig, 0)))
                .toList();
        matrix.forEachColumn(new CallRows(samples > 1, used, calls, coverage, carried, count, rows.toByteArray()), use);
    }

    private static boolean follows(VariantRow first, VariantRow second) {
        return first.end() + 1 == second.position() && first.contig().equals(second.contig());
    }

    private boolean anyHasAlternate(char[] rowCodes) {
        for (char code : rowCodes) {
            if (code != 0 && calls.get(code).hasAlternate()) {
                return true;
            }
        }
        return false;
    }

    private void closeBlock() throws IOException {
        if (openBlock != null) {
            write(openBlock, openCodes, false);
            openBlock = null;
        }
    }

    private void write(VariantRow row, char[] rowCodes, boolean isCarried) throws IOException {
        addContig(row.contig());
        CallRows.write(rows, contigs.getOrDefault(row.contig(), 0), row);
        matrix.add(rowCodes);
        carried.set(count++, isCarried);
        for (int i = 1; isCarried && i < row.alleles().size(); i++) {
            String allele = row.alleles().get(i);
            variantBytes += VariantRow.isNoAllele(allele)
                    ? 0
                    : row.contig().length() + row.reference().length() + allele.length() + 10L;
        }
    }

    @Override
    public void close() throws IOException {
        matrix.close();
    }
}
