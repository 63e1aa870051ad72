package org.blindstrand.formats.panels;

import org.blindstrand.formats.calls.VariantRow;

/** Counts the sites that a VCF file's rows and blocks speak of. It looks at no panel, so a panel cannot ask about single sites. */
final class SpokenSites {
    private String contig = "";
    private int position;
    private int end;
    private int furthest;
    private long count;

    /** Rows that overlap count once if they are in order. */
    void add(VariantRow row) {
        if (!row.contig().equals(contig) || row.position() < position) {
            contig = row.contig();
            end = 0;
        }
        position = row.position();
        count += Math.max(0, row.lastCovered() - Math.max(end, position - 1));
        end = Math.max(end, row.lastCovered());
        furthest = Math.max(furthest, end);
    }

    /** The file's own reach counts if it is further. A short reference could otherwise ask how many variants the file has. */
    boolean areHalfOf(int referenceSize) {
        return 2 * count >= Math.max(referenceSize, furthest);
    }
}
