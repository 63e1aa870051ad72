package org.blindstrand.node.clusters;

import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.audit.ResultReads;
import org.blindstrand.node.clusters.ClusterScope.Kind;
import org.blindstrand.node.networks.JoinedNetworks;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds what a scope's clusters are made of. */
@Component
public record ClusterScopes(List<ClusterSource> sources, JoinedNetworks networks, ResultReads reads) {
    /**
     * For the caller of a route that takes these parameters. Throws a {@link Problem} unless they name one of the caller's scopes.
     *
     * @param form how the audit log calls what the caller is given
     */
    public ClusterInput read(
            @Nullable UUID network,
            @Nullable UUID agreement,
            @Nullable UUID comparison,
            @Nullable UUID dataset,
            @Nullable String view,
            String form) {
        List<UUID> ids = Stream.of(network, agreement, comparison, dataset)
                .filter(Objects::nonNull)
                .toList();
        if (ids.size() != 1) {
            throw Problem.invalidRequest("Give one of `networkId`, `agreementId`, `comparisonId` and `datasetId`.");
        } else if (view != null && network == null) {
            throw Problem.invalidField("view", "It goes only with `networkId`.");
        }
        Account caller = Account.caller();
        Kind kind;
        if (network != null) {
            kind = viewOf(caller.id(), network, view);
        } else if (agreement != null) {
            kind = Kind.AGREEMENT;
        } else {
            kind = comparison != null ? Kind.COMPARISON : Kind.DATASET;
        }
        ClusterInput input = open(new ClusterScope(caller.id(), kind, ids.getFirst()));
        reads.record(caller.name(), ids.getFirst(), form);
        return input;
    }

    /** Throws a {@link Problem} if the scope is gone, or gives no clusters. */
    ClusterInput open(ClusterScope scope) {
        return sources.stream()
                .filter(source -> source.kind() == scope.kind())
                .findAny()
                .orElseThrow(() -> Problem.notFound("network"))
                .open(scope);
    }

    private Kind viewOf(UUID owner, UUID network, @Nullable String view) {
        return switch (view) {
            case null -> networks.isOnlyCoordinator(owner, network) ? Kind.REPORTS : Kind.NETWORK;
            case "own" -> Kind.NETWORK;
            case "network" -> Kind.REPORTS;
            default -> throw Problem.invalidField("view", "Must be `own` or `network`.");
        };
    }
}
