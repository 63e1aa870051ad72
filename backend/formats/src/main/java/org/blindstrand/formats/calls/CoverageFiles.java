package org.blindstrand.formats.calls;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.blindstrand.formats.ContigNames;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Lines;
import org.blindstrand.formats.Question;
import org.blindstrand.formats.panels.Panel;
import org.jspecify.annotations.Nullable;

/** Gathers what BED files and snippy's alignment say of where a VCF file had reads. */
final class CoverageFiles {
    private final Map<String, Integer> lengths = new TreeMap<>();
    private final Map<String, String> names = new HashMap<>();
    private @Nullable List<Interval> covered;
    private @Nullable List<Interval> missing;
    private long characters;

    /** @param lines null for an empty file */
    void readCovered(@Nullable Lines lines) throws IOException {
        covered = covered == null ? new ArrayList<>() : covered;
        readBed(lines, covered);
    }

    /** @param lines null for an empty file */
    void readMissing(@Nullable Lines lines) throws IOException {
        missing = missing == null ? new ArrayList<>() : missing;
        readBed(lines, missing);
    }

    /** snippy writes the reference, with a gap where it had no reads, and N, n or X where they were few, mixed or masked. */
    void readAlignment(Lines lines) throws IOException {
        missing = missing == null ? new ArrayList<>() : missing;
        String contig = "";
        int length = 0;
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (line.startsWith(">")) {
                contig = line.substring(1).strip().split("\\s", 2)[0];
                length = 0;
            }
            if (contig.isEmpty() || length > Integer.MAX_VALUE / 2) {
                throw lines.refusal("this is not snippy's alignment, which is a FASTA file of the reference");
            } else if (!line.startsWith(">")) {
                addUnknownRuns(line, contig, length, missing);
                length += line.length();
                lengths.put(contig, length);
                var _ = nameOf(contig);
            }
        }
    }

    private void addUnknownRuns(String line, String contig, int offset, List<Interval> to) {
        int start = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length() || isBase(line.charAt(i))) {
                if (start < i) {
                    add(new Interval(contig, offset + start, offset + i), to);
                }
                start = i + 1;
            }
        }
    }

    private static boolean isBase(char symbol) {
        // One test for A, C, G and T in either case, since a branch for each would be mispredicted at most bases.
        return symbol >> 6 == 1 && (1 << symbol & (1 << 'A' | 1 << 'C' | 1 << 'G' | 1 << 'T')) != 0;
    }

    private void readBed(@Nullable Lines lines, List<Interval> to) throws IOException {
        if (lines != null) {
            var bed = new BedReader(lines);
            for (Interval next = bed.next(); next != null; next = bed.next()) {
                lengths.putIfAbsent(next.contig(), 0);
                add(next, to);
            }
        }
    }

    private void add(Interval interval, List<Interval> to) {
        new Interval(nameOf(interval.contig()), interval.start(), interval.end()).addTo(to);
        if (to.size() > Panel.MAX_ENTRIES) {
            throw tooLarge();
        }
    }

    private String nameOf(String contig) {
        return names.computeIfAbsent(contig, _ -> {
            characters += contig.length() + 100;
            if (characters > Panel.MAX_BYTES) {
                throw tooLarge();
            }
            return ContigNames.name(contig);
        });
    }

    private static FormatException tooLarge() {
        return new FormatException.TooLarge("A sample's coverage has more than the limit of "
                + Question.number(Panel.MAX_ENTRIES) + " intervals, or too many contigs.");
    }

    ReadCoverage coverage() {
        return new ReadCoverage(
                covered == null ? null : Interval.merged(covered), missing == null ? null : Interval.merged(missing));
    }

    /** Of the contigs that the files speak of, as they spell them, with 0 where it is unknown. */
    Map<String, Integer> lengths() {
        return lengths;
    }
}
