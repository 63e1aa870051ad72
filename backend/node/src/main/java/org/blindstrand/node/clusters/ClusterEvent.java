package org.blindstrand.node.clusters;

import java.time.Instant;
import java.util.List;
import org.blindstrand.node.web.Coded;

/**
 * One step of a cluster's history.
 *
 * @param size afterwards, which is 0 if it dissolved
 * @param added how many records joined, besides those of the other clusters
 * @param others the clusters that merged into it, or that it parted from
 */
public record ClusterEvent(Instant at, Kind kind, int size, int added, List<String> others) {
    public enum Kind implements Coded {
        NEW,
        GREW,
        MERGED,
        SPLIT,
        SHRANK
    }
}
