package org.blindstrand.node.clusters;

import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.node.agreements.Agreement;
import org.blindstrand.node.agreements.Agreements;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.queries.AgreementUses;
import org.springframework.stereotype.Component;

/** The links of one agreement, and the datasets that this lab has offered or compared under it. */
@Component
record AgreementSource(Agreements agreements, AgreementUses uses, Records records, AgreementGraphs graphs)
        implements ClusterSource {
    @Override
    public ClusterScope.Kind kind() {
        return ClusterScope.Kind.AGREEMENT;
    }

    @Override
    public ClusterInput open(ClusterScope scope) {
        Agreement agreement = agreements.get(scope.owner(), scope.id());
        Grant grant = agreement.grant();
        Threshold.require(grant.terms(), grant.role());
        Stream<UUID> offered =
                grant.collection() instanceof Grant.Growing growing ? Stream.of(growing.dataset()) : Stream.of();
        List<UUID> datasets = Stream.concat(offered, uses.datasetsEver(grant.id()).stream())
                .distinct()
                .filter(records::exists)
                .toList();
        return graphs.input(
                scope,
                Objects.requireNonNullElse(
                        agreement.label(),
                        "Agreement with " + agreement.partner().name()),
                datasets.size() > 1
                        ? List.of("Records of two of your datasets are joined only through a record of the partner.")
                        : List.of(),
                new AgreementGraphs.Wanted(grant.terms(), datasets, null, List.of(agreement), null));
    }
}
