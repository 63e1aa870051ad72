package org.blindstrand.formats.placing;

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

    /** How far a later block reaches back into this one, in the contig or in the reference. */
    int overlap(UngappedBlock later) {
        return Math.max(0, Math.max(queryEnd() - later.query, siteEnd() - later.site));
    }
}
