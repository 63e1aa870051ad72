package org.blindstrand.node.clusters;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.agreements.Agreement;
import org.blindstrand.node.agreements.Agreements;
import org.blindstrand.node.agreements.SupersededLinks;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.Links;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** One dataset's links under all of its agreements and networks. The oldest that stands sets the terms, so a new one renames nothing. */
@Component
record DatasetSource(
        Datasets datasets,
        Agreements agreements,
        Grants grants,
        AgreementUses uses,
        SupersededLinks superseded,
        AgreementGraphs graphs)
        implements ClusterSource {
    /** The terms that decide what a pair's value is. */
    private static final List<String> MEASURE = List.of(
            "metric",
            "alphabet",
            "strand",
            "ambiguous",
            "inside",
            "costs",
            "scoring",
            "weights",
            "panel",
            "mask",
            "reference");

    @Override
    public ClusterScope.Kind kind() {
        return ClusterScope.Kind.DATASET;
    }

    @Override
    public ClusterInput open(ClusterScope scope) {
        String title = datasets.name(scope.owner(), scope.id());
        List<Agreement> linking = linking(scope.owner(), scope.id());
        Terms terms = linking.reversed().stream()
                .filter(agreement -> !agreement.grant().isRevoked())
                .findFirst()
                .or(() -> linking.stream().findFirst())
                .orElseThrow(
                        () -> new Problem(
                                ErrorCode.NO_RESULT,
                                "A dataset takes its threshold from an agreement or a network, and this one has been compared in none that gives it links."))
                .grant()
                .terms();
        List<Agreement> taken = new ArrayList<>();
        List<String> notices = new ArrayList<>();
        for (Agreement agreement : linking) {
            Terms theirs = agreement.grant().terms();
            String links = "The links with " + agreement.partner().name();
            if (!areAlike(terms, theirs)) {
                notices.add(links + " under other terms are left out. That agreement or network has its own clusters.");
                continue;
            }
            taken.add(agreement);
            if (!Threshold.agreed(theirs).covers(Threshold.agreed(terms))) {
                notices.add(links + " reach only to " + Threshold.agreed(theirs).value() + ".");
            }
        }
        return graphs.input(
                scope,
                title,
                notices.stream().distinct().toList(),
                new AgreementGraphs.Wanted(terms, List.of(scope.id()), null, taken, null));
    }

    /** Newest first. */
    private List<Agreement> linking(UUID owner, UUID dataset) {
        Set<UUID> concerned = new HashSet<>(uses.agreementsOn(dataset));
        grants.everOffering(dataset).forEach(grant -> concerned.add(grant.id()));
        List<Agreement> all = agreements.ownedBy(owner);
        Set<Links.Source> hidden = superseded.among(all, null);
        return all.stream()
                .filter(agreement -> concerned.contains(agreement.id())
                        && !hidden.contains(new Links.Source(agreement.id(), dataset))
                        && givesLinks(agreement.grant()))
                .toList();
    }

    private static boolean givesLinks(Grant grant) {
        return grant.terms().hasThreshold() && grant.terms().isDue(grant.role());
    }

    /** Links without values cannot be judged by another threshold than their own. */
    private static boolean areAlike(Terms one, Terms other) {
        boolean isSameThreshold = one.revealed() == other.revealed()
                && Threshold.agreed(one).key().equals(Threshold.agreed(other).key());
        return (isSameThreshold || (Threshold.canBeStricter(one) && Threshold.canBeStricter(other)))
                && MEASURE.stream()
                        .allMatch(term -> Objects.equals(
                                one.toMap().get(term), other.toMap().get(term)));
    }
}
