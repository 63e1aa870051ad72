package org.blindstrand.node.clusters;

import java.util.List;
import org.blindstrand.node.agreements.Agreements;
import org.blindstrand.node.networks.JoinedNetworks;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** A member's own records, and their links with all the other members. */
@Component
record NetworkSource(JoinedNetworks networks, Agreements agreements, AgreementGraphs graphs) implements ClusterSource {
    @Override
    public ClusterScope.Kind kind() {
        return ClusterScope.Kind.NETWORK;
    }

    @Override
    public ClusterInput open(ClusterScope scope) {
        JoinedNetworks.Joined joined = networks.find(scope.owner(), scope.id())
                .orElseThrow(() -> new Problem(ErrorCode.NO_RESULT, "Your lab has no records in this network."));
        Threshold.require(joined.terms());
        return graphs.input(
                scope,
                joined.name(),
                List.of(),
                new AgreementGraphs.Wanted(
                        joined.terms(), List.of(joined.dataset()), null, agreements.in(scope.id()), null));
    }
}
