package org.blindstrand.formats.calls;

import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.formats.Notices;
import org.blindstrand.formats.calls.Call.State;
import org.blindstrand.formats.calls.SampleFields.FormatKey;
import org.blindstrand.formats.calls.VcfGenotypes.Genotype;

/** Turns the rows of a VCF file into calls. */
final class VcfRows {
    /** Imputation servers use FILTER to say where a genotype came from. */
    private static final Set<String> PASSING = Set.of(".", "PASS", "GENOTYPED", "GENOTYPED_ONLY", "TYPED", "IMPUTED");

    private final VcfLine line;
    private final CohortBuilder.Part cohort;
    private final Notices notices;
    private final SampleFields fields;
    private final ReadSupport reads;
    private final VcfGenotypes genotypes;
    private final boolean hasSamples;
    private final boolean infoIsOwn;
    private final char[] codes;

    /** Of each sample's own reference block (LEN, since VCF 4.5), or 0. */
    private final int[] lengths;

    private boolean sawGenotypes;
    private boolean sawCall;

    VcfRows(VcfLine line, VcfHeader header, CohortBuilder.Part cohort, Notices notices) {
        this.line = line;
        this.cohort = cohort;
        this.notices = notices;
        fields = new SampleFields(line);
        reads = new ReadSupport(line, fields, header);
        genotypes = new VcfGenotypes(line, cohort);
        hasSamples = !header.samples().isEmpty();
        infoIsOwn = header.info() != VcfHeader.InfoScope.COHORT;
        codes = new char[Math.max(1, header.samples().size())];
        lengths = new int[codes.length];
    }

    boolean sawGenotypes() {
        return sawGenotypes || !hasSamples;
    }

    boolean sawCall() {
        return sawCall || !hasSamples;
    }

    void add(String text) throws IOException {
        line.split(text);
        String filter = line.cell(VcfLine.FILTER);
        if (filter.isEmpty()) {
            throw line.refusal("FILTER is empty; write PASS or a dot");
        }
        VariantRow row = line.row();
        if (hasSamples) {
            fields.readFormat();
        }
        boolean hasGenotypes = !hasSamples || fields.hasGenotypes();
        int missing = !hasSamples ? readListed(row) : hasGenotypes ? readSamples(row) : 0;
        if (filter.equalsIgnoreCase("RefCall") && hasSamples && hasGenotypes) {
            // DeepVariant and Clair3 mark so a candidate that they found to be the reference.
            for (int sample = 0; sample < codes.length; sample++) {
                codes[sample] = cohort.call(codes[sample]).hasAlternate() ? Call.NO_CALL : codes[sample];
            }
        } else if (!passes(filter)) {
            drop("Rows dropped, as they failed a filter");
        } else if (!hasGenotypes) {
            drop("Rows dropped, as they have no genotypes (GT)");
        } else if (missing > 0) {
            notices.count("Missing calls, which carry no variant", missing);
        }
        countIncomparable(row);
        if (hasSamples && hasGenotypes && fields.has(FormatKey.LEN)) {
            addOwnBlocks(row);
        }
        cohort.add(row, codes);
    }

    private static boolean passes(String filter) {
        return PASSING.contains(filter)
                || Stream.of(filter.toUpperCase(Locale.ROOT).split(";", 10)).allMatch(PASSING::contains);
    }

    private void drop(String notice) {
        notices.count(notice);
        Arrays.fill(codes, (char) Call.NO_CALL);
    }

    /** For a file without samples. No call is missing there. */
    private int readListed(VariantRow row) {
        List<Integer> listed = row.isBlock()
                ? List.of(0)
                : IntStream.range(1, row.alleles().size()).boxed().toList();
        var call = new Call(listed, State.CALLED);
        if (listed.size() > 1 || reads.rowHasNoReads()) {
            call = call.as(State.UNKNOWN);
        } else if (reads.isInFewReads(listed.getFirst(), row.alleles().size())) {
            call = call.as(State.FEW_READS);
        }
        codes[0] = cohort.code(call);
        return 0;
    }

    /** Returns how many calls are missing, wholly or in part. */
    private int readSamples(VariantRow row) {
        sawGenotypes = true;
        boolean hasNoReads = reads.rowHasNoReads();
        boolean isPlain = fields.hasOnlyGenotypes() && !hasNoReads && !infoIsOwn;
        int alleles = row.alleles().size();
        int missing = 0;
        for (int sample = 0; sample < codes.length; sample++) {
            int cell = VcfLine.FORMAT + 1 + sample;
            fields.readCell(cell);
            Genotype genotype = genotypes.read(fields.genotypeStart(), fields.genotypeEnd(), cell);
            if (genotype.highest() >= alleles) {
                throw line.invalidAlternates();
            }
            sawCall |= genotype.highest() >= 0;
            missing += genotype.isMissing() ? 1 : 0;
            codes[sample] = isPlain ? genotype.code() : judged(genotype, alleles, hasNoReads);
            String length = isPlain ? null : fields.get(FormatKey.LEN);
            lengths[sample] = length == null || genotype.call().hasAlternate() ? 0 : line.position(length, "LEN");
        }
        return missing;
    }

    private char judged(Genotype genotype, int alleles, boolean rowHasNoReads) {
        Call call = genotype.call();
        String filter = fields.get(FormatKey.FT);
        if (filter != null && !filter.equalsIgnoreCase("PASS")) {
            return cohort.code(call.as(State.FILTERED));
        } else if (rowHasNoReads || reads.hasNoReads()) {
            return cohort.code(call.as(State.UNKNOWN));
        } else if (call.isPure() && reads.isInFewReads(genotype.highest(), alleles)) {
            return cohort.code(call.as(State.FEW_READS));
        }
        return genotype.code();
    }

    /** Adds a row for each length. The row itself is then silent on those samples, and on any that an earlier block may cover. */
    private void addOwnBlocks(VariantRow row) throws IOException {
        char silent = cohort.code(Call.SILENT);
        char[] own = new char[codes.length];
        for (int length :
                IntStream.of(lengths).filter(some -> some > 0).distinct().toArray()) {
            for (int sample = 0; sample < own.length; sample++) {
                own[sample] = lengths[sample] == length ? codes[sample] : silent;
            }
            int end = (int) Math.min(row.position() + length - 1L, Integer.MAX_VALUE - 1);
            String first = row.reference().substring(0, 1);
            cohort.add(new VariantRow(row.contig(), row.position(), end, List.of(first, ".")), own);
        }
        for (int sample = 0; sample < own.length; sample++) {
            codes[sample] =
                    lengths[sample] > 0 || (codes[sample] == Call.NO_CALL && row.isBlock()) ? silent : codes[sample];
        }
    }

    private void countIncomparable(VariantRow row) {
        List<String> alleles = row.alleles();
        if (alleles.size() == 2
                && Variant.isPlain(alleles.get(1))
                && !alleles.get(1).equals(row.reference())) {
            return;
        }
        var carried = new BitSet();
        for (char code : codes) {
            if (code != 0) {
                cohort.call(code).alleles().forEach(carried::set);
            }
        }
        carried.stream()
                .filter(allele -> allele > 0)
                .forEach(allele -> new Variant(row.position(), row.reference(), alleles.get(allele))
                        .whyIncomparable()
                        .ifPresent(notices::count));
    }
}
