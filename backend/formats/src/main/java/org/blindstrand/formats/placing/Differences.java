package org.blindstrand.formats.placing;

import java.util.BitSet;
import java.util.stream.IntStream;

/** A piece's mismatches and gaps, in order. They are kept in arrays because a piece can have millions. */
final class Differences {
    private final int[] bases;
    private final int[] sites;
    private final int[] matchesBefore;
    private final BitSet gaps = new BitSet();
    private final int matches;

    Differences(byte[] query, ReferenceIndex index, Piece piece) {
        IntStream.Builder foundBases = IntStream.builder();
        IntStream.Builder foundSites = IntStream.builder();
        IntStream.Builder foundMatches = IntStream.builder();
        int count = 0;
        int agreeing = 0;
        for (UngappedBlock block : piece.blocks()) {
            if (block.site() != piece.nextSite(-1) + 1) {
                foundBases.add(block.query());
                foundSites.add(block.site());
                foundMatches.add(agreeing);
                gaps.set(count++);
            }
            for (int base = block.query(); base < block.queryEnd(); base++) {
                int run = index.agreeingFrom(query, base, base + block.diagonal(), block.queryEnd() - base);
                agreeing += run;
                base += run;
                int site = base + block.diagonal();
                if (base < block.queryEnd() && Nucleotides.differ(query[base], index.bases()[site])) {
                    foundBases.add(base);
                    foundSites.add(site);
                    foundMatches.add(agreeing);
                    count++;
                }
            }
        }
        bases = foundBases.build().toArray();
        sites = foundSites.build().toArray();
        matchesBefore = foundMatches.build().toArray();
        matches = agreeing;
    }

    int count() {
        return sites.length;
    }

    /** The index of the first that is met when going in this direction. */
    int first(int step) {
        return step > 0 ? 0 : count() - 1;
    }

    boolean has(int i) {
        return i >= 0 && i < count();
    }

    boolean isGap(int i) {
        return gaps.get(i);
    }

    /** A gap lies before its base and its site. */
    int base(int i) {
        return bases[i];
    }

    int site(int i) {
        return sites[i];
    }

    int siteEnd(int i) {
        return isGap(i) ? sites[i] : sites[i] + 1;
    }

    /** The piece's ends have the indexes -1 and {@link #count}. */
    int matchesBetween(int i, int j) {
        return Math.abs(matchesBefore(i) - matchesBefore(j));
    }

    private int matchesBefore(int i) {
        return i < 0 ? 0 : i == count() ? matches : matchesBefore[i];
    }
}
