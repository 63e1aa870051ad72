package org.blindstrand.formats.placing;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** An assembler opens a circle anywhere. It is opened again, so that the result does not depend on that place. */
final class Circles {
    /** Ends that overlap by more cover each other's sites as they are. */
    private static final int LONGEST_OVERLAP = 50;

    private Circles() {}

    /** The position of the forward strand at which the contig should begin. It is 0 for one that is no circle. */
    static int opening(Contig contig, List<List<Anchor>> chains, ReferenceIndex index) {
        if (chains.isEmpty()) {
            return 0;
        }
        Anchor heaviest = Collections.max(chains.getFirst(), Comparator.comparingInt(Anchor::weight));
        int start = index.contigStart(heaviest.block().site());
        int end = index.contigEnd(start);
        List<Anchor> anchors = chains.stream().flatMap(List::stream).toList();
        List<Anchor> inOrder = anchors.stream()
                .filter(anchor -> index.contigStart(anchor.block().site()) == start)
                .sorted(Comparator.comparingInt(anchor -> anchor.block().site()))
                .toList();
        int origin = position(contig, inOrder.getFirst(), start);
        if (2L * contig.length() > end - start && origin == position(contig, inOrder.getLast(), end)) {
            return origin;
        }
        // Without the reference's origin, a long exact match will do: no difference then lies near an end.
        return endsMeet(contig, anchors) ? heaviest.middle(contig) : 0;
    }

    /** Where the edge before a site lies on the circle, going by an anchor. */
    private static int position(Contig contig, Anchor anchor, int site) {
        int position = site - anchor.block().diagonal();
        return Math.floorMod(anchor.reversed() ? -position : position, contig.length());
    }

    /** Whether the contig's end runs on into its start, along the reference. */
    private static boolean endsMeet(Contig contig, List<Anchor> anchors) {
        Comparator<Anchor> along = Comparator.comparingInt(anchor -> anchor.middle(contig));
        Anchor first = Collections.min(anchors, along);
        Anchor last = Collections.max(anchors, along);
        UngappedBlock head = (first.reversed() ? last : first).block();
        UngappedBlock tail = (first.reversed() ? first : last).block();
        int gap = head.diagonal() - (tail.diagonal() + contig.length());
        return first.reversed() == last.reversed()
                && head.site() > tail.site()
                && gap >= -LONGEST_OVERLAP
                && gap <= Chains.LONGEST_GAP;
    }
}
