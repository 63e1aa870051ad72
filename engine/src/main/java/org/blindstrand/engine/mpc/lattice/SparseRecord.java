package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.Masks.less;
import static org.blindstrand.engine.mpc.lattice.Masks.select;

import java.util.Arrays;

/**
 * A genome as a row of <em>marks</em> along a public reference: one for each other base, and one at each end of a run of unknown sites.
 * Blank marks fill the row up to a public bound, so that neither its heap nor the steps through it follow the genome. A mark holds its
 * kind and its distance from the one before.
 */
public final class SparseRecord {
    /** A mark of a lower kind is xored with the reference's base, so 0 is blank. */
    static final int RUN_START = 4;

    static final int RUN_END = 5;

    /** Its place among the symbols, after the bases. */
    static final int UNKNOWN = 4;

    private static final int KIND_BITS = 3;
    private static final int LONGEST_GAP = Character.MAX_VALUE >> KIND_BITS;

    /**
     * What all the records of a comparison share.
     *
     * @param bases from 0 to 3, for each site
     * @param symbols the codes of the four bases, and then that of an unknown site
     */
    @SuppressWarnings("ArrayRecordComponent") // Records share one by identity.
    public record Reference(byte[] bases, byte[] symbols) {}

    /** What the record was made of. */
    @SuppressWarnings("ArrayRecordComponent") // Equality is never asked for.
    public record Differences(int[] sites, byte[] bases, int[] runs) {}

    final Reference reference;
    final char[] marks;

    /**
     * Its time follows the genome, so the caller must hide that.
     *
     * @param sites where the record has another base, in ascending order
     * @param bases from 0 to 3, for each of the sites
     * @param runs in ascending order, the start of each run of unknown sites and then the site after its end. None holds one of the sites.
     * @param bound on the sites and the runs' ends together
     */
    public SparseRecord(Reference reference, int[] sites, byte[] bases, int[] runs, int bound) {
        int length = reference.bases.length;
        Summands.require(sites.length == bases.length && runs.length % 2 == 0, "lacks a base or the end of a run");
        Summands.require(sites.length + runs.length <= bound, "has more differences than the terms allow");
        this.reference = reference;
        marks = new char[size(length, bound)];
        // Blanks lie evenly along the genome, which bridges long gaps and keeps records in step for the cache.
        int blanks = marks.length - sites.length - runs.length;
        long stride = ((long) length << Integer.SIZE) / blanks;
        long nextBlank = stride;
        for (int i = 0, site = 0, edge = 0, reached = 0; i < marks.length; i++) {
            int nextSite = site < sites.length ? sites[site] : Integer.MAX_VALUE;
            int nextEdge = edge < runs.length ? runs[edge] : Integer.MAX_VALUE;
            int at = Math.min(nextSite, nextEdge);
            int kind = 0;
            if (i - site - edge < blanks && nextBlank >> Integer.SIZE < at) {
                at = (int) (nextBlank >> Integer.SIZE);
                nextBlank += stride;
            } else if (nextEdge == at) {
                Summands.require(at <= length && at > (edge == 0 ? -1 : runs[edge - 1]), "has runs out of order");
                kind = RUN_START + edge++ % 2;
            } else {
                boolean isNext = edge % 2 == 0 && at < length && at > (site == 0 ? -1 : sites[site - 1]);
                Summands.require(isNext && bases[site] >> 2 == 0, "has a site out of order, or no base there");
                kind = bases[site++] ^ reference.bases[at];
            }
            marks[i] = (char) ((at - reached) << KIND_BITS | kind);
            reached = at;
        }
    }

    /** The marks of each record. No genome needs more than two for a site. */
    static int size(int length, int bound) {
        return Math.toIntExact(Math.min(bound, 2L * length) + length / (LONGEST_GAP - 1) + 1);
    }

    public static long heap(int length, int bound) {
        return (long) Character.BYTES * size(length, bound);
    }

    static int gap(char mark) {
        return mark >> KIND_BITS;
    }

    static int kind(char mark) {
        return mark & ((1 << KIND_BITS) - 1);
    }

    /** A code for each site. It takes the same steps for every genome. */
    public byte[] dense() {
        int length = reference.bases.length;
        // Run ends and starts toggle the bit above those of the base.
        byte[] changes = new byte[length + 1];
        for (int i = 0, site = 0; i < marks.length; i++) {
            site += gap(marks[i]);
            changes[site] ^= (byte) select(less(kind(marks[i]), RUN_START), kind(marks[i]), RUN_START);
        }
        byte[] codes = new byte[length];
        for (int site = 0, inRun = 0; site < length; site++) {
            inRun ^= -(changes[site] / RUN_START);
            int base = (reference.bases[site] ^ changes[site]) & (RUN_START - 1);
            codes[site] = reference.symbols[select(inRun, UNKNOWN, base)];
        }
        return codes;
    }

    /** Its time follows the genome, so no run may call it. */
    public Differences differences() {
        int[] sites = new int[marks.length];
        byte[] bases = new byte[marks.length];
        int[] runs = new int[marks.length];
        int found = 0;
        int edges = 0;
        int site = 0;
        for (char mark : marks) {
            site += gap(mark);
            if (kind(mark) >= RUN_START) {
                runs[edges++] = site;
            } else if (kind(mark) > 0) {
                sites[found] = site;
                bases[found++] = (byte) (reference.bases[site] ^ kind(mark));
            }
        }
        return new Differences(Arrays.copyOf(sites, found), Arrays.copyOf(bases, found), Arrays.copyOf(runs, edges));
    }

    /** A log must not show it. */
    @Override
    public String toString() {
        return "SparseRecord";
    }
}
