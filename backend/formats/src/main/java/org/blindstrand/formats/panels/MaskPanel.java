package org.blindstrand.formats.panels;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import org.blindstrand.formats.ContigNames;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Sites;
import org.blindstrand.formats.calls.Interval;
import org.blindstrand.formats.placing.Nucleotides;
import org.jspecify.annotations.Nullable;

/** Positions that are not compared. */
public final class MaskPanel implements Panel {
    private final List<Interval> intervals;

    /** Their contigs are spelt by {@link ContigNames#inPanel}. */
    public MaskPanel(List<Interval> given) {
        intervals = Interval.merged(given);
    }

    @Override
    public Kind kind() {
        return Kind.MASK;
    }

    @Override
    public int size() {
        return Math.clamp(
                intervals.stream()
                        .mapToLong(interval -> interval.end() - interval.start())
                        .sum(),
                0,
                Integer.MAX_VALUE);
    }

    @Override
    public String content() {
        return intervals.stream()
                .map(interval -> interval.contig() + "\t" + interval.start() + "\t" + interval.end() + "\n")
                .collect(Collectors.joining());
    }

    /** Overwrites the masked places of an aligned record. */
    public byte[] appliedTo(byte[] aligned) {
        placesIn(null, aligned.length).stream().forEach(place -> aligned[place] = Nucleotides.UNKNOWN);
        return aligned;
    }

    public Sites sitesOf(int alignedLength) {
        return new Sites(
                alignedLength, alignedLength - placesIn(null, alignedLength).cardinality());
    }

    /** Its places among the reference's bases. Without a reference, they are places in aligned records of that length. */
    BitSet placesIn(@Nullable ReferencePanel reference, int length) {
        if ((reference == null || reference.hasOneContig())
                && !intervals.getFirst().contig().equals(intervals.getLast().contig())) {
            throw new FormatException(
                    "The mask names several contigs, and the reference has one. Keep that contig's lines alone.");
        }
        var places = new BitSet(length);
        for (Interval interval : intervals) {
            ReferencePanel.Span span = reference == null
                    ? new ReferencePanel.Span(0, length)
                    : reference
                            .contig(ContigNames.name(interval.contig()))
                            .orElseThrow(() -> new FormatException(
                                    "The mask names the contig " + interval.contig() + ", which the reference lacks."));
            if (interval.end() > span.length()) {
                throw new FormatException("The mask reaches position " + interval.end() + ", but the sequence ends at "
                        + span.length() + ". It was made for another reference.");
            }
            places.set(span.start() + interval.start(), span.start() + interval.end());
        }
        return places;
    }
}
