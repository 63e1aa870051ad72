package org.blindstrand.formats.placing;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** Finds the sites of a piece at which a mismatch may be something other than a SNP. */
final class Doubts {
    // Each match takes one from these costs. Differences that cost this much together are no alignment of like with
    // like.
    private static final int MISMATCH = 2;
    private static final int GAP = 4;
    private static final int UNLIKE = 9;

    /** A gap with two more differences within so many matches may stand for one replaced stretch. */
    private static final int NEAR_GAP = 10;

    private static final int SHORTEST_INVERSION = 4;
    private static final int LONGEST_INVERSION = 64;

    private final byte[] query;
    private final byte[] reference;
    private final Piece piece;
    private final Ends ends;
    private final Differences differences;
    private final int firstSite;

    /** By the differences' indexes. */
    private final BitSet crowded = new BitSet();

    /** From the piece's first site on. */
    private final BitSet doubted = new BitSet();

    private Doubts(ReferenceIndex index, byte[] query, Piece piece) {
        this.query = query;
        this.piece = piece;
        reference = index.bases();
        ends = new Ends(index, query);
        differences = new Differences(query, index, piece);
        firstSite = piece.nextSite(-1) + 1;
    }

    /**
     * The parts of a piece that are in no doubt.
     *
     * @param ofAnotherCopy whether a base, with those around it, matches another place of the reference
     */
    static List<UngappedBlock> remove(ReferenceIndex index, byte[] query, Piece piece, IntPredicate ofAnotherCopy) {
        var doubts = new Doubts(index, query, piece);
        piece.unsure().forEach(site -> doubts.doubt(site, site + 1));
        doubts.findCrowds();
        doubts.spread(1);
        doubts.spread(-1);
        doubts.checkMismatches(ofAnotherCopy);
        return doubts.rest();
    }

    private void findCrowds() {
        byte[] before = costsLeadingTo(1);
        byte[] after = costsLeadingTo(-1);
        for (int i = 0; i < differences.count(); i++) {
            int near = 0;
            for (int j = i - 2; differences.isGap(i) && j <= i + 2; j++) {
                near += j != i && differences.has(j) && differences.matchesBetween(i, j) <= NEAR_GAP ? 1 : 0;
            }
            if (near >= 2 || before[i] + cost(i) + after[i] >= UNLIKE) {
                crowded.set(i);
                doubt(differences.site(i), differences.siteEnd(i));
            }
        }
    }

    /** For each difference, the most that a stretch which leads up to it costs. It is capped, so that a crowd's reach is short. */
    private byte[] costsLeadingTo(int step) {
        byte[] costs = new byte[differences.count()];
        for (int i = differences.first(step); differences.has(i + step); i += step) {
            costs[i + step] =
                    (byte) Math.max(0, Math.min(UNLIKE, costs[i] + cost(i)) - differences.matchesBetween(i, i + step));
        }
        return costs;
    }

    /** Marks sites as doubtful from each end, and from each cluster of differences, until enough matches have followed. */
    private void spread(int step) {
        Ends.Kind end = ends.kind(piece, -step);
        int from = step > 0 ? firstSite : piece.nextSite(1);
        int most = Ends.Kind.BROKEN.clearance;
        int owed = end.clearance;
        for (int i = differences.first(step); differences.has(i); i += step) {
            owed -= differences.matchesBetween(i - step, i);
            boolean reached = owed > 0 || (end == Ends.Kind.OPEN && mayBeGap(i, -step));
            int to = step > 0 ? differences.siteEnd(i) : differences.site(i);
            if (reached) {
                doubt(from, to);
            }
            owed = crowded.get(i) ? most : reached ? Math.min(most, Math.max(0, owed) + cost(i)) : 0;
            from = to;
        }
    }

    private boolean mayBeGap(int i, int step) {
        return !differences.isGap(i)
                && differences.matchesBetween(i, differences.first(-step) + step) < Ends.NEAR
                && ends.mayBeGap(differences.base(i), differences.site(i), step);
    }

    private void checkMismatches(IntPredicate ofAnotherCopy) {
        for (int i = 0; i < differences.count(); i++) {
            int base = differences.base(i);
            int site = differences.site(i);
            if (!differences.isGap(i)) {
                doubt(site, site + longestInversion(base, site));
                if (!doubted.get(site - firstSite) && ofAnotherCopy.test(base)) {
                    doubt(site, site + 1);
                }
            }
        }
    }

    /** An inversion that is too short for anchors of its own looks like a few mismatches. This is 0 if none begins here. */
    private int longestInversion(int base, int site) {
        int longest = Math.min(LONGEST_INVERSION, Math.min(query.length - base, reference.length - site));
        for (int length = longest; length >= SHORTEST_INVERSION; length--) {
            int i = 0;
            int mismatches = 0;
            while (i < length
                    && Nucleotides.agree(query[base + i], Nucleotides.complement(reference[site + length - 1 - i]))) {
                mismatches += query[base + i] == reference[site + i] ? 0 : 1;
                i++;
            }
            // SNPs in two neighbouring codons often look like the shortest inversion.
            if (i == length && (mismatches > 2 || length > SHORTEST_INVERSION)) {
                return length;
            }
        }
        return 0;
    }

    private int cost(int i) {
        return differences.isGap(i) ? GAP : MISMATCH;
    }

    /** The sites between two edges, in either order. */
    private void doubt(int edge, int otherEdge) {
        doubted.set(Math.min(edge, otherEdge) - firstSite, Math.max(edge, otherEdge) - firstSite);
    }

    private List<UngappedBlock> rest() {
        return piece.blocks().stream()
                .flatMap(block ->
                        block.except(doubted.get(block.site() - firstSite, block.siteEnd() - firstSite)).stream())
                .toList();
    }
}
