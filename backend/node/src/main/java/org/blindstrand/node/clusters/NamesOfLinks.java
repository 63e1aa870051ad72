package org.blindstrand.node.clusters;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.agreements.Agreements;
import org.blindstrand.node.clusters.ClusterScope.Kind;
import org.blindstrand.node.queries.ClusterNames;
import org.blindstrand.node.queries.Link;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Comparing a large dataset with itself takes minutes at first. Links do not wait for that, and have no names until it is done. */
@Component
record NamesOfLinks(ClusterScopes scopes, Clusters clusters, Agreements agreements) implements ClusterNames {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    @Override
    public Function<Link, Optional<String>> in(
            @Nullable UUID network, @Nullable UUID agreement, @Nullable UUID dataset) {
        UUID owner = Account.caller().id();
        Optional<ClusterScope> asked = Optional.ofNullable(network)
                .map(id -> new ClusterScope(owner, Kind.NETWORK, id))
                .or(() -> Optional.ofNullable(agreement).map(id -> new ClusterScope(owner, Kind.AGREEMENT, id)))
                .or(() -> Optional.ofNullable(dataset).map(id -> new ClusterScope(owner, Kind.DATASET, id)));
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        Map<UUID, ClusterScope> byAgreement = new HashMap<>();
        Map<ClusterScope, Optional<Clustering>> read = new HashMap<>();
        Map<ClusterMember.Own, String> ids = new HashMap<>();
        return link -> {
            ClusterScope scope = asked.orElseGet(() ->
                    byAgreement.computeIfAbsent(link.agreementId(), id -> ClusterScope.of(agreements.get(owner, id))));
            String id =
                    ids.computeIfAbsent(new ClusterMember.Own(link.datasetId(), link.record()), ClusterMember.Own::id);
            return read.computeIfAbsent(scope, _ -> await(scope, deadline))
                    .flatMap(clustering ->
                            clustering.clusterOf(clustering.graph().numberOf(id)))
                    .map(Cluster::name);
        };
    }

    private Optional<Clustering> await(ClusterScope scope, long deadline) {
        return CompletableFuture.supplyAsync(() -> read(scope), Thread::startVirtualThread)
                .completeOnTimeout(Optional.empty(), deadline - System.nanoTime(), TimeUnit.NANOSECONDS)
                .join();
    }

    /** Empty if it gives no clusters, as the nearest records do not. */
    private Optional<Clustering> read(ClusterScope scope) {
        try {
            return Optional.of(clusters.of(scopes.open(scope), null));
        } catch (Problem _) {
            return Optional.empty();
        }
    }
}
