package org.blindstrand.engine.mpc.lattice;

/**
 * A genome as its differences from a public reference. The arrays are neither copied nor read here, so making one takes the same time
 * whatever they hold. {@link LatticeSums#shares} checks them.
 */
public final class SparseRecord {
    /** Stands in for an empty array, so that there is always an element to read. */
    private static final int[] NO_PLACES = new int[2];

    private static final byte[] NO_SYMBOLS = new byte[1];

    final byte[] reference;
    final int[] sites;
    final byte[] symbols;
    final int[] runs;
    final int siteCount;
    final int runCount;

    /**
     * @param reference symbols' codes, none of which counts as unknown. All records share the one array.
     * @param sites where the record has the symbols in place of the reference's, in ascending order
     * @param runs in ascending order, the start of each run of unknown sites and then the site after its end. None holds one of the sites.
     */
    public SparseRecord(byte[] reference, int[] sites, byte[] symbols, int[] runs) {
        Summands.require(sites.length == symbols.length && runs.length % 2 == 0, "lacks a symbol or the end of a run");
        this.reference = reference;
        siteCount = sites.length;
        runCount = runs.length / 2;
        this.sites = siteCount == 0 ? NO_PLACES : sites;
        this.symbols = siteCount == 0 ? NO_SYMBOLS : symbols;
        this.runs = runCount == 0 ? NO_PLACES : runs;
    }

    /** What the public bound applies to: its differing sites, and its runs. */
    public int differences() {
        return siteCount + runCount;
    }

    /** {@link Integer#MAX_VALUE} after the last. */
    int site(int index) {
        return Masks.select(Masks.less(index, siteCount), sites[Masks.within(index, siteCount)], Integer.MAX_VALUE);
    }

    int symbol(int index) {
        return Byte.toUnsignedInt(symbols[Masks.within(index, siteCount)]);
    }

    /** {@link Integer#MAX_VALUE} after the last. */
    int runStart(int index) {
        return Masks.select(Masks.less(index, runCount), runs[2 * Masks.within(index, runCount)], Integer.MAX_VALUE);
    }

    int runEnd(int index) {
        return runs[2 * Masks.within(index, runCount) + 1];
    }

    @Override
    public String toString() {
        return "SparseRecord";
    }
}
