package org.blindstrand.formats.placing;

import java.util.Arrays;

/** Tells how a piece ends, and so how near its end a mismatch can be believed. */
final class Ends {
    /** This many bases are enough to find where a contig continues. */
    private static final int SEQUEL = 16;

    /** Within this many bases of a contig's end, the aligner may prefer mismatches to the penalty of a true gap. */
    static final int NEAR = 24;

    private static final int LONGEST_GAP = 64;

    enum Kind {
        /** The contig ends exactly where the reference's does, or crosses its origin. Nothing can have been lost there. */
        FLUSH(0),
        /** The contig ends, or a run of N begins. */
        OPEN(6),
        /** The contig goes on with something else. */
        BROKEN(12);

        /** The matches that must lie between such an end and a SNP. */
        final int clearance;

        Kind(int clearance) {
            this.clearance = clearance;
        }
    }

    private final ReferenceIndex index;
    private final byte[] reference;
    private final byte[] query;

    Ends(ReferenceIndex index, byte[] query) {
        this.index = index;
        this.query = query;
        reference = index.bases();
    }

    Kind kind(Piece piece, int step) {
        int base = piece.nextQuery(step);
        int site = piece.nextSite(step);
        int start = index.contigStart(site - step);
        int end = index.contigEnd(site - step);
        boolean contigEnds = base < 0 || base >= query.length;
        if ((site < start || site >= end)
                && (contigEnds || goesOnAt(base, step > 0 ? start : end - 1, step) || goesOnAt(base, site, step))) {
            return Kind.FLUSH;
        }
        return contigEnds || query[base] == Nucleotides.UNKNOWN || query[base - step] == Nucleotides.UNKNOWN
                ? Kind.OPEN
                : Kind.BROKEN;
    }

    /** Whether the bases from a mismatch up to the contig's end match a little way off, so that a gap explains them as well. */
    boolean mayBeGap(int base, int site, int step) {
        int length = 0;
        while (length <= NEAR && isKnown(base + step * length)) {
            length++;
        }
        int back = step > 0 ? 0 : length - 1;
        int last = Math.min(reference.length - length, site - back + LONGEST_GAP);
        for (int other = Math.max(0, site - back - LONGEST_GAP); length <= NEAR && other <= last; other++) {
            if (Arrays.equals(query, base - back, base - back + length, reference, other, other + length)) {
                return true;
            }
        }
        return false;
    }

    private boolean isKnown(int base) {
        return base >= 0 && base < query.length && query[base] != Nucleotides.UNKNOWN;
    }

    private boolean goesOnAt(int base, int site, int step) {
        int matches = 0;
        for (int i = 0; i < SEQUEL; i++) {
            int at = site + step * i;
            matches += isKnown(base + step * i)
                            && at >= 0
                            && at < reference.length
                            && query[base + step * i] == reference[at]
                    ? 1
                    : 0;
        }
        return matches >= SEQUEL - 2;
    }
}
