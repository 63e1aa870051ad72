package org.blindstrand.formats.panels;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.blindstrand.formats.ContigNames;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.calls.Call;
import org.blindstrand.formats.calls.CallColumn;
import org.blindstrand.formats.calls.CallRows;
import org.blindstrand.formats.calls.Interval;
import org.blindstrand.formats.calls.ReadCoverage;
import org.blindstrand.formats.calls.VariantRow;
import org.blindstrand.formats.panels.ReferencePanel.Span;
import org.blindstrand.formats.placing.Nucleotides;
import org.jspecify.annotations.Nullable;

/**
 * Lays the samples of one file of calls on a reference. If the file speaks of half the reference, a site that it lacks is unknown.
 * Otherwise its coverage must be stated, or its owner must have said that such a site has the reference's base.
 */
final class GenomeLayout {
    /** If REF is not the reference's base in more than one of so many rows, the file was made on another reference. */
    private static final int FOREIGN = 100;

    private final MaskedReference masked;
    private final ReferencePanel reference;
    private final CallRows rows;
    private final boolean speaksOfHalf;

    /** The contigs' places, by the file's spelling and by their canonical name. */
    private final Map<String, Span> spans = new HashMap<>();

    /** For all the file's samples. Like all runs here, they count among all the reference's bases, and name no contig. */
    private final List<Interval> unknown = new ArrayList<>();

    private @Nullable Misfit misfit;

    GenomeLayout(MaskedReference masked, CallRows rows, boolean absentIsReference) {
        this.masked = masked;
        this.rows = rows;
        reference = masked.panel();
        findContigs();
        var spoken = new SpokenSites();
        int foreign = 0;
        for (int index = 0; index < rows.size(); index++) {
            VariantRow row = rows.row(index);
            spoken.add(row);
            if (misfit == null && !agrees(row)) {
                foreign++;
                unknown.add(run(row, row.lastCovered()));
            }
        }
        speaksOfHalf = spoken.areHalfOf(reference.size());
        if (!speaksOfHalf && !absentIsReference && !rows.coverage().isStated()) {
            throw new FormatException.CoverageUnknown("its file speaks of less than half of the reference");
        } else if ((long) FOREIGN * foreign > rows.size()) {
            misfit = Misfit.OTHER_REFERENCE;
        }
        if (misfit == null) {
            addCoverage(rows.coverage());
            unknown.addAll(speaksOfHalf ? absent(_ -> true) : List.of());
        }
    }

    private void findContigs() {
        var names = new HashSet<String>();
        for (CallRows.Contig contig : rows.contigs()) {
            String name = ContigNames.name(contig.given());
            Span span = reference.contig(name).orElse(null);
            names.add(name);
            if (span == null || (reference.hasOneContig() && names.size() > 1)) {
                misfit = Misfit.OTHER_CONTIGS;
                return;
            } else if (contig.length() > 0 && contig.length() != span.length()) {
                misfit = Misfit.OTHER_REFERENCE;
            }
            spans.put(contig.given(), span);
            spans.put(name, span);
        }
    }

    /** A position of 0, or one past the end, stands for a telomere. An unknown base agrees with any. */
    private boolean agrees(VariantRow row) {
        Span span = spanOf(row.contig());
        if (row.position() < 1 || row.position() > span.length()) {
            return row.position() <= span.length() + 1 && row.reference().equals("N");
        }
        byte own = (byte) row.reference().charAt(0);
        byte base = reference.bases()[span.start() + row.position() - 1];
        return row.lastCovered() <= span.length()
                && (own == base || Nucleotides.code(own) < 0 || Nucleotides.code(base) < 0);
    }

    private void addCoverage(ReadCoverage coverage) {
        if (coverage.missing() != null) {
            unknown.addAll(runs(coverage.missing()));
        }
        if (coverage.covered() != null) {
            unknown.addAll(allBut(runs(coverage.covered())));
        }
    }

