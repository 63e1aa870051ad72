package org.blindstrand.formats.placing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Sorts anchors into chains that go forward in both sequences, as minimap2 does. Each anchor is in one chain at most. */
final class Chains {
    /** A longer insertion or deletion parts two chains. */
    static final int LONGEST_GAP = 2000;

    /** How far back an anchor looks for the one before it. */
    private static final int LOOK_BACK = 50;

    private Chains() {}

    /** The chains that can place a piece, heaviest first. */
    static List<List<Anchor>> of(List<Anchor> anchors, ReferenceIndex index) {
        List<List<Anchor>> chains = new ArrayList<>();
        addChains(anchors.stream().filter(anchor -> !anchor.reversed()).toList(), index, chains);
        addChains(anchors.reversed().stream().filter(Anchor::reversed).toList(), index, chains);
        record Weighed(List<Anchor> chain, int weight) {}
        return chains.stream()
                .map(chain -> new Weighed(chain, weight(chain)))
                .sorted(Comparator.comparingInt(Weighed::weight).reversed())
                .map(Weighed::chain)
                .toList();
    }

    /** Whether the anchors weigh more than chance gives. */
    static boolean canPlace(List<Anchor> chain, ReferenceIndex index) {
        return weight(chain) >= 2 * index.k();
    }

    private static int weight(List<Anchor> chain) {
        return chain.stream().mapToInt(Anchor::weight).sum();
    }

    private static void addChains(List<Anchor> anchors, ReferenceIndex index, List<List<Anchor>> chains) {
        int[] scores = new int[anchors.size()];
        int[] previous = new int[anchors.size()];
        for (int i = 0; i < scores.length; i++) {
            Anchor anchor = anchors.get(i);
            UngappedBlock block = anchor.block();
            int contigStart = index.contigStart(block.site());
            scores[i] = anchor.weight();
            previous[i] = -1;
            for (int j = i - 1; j >= Math.max(0, i - LOOK_BACK); j--) {
                UngappedBlock before = anchors.get(j).block();
                int gap = Math.abs(block.diagonal() - before.diagonal());
                int overlap = before.overlap(block);
                if (gap <= LONGEST_GAP
                        && before.site() >= contigStart
                        && overlap < Math.min(before.length(), block.length())) {
                    int score = scores[j] + anchor.weight() - overlap - cost(gap);
                    if (score > scores[i]) {
                        scores[i] = score;
                        previous[i] = j;
                    }
                }
            }
        }
        boolean[] taken = new boolean[scores.length];
        IntStream.range(0, scores.length)
                .boxed()
                .sorted(Comparator.comparingInt(last -> -scores[last]))
                .forEachOrdered(last -> {
                    List<Anchor> chain = new ArrayList<>();
                    for (int i = last; i >= 0 && !taken[i]; i = previous[i]) {
                        taken[i] = true;
                        chain.add(anchors.get(i));
                    }
                    if (canPlace(chain, index)) {
                        chains.add(chain.reversed());
                    }
                });
    }

    /** A long gap costs little, but more than one stray k-mer gains. */
    private static int cost(int gap) {
        return 3 * (Integer.SIZE - Integer.numberOfLeadingZeros(gap));
    }
}
