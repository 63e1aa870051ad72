package org.blindstrand.node.graphs;

import java.util.Arrays;
import java.util.stream.IntStream;

/** A minimum spanning forest (Kruskal, 1956). Cut at any threshold, it has the same single-linkage clusters as all of the edges. */
public final class SpanningForest {
    private SpanningForest() {}

    /**
     * The indexes of the forest's edges, the closest first. Of equal edges the earlier is preferred, and one whose value is NaN comes last.
     *
     * @param isDistance whether a lower value is closer
     */
    public static int[] of(int vertices, int[] from, int[] to, double[] values, boolean isDistance) {
        double[] costs =
                isDistance ? values : Arrays.stream(values).map(value -> -value).toArray();
        double[] sorted = costs.clone();
        Arrays.sort(sorted);
        // Equal costs are found at the same place, so a place and an index make one number to sort by.
        long[] order = new long[costs.length];
        Arrays.setAll(order, edge -> (long) Arrays.binarySearch(sorted, costs[edge]) << Integer.SIZE | edge);
        Arrays.sort(order);
        var joined = new UnionFind(vertices);
        IntStream.Builder forest = IntStream.builder();
        for (long placed : order) {
            int edge = (int) placed;
            if (joined.join(from[edge], to[edge])) {
                forest.add(edge);
            }
        }
        return forest.build().toArray();
    }
}
