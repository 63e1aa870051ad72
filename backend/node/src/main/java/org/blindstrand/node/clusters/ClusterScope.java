package org.blindstrand.node.clusters;

import java.util.UUID;
import org.blindstrand.node.web.Coded;

/** Whose links the clusters are made of. Each scope has its own names, labels and history. */
public record ClusterScope(UUID owner, Kind kind, UUID id) {
    public enum Kind implements Coded {
        /** A member's own records, and their links with the other members. */
        NETWORK,
        /** What a network's members have reported to its coordinator. Only clusters that span labs count here. */
        REPORTS,
        AGREEMENT,
        COMPARISON,
        DATASET
    }
}
