package org.blindstrand.formats.placing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Bases of one strand of a contig, from {@code query} on, that lie without a gap on the sites from {@code site} on. */
record UngappedBlock(int query, int site, int length) {
    int queryEnd() {
        return query + length;
    }

    int siteEnd() {
        return site + length;
    }

    int diagonal() {
        return site - query;
    }

    UngappedBlock without(int atStart, int atEnd) {
        return new UngappedBlock(query + atStart, site + atStart, length - atStart - atEnd);
    }

    /** What is left without some of its bases, which are counted from its first. */
    List<UngappedBlock> except(BitSet dropped) {
        List<UngappedBlock> rest = new ArrayList<>();
        int from = dropped.nextClearBit(0);
        while (from < length) {
            int next = dropped.nextSetBit(from);
            int to = next < 0 ? length : next;
            rest.add(without(from, length - to));
            from = dropped.nextClearBit(to);
        }
        return rest;
    }

    /** How far a later block reaches back into this one, in the contig or in the reference. */
    int overlap(UngappedBlock later) {
        return Math.max(0, Math.max(queryEnd() - later.query, siteEnd() - later.site));
    }
}
