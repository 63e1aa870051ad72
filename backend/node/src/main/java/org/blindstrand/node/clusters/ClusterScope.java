package org.blindstrand.node.clusters;

import java.util.UUID;
import org.blindstrand.node.agreements.Agreement;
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

    /** The one in which its links are named unless another is asked for: its network's, or else its own. */
    static ClusterScope of(Agreement agreement) {
        UUID network = agreement.network();
        return network == null
                ? new ClusterScope(agreement.grant().owner(), Kind.AGREEMENT, agreement.id())
                : new ClusterScope(agreement.grant().owner(), Kind.NETWORK, network);
    }
}
