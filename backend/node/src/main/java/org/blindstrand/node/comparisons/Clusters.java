package org.blindstrand.node.comparisons;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.PairResult;

/** Single-linkage clusters, by union-find. The proposer's records are numbered first, and then the responder's. */
final class Clusters {
    private final int proposerRecords;
    private final int[] parent;

    Clusters(int proposerRecords, int responderRecords) {
        this.proposerRecords = proposerRecords;
        parent = new int[proposerRecords + responderRecords];
        Arrays.setAll(parent, record -> record);
    }

    void link(PairResult pair) {
        int one = root(pair.proposer());
        int other = root(proposerRecords + pair.responder());
        parent[Math.max(one, other)] = Math.min(one, other);
    }

    /** The largest come first, and equally large ones go by their first record. A record without a link is in none. */
    List<List<Integer>> list() {
        Map<Integer, List<Integer>> byRoot = new LinkedHashMap<>();
        for (int record = 0; record < parent.length; record++) {
            byRoot.computeIfAbsent(root(record), _ -> new ArrayList<>()).add(record);
        }
        return byRoot.values().stream()
                .filter(cluster -> cluster.size() > 1)
                .sorted(Comparator.comparingInt(cluster -> -cluster.size()))
                .toList();
    }

    private int root(int record) {
        int at = record;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }
}
