package org.blindstrand.node.comparisons;

import java.util.Collections;
import java.util.List;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Terms;

/**
 * How much heap the engine needs. It holds one anti-diagonal of one pair, and a cell's labels take about as many bytes
 * as its gates, so the need is near the pair's bytes over its longer side. This allows twice that.
 */
final class HeapEstimate {
    private static final long BUFFERS = 8 << 20;

    /** The labels of records that enter once for a unit, or of the buckets that sets are merged in. */
    private static final long KEPT_LABELS = 32 << 20;

    private static final long FOR_PAIRS_IN_STEP = 16 << 20;
    private static final long BYTES_PER_VARIANT = 128;
    private static final long LEAST_BYTES_PER_LOCAL_CELL = 1000;
    private static final long BYTES_PER_LOCAL_DIAGONAL = 2 * 24 * 16; // Two scores of 24 labels.

    private HeapEstimate() {}

    /** For a unit's own records in the clear. */
    static long ofOwn(Terms terms, long length) {
        return length * ("shared-variants".equals(terms.toMap().get("metric")) ? BYTES_PER_VARIANT : 2);
    }

    static long of(Terms terms, List<Integer> proposer, List<Integer> responder, Plan plan, long byteLimit) {
        int rows = Collections.max(proposer);
        int columns = Collections.max(responder);
        boolean onePair = proposer.size() == 1 && responder.size() == 1;
        Plan longest = onePair ? plan : Plan.of(terms, plan.suite(), new int[] {rows}, new int[] {columns});
        // An authenticated gate is 16 times as large, and its wires less than 4 times.
        long bytes = Math.min(longest.maxBytes(), byteLimit)
                / ("malicious".equals(terms.toMap().get("security")) ? 4 : 1);
        long heap = BUFFERS + (onePair ? 0 : FOR_PAIRS_IN_STEP) + bytes / Math.max(1, Math.max(rows, columns)) * 2;
        if ("smith-waterman".equals(terms.toMap().get("metric"))) {
            long cells = bytes / LEAST_BYTES_PER_LOCAL_CELL;
            long diagonals = Math.min((long) rows + columns, 2 * cells / Math.max(1, Math.min(rows, columns)));
            heap += diagonals * BYTES_PER_LOCAL_DIAGONAL;
        }
        return heap + (terms.isResumable() ? KEPT_LABELS : plan.heldBytes());
    }
}
