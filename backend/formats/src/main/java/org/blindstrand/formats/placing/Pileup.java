package org.blindstrand.formats.placing;

import java.util.Arrays;
import java.util.BitSet;

/** The bases that a sample's contigs have put on the reference's sites. An N covers nothing, and a site with two bases is N. */
final class Pileup {
    private final ReferenceIndex index;
    private final byte[] bases;
    private final BitSet reached = new BitSet();
    private final BitSet disputed = new BitSet();
    private final BitSet coveredAgain = new BitSet();

    Pileup(ReferenceIndex index) {
        this.index = index;
        bases = new byte[index.bases().length];
        Arrays.fill(bases, Nucleotides.UNKNOWN);
    }

    void add(byte[] strand, UngappedBlock block) {
        BitSet again = reached.get(block.site(), block.siteEnd());
        block.except(again)
                .forEach(first -> System.arraycopy(strand, first.query(), bases, first.site(), first.length()));
        again.stream().forEach(i -> coverAgain(block.site() + i, strand[block.query() + i]));
        reached.set(block.site(), block.siteEnd());
    }

    private void coverAgain(int site, byte base) {
        if (bases[site] == Nucleotides.UNKNOWN) {
            bases[site] = base;
        } else if (base != Nucleotides.UNKNOWN) {
            if (!index.inRepeat(site)) {
                coveredAgain.set(site);
            }
            if (base != bases[site]) {
                disputed.set(site);
            }
        }
    }

    Placement finish() {
        disputed.stream().forEach(site -> bases[site] = Nucleotides.UNKNOWN);
        index.unknownSites().forEach(site -> bases[site] = Nucleotides.UNKNOWN);
        return new Placement(bases, coveredAgain.cardinality());
    }
}
