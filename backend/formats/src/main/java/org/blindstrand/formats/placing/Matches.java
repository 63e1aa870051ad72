package org.blindstrand.formats.placing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Finds where a contig agrees exactly with the reference. Anchors are MUMmer's maximal matches that are unique in the reference. */
final class Matches {
    /** The copies of a repeat differ here and there. A match with fewer sites of its own does not tell them apart. */
    private static final int LEAST_WEIGHT = 8;

    /** A match that is longer than a k-mer by this much is no accident. */
    private static final int BEYOND_CHANCE = 8;

    private final ReferenceIndex index;
    private final byte[] reference;
    private final Contig contig;
    private final int k;

    Matches(ReferenceIndex index, Contig contig) {
        this.index = index;
        this.contig = contig;
        reference = index.bases();
        k = index.k();
    }

    /** In their order along the forward strand. */
    List<Anchor> anchors() {
        List<Anchor> anchors = new ArrayList<>();
        var kmers = new Kmers(k);
        int next = 0;
        while (next < contig.length()) {
            int site = kmers.push(contig.forward()[next++]) ? index.find(kmers.canonical()) : -1;
            if (site >= 0 && !index.startsRepeatedKmer(site)) {
                boolean reversed = isReversed(next - k, site);
                UngappedBlock match = grow(next - k, site, reversed, contig.length());
                addAnchor(match, reversed, anchors);
                int end = reversed ? contig.length() - match.query() : match.queryEnd();
                next = end - k + 1;
                kmers.clear();
            }
        }
        return anchors;
    }

    /** Whether the reference has this base of the forward strand anywhere, with the same bases around it. */
    boolean occursInReference(int position) {
        var kmers = new Kmers(k);
        for (int last = Math.max(0, position - k + 1); last < Math.min(contig.length(), position + k); last++) {
            int site = kmers.push(contig.forward()[last]) ? index.find(kmers.canonical()) : -1;
            int start = last + 1 - k;
            if (site >= 0
                    && (index.startsRepeatedKmer(site)
                            || grow(start, site, isReversed(start, site), BEYOND_CHANCE)
                                            .length()
                                    >= k + BEYOND_CHANCE)) {
                return true;
            }
        }
        return false;
    }

    private boolean isReversed(int start, int site) {
        return !Arrays.equals(contig.forward(), start, start + k, reference, site, site + k);
    }

    /** The match around a k-mer, up to {@code reach} bases from it each way. */
    private UngappedBlock grow(int start, int site, boolean reversed, int reach) {
        byte[] query = contig.strand(reversed);
        int at = reversed ? query.length - start - k : start;
        int mostBefore = Math.min(reach, Math.min(at, site - index.contigStart(site)));
        int mostAfter = Math.min(k + reach, Math.min(query.length - at, index.contigEnd(site) - site));
        int before = index.agreeingBefore(query, at, site, mostBefore);
        int after = k + index.agreeingFrom(query, at + k, site + k, mostAfter - k);
        return new UngappedBlock(at - before, site - before, before + after);
    }

    private void addAnchor(UngappedBlock match, boolean reversed, List<Anchor> anchors) {
        BitSet repeats = index.repeatsIn(match);
        int weight = match.length() - repeats.cardinality();
        if (weight >= LEAST_WEIGHT) {
            int first = repeats.nextClearBit(0);
            int last = repeats.previousClearBit(match.length() - 1);
            anchors.add(new Anchor(match.without(first, match.length() - 1 - last), reversed, weight));
        }
    }
}
