package org.blindstrand.node.clusters;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Published in the transaction that stores a change of a network's or an agreement's clusters at the agreed threshold, whoever asked for
 * them. Each list has clusters' names, a cluster stands in one of them, and not all are empty.
 */
public record ClustersChanged(
        ClusterScope scope,
        @Nullable BigDecimal threshold,
        Instant at,
        List<String> created,
        List<String> grown,
        List<String> merged) {
    /** A comparison's and a dataset's clusters are named only once someone looks, and would repeat the news of the others. */
    static Optional<ClustersChanged> between(
            ClusterScope scope, Threshold threshold, Instant at, List<NamedCluster> before, List<NamedCluster> after) {
        if (!threshold.isAgreed()
                || scope.kind() == ClusterScope.Kind.COMPARISON
                || scope.kind() == ClusterScope.Kind.DATASET) {
            return Optional.empty();
        }
        Map<String, Integer> known = before.stream()
                .collect(Collectors.toMap(
                        NamedCluster::name, old -> old.history().size()));
        var changed = new ClustersChanged(
                scope, threshold.value(), at, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (NamedCluster cluster : after) {
            ClusterEvent last = cluster.history().getLast();
            if (cluster.history().size() == known.getOrDefault(cluster.name(), 0)) {
                continue;
            }
            if (last.kind() == ClusterEvent.Kind.NEW) {
                changed.created.add(cluster.name());
            } else if (last.kind() == ClusterEvent.Kind.MERGED) {
                changed.merged.add(cluster.name());
            } else if (last.added() > 0) {
                changed.grown.add(cluster.name());
            }
        }
        return changed.created.isEmpty() && changed.grown.isEmpty() && changed.merged.isEmpty()
                ? Optional.empty()
                : Optional.of(changed);
    }
}
