package org.blindstrand.node.clusters;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Published in the transaction that stores a change of the clusters at the agreed threshold, whoever asked for them. Each list has
 * clusters' names, a cluster stands in one of them, and not all are empty.
 */
public record ClustersChanged(
        ClusterScope scope,
        @Nullable BigDecimal threshold,
        Instant at,
        List<String> created,
        List<String> grown,
        List<String> merged) {}
