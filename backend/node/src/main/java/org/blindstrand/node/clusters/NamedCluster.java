package org.blindstrand.node.clusters;

import java.util.List;
import java.util.Map;

/**
 * What is stored of a cluster.
 *
 * @param sharedAliases all the names that it has had at partners, which may still use them
 * @param isDissolved whether its links are gone. It then keeps its name and remarks for the members that are left, since a
 *     replacement or a restore takes links away only for a while.
 * @param members by id, when each joined in epoch milliseconds, in that order
 */
record NamedCluster(
        String name,
        List<String> aliases,
        List<String> sharedAliases,
        Remarks remarks,
        boolean isDissolved,
        Map<String, Long> members,
        List<ClusterEvent> history) {
    NamedCluster with(Remarks changed) {
        return new NamedCluster(name, aliases, sharedAliases, changed, isDissolved, members, history);
    }
}