    private List<Interval> runs(List<Interval> intervals) {
        List<Interval> runs = new ArrayList<>();
        for (Interval interval : intervals) {
            Span span = spanOf(interval.contig());
            misfit = interval.end() > span.length() ? Misfit.OTHER_REFERENCE : misfit;
            runs.add(run(span, interval.start(), interval.end()));
        }
        return runs;
    }

    /** The sites that none of these rows covers. */
    private List<Interval> absent(IntPredicate counts) {
        List<Interval> present = new ArrayList<>();
        IntStream.range(0, rows.size())
                .filter(counts)
                .mapToObj(rows::row)
                .forEach(row -> run(row, row.lastCovered()).addTo(present));
        return allBut(present);
    }

    private List<Interval> allBut(List<Interval> runs) {
        List<Interval> gaps = new ArrayList<>();
        int start = 0;
        for (Interval run : Interval.merged(runs)) {
            gaps.add(new Interval("", start, run.start()));
            start = run.end();
        }
        gaps.add(new Interval("", start, reference.size()));
        return gaps;
    }

    PanelRecord lay(CallColumn column) {
        if (misfit != null) {
            return masked.unknown(misfit);
        }
        MaskedReference.Builder genome = masked.genome();
        unknown.forEach(run -> genome.unknown(run.start(), run.end()));
        if (speaksOfHalf && rows.hasSilentCalls()) {
            absent(row -> !column.call(row).equals(Call.SILENT)).forEach(run -> genome.unknown(run.start(), run.end()));
        }
        IntStream.Builder snps = IntStream.builder();
        List<Interval> doubtful = new ArrayList<>();
        column.forEachOther(index -> {
            VariantRow row = rows.row(index);
            Call call = column.call(index);
            String allele = call.isPure() ? row.alleles().get(call.alleles().getFirst()) : "";
            Interval run = run(row, row.end());
            if (VariantRow.isDeletion(allele)) {
                genome.unknown(run.start() + 1, run.end());
            } else if (isSpelt(allele)
                    && run.end() - run.start() >= row.reference().length()) {
                apply(row.reference(), allele, run.start(), genome, snps);
            } else if (call.state() != Call.State.SILENT) {
                run.addTo(doubtful);
            }
        });
        addAround(snps.build().sorted().toArray(), Interval.merged(doubtful), genome);
        return genome.finish();
    }

    private static boolean isSpelt(String allele) {
        for (int i = 0; i < allele.length(); i++) {
            if (allele.charAt(i) < 'A' || allele.charAt(i) > 'Z') {
                return false;
            }
        }
        return !allele.isEmpty();
    }

    /** An insertion is dropped, and what is deleted is unknown. */
    private static void apply(
            String own, String other, int start, MaskedReference.Builder genome, IntStream.Builder snps) {
        AlleleChange change = AlleleChange.of(own, other);
        genome.unknown(start + change.first(), start + own.length() - change.last());
        for (int i = 0; i < own.length(); i++) {
            int there =
                    i < change.first() ? i : i >= own.length() - change.last() ? i + other.length() - own.length() : -1;
            if (there >= 0 && other.charAt(there) != own.charAt(i)) {
                genome.set(start + i, (byte) other.charAt(there));
                snps.add(start + i);
            }
        }
    }

    /** A SNP that one row calls stands, even where another row is missing, mixed or filtered. */
    private static void addAround(int[] snps, List<Interval> doubtful, MaskedReference.Builder genome) {
        for (Interval run : doubtful) {
            int found = Arrays.binarySearch(snps, run.start());
            int start = run.start();
            for (int i = found < 0 ? -found - 1 : found; i < snps.length && snps[i] < run.end(); i++) {
                genome.unknown(start, snps[i]);
                start = snps[i] + 1;
            }
            genome.unknown(start, run.end());
        }
    }

    private Span spanOf(String contig) {
        return Objects.requireNonNull(spans.get(contig));
    }

    private Interval run(VariantRow row, int last) {
        return run(spanOf(row.contig()), row.position() - 1, last);
    }

    private static Interval run(Span span, int start, int end) {
        return new Interval(
                "",
                span.start() + Math.clamp(start, 0, span.length()),
                span.start() + Math.clamp(end, 0, span.length()));
    }
}
