package org.blindstrand.formats.panels;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import org.blindstrand.formats.FormatException;
import org.jspecify.annotations.Nullable;

/** Turns genomes, and the samples of VCF files, into a base for each of a reference's. What is deleted, uncovered, ambiguous or masked is N. */
final class GenomeLayout {
    /** A longer reference takes only genomes that have been aligned to it. */
    private static final int LONGEST_ALIGNED = 250_000;

    /** With more than one difference in so many bases, a record was made on another reference. */
    private static final int FOREIGN = 5;

    private final ReferencePanel reference;
    private final BitSet masked;
    private final @Nullable Aligner aligner;

    public GenomeLayout(ReferencePanel reference, @Nullable MaskPanel mask) {
        this.reference = reference;
        masked = mask == null ? new BitSet() : mask.placesIn(reference, reference.size());
        aligner = reference.size() <= LONGEST_ALIGNED ? new Aligner(reference.bases()) : null;
    }

    /** The places at which two records can be compared. */
    public int comparable() {
        return finish(reference.bases().clone()).called();
    }

    /** A genome that does not align has no call, and so matches nothing. */
    public Laid lay(byte[] symbols) {
        if (aligner != null && symbols.length <= 2 * LONGEST_ALIGNED) {
            return finish(aligner.align(symbols).orElseGet(() -> Bases.unknown(reference.size())));
        } else if (aligner == null && symbols.length != reference.size()) {
            throw new FormatException(String.format(
                    Locale.ROOT,
                    "it has %,d symbols, and the reference %,d. A node aligns to references of up to %,d bases. Give this genome aligned to the reference, or as VCF.",
                    symbols.length,
                    reference.size(),
                    LONGEST_ALIGNED));
        }
        byte[] bases = aligner == null ? Bases.plain(symbols) : Bases.unknown(reference.size());
        boolean foreign = (long) FOREIGN * Bases.differences(bases, reference.bases()) > Bases.called(bases);
        return finish(foreign ? Bases.unknown(bases.length) : bases);
    }

    /** Gives each of the file's samples by its index. A site that the file lacks has the reference's base. */
    public IntFunction<Laid> lay(VcfCalls calls) {
        List<VcfCalls.Row> changes = new ArrayList<>();
        Set<String> contigs = new HashSet<>();
        int[] agreeing = new int[2];
        calls.forEach(row -> {
            contigs.add(row.contig());
            if (reference.hasOneContig() && contigs.size() > 1) {
                throw new FormatException(
                        "its file has rows on several contigs, and the reference has one. Keep that contig's rows alone.");
            }
            int start = startOf(row);
            boolean agrees = start >= 0
                    && row.alleles().getFirst().charAt(0) == reference.bases()[start];
            agreeing[agrees ? 1 : 0]++;
            if (start >= 0 && Arrays.mismatch(row.calls(), new byte[row.calls().length]) >= 0) {
                changes.add(row);
            }
        });
        if ((long) FOREIGN * agreeing[0] > agreeing[0] + agreeing[1]) {
            throw new FormatException("in " + agreeing[0] + " of its file's " + (agreeing[0] + agreeing[1])
                    + " rows, REF is not the reference's base at that place. The file was made on another reference.");
        }
        return sample -> {
            byte[] bases = reference.bases().clone();
            var unknown = new BitSet();
            changes.forEach(row -> apply(row, row.calls()[sample], bases, unknown));
            unknown.stream().forEach(place -> bases[place] = Bases.UNKNOWN);
            return finish(bases);
        };
    }

    /** It is -1 if the row lies outside the reference. */
    private int startOf(VcfCalls.Row row) {
        return reference
                .contig(row.contig())
                .filter(span -> row.position() >= 1 && row.end() <= span.length())
                .map(span -> span.start() + row.position() - 1)
                .orElse(-1);
    }

    private void apply(VcfCalls.Row row, byte call, byte[] bases, BitSet unknown) {
        int index = VcfCalls.Row.first(call);
        if (call == 0) {
            return;
        }
        int start = startOf(row);
        String own = row.alleles().getFirst();
        String other = index == VcfCalls.UNKNOWN || index != VcfCalls.Row.second(call)
                ? ""
                : row.alleles().get(index);
        if (!other.matches("[A-Z]+")) {
            unknown.set(start, start + row.end() - row.position() + 1);
        } else if (other.length() == own.length()) {
            System.arraycopy(Bases.plain(other.getBytes(US_ASCII)), 0, bases, start, other.length());
        } else {
            // What the two alleles share stays, and an insertion is dropped.
            int first = 0;
            int last = 0;
            int shorter = Math.min(own.length(), other.length());
            while (first < shorter && own.charAt(first) == other.charAt(first)) {
                first++;
            }
            while (first + last < shorter
                    && own.charAt(own.length() - 1 - last) == other.charAt(other.length() - 1 - last)) {
                last++;
            }
            unknown.set(start + first, start + own.length() - last);
        }
    }

    private Laid finish(byte[] bases) {
        masked.stream().forEach(place -> bases[place] = Bases.UNKNOWN);
        return new Laid(bases, Bases.called(bases), Bases.differences(bases, reference.bases()), 0);
    }
}
