package org.blindstrand.node.clusters;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.agreements.Agreements;
import org.blindstrand.node.comparisons.AcceptedComparison;
import org.blindstrand.node.comparisons.ComparedRecords;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Results;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** The links of one comparison, and those among the records that this lab brought to it. */
@Component
record ComparisonSource(
        Comparisons comparisons,
        Results results,
        AgreementUses uses,
        Agreements agreements,
        AgreementGraphs graphs,
        OwnPart own)
        implements ClusterSource {
    @Override
    public ClusterScope.Kind kind() {
        return ClusterScope.Kind.COMPARISON;
    }

    @Override
    public ClusterInput open(ClusterScope scope) {
        UUID id = scope.id();
        ComparisonState state = comparisons.state(scope.owner(), id);
        AcceptedComparison comparison = comparisons
                .findAccepted(id)
                .filter(_ -> state == ComparisonState.SUCCEEDED)
                .orElseThrow(() -> new Problem(
                        ErrorCode.NO_RESULT, "The comparison is `" + state.code() + "`, so it has no result."));
        Terms terms = comparison.terms();
        Threshold.require(terms, comparison.role());
        UUID dataset = Optional.ofNullable(comparison.datasetId())
                .orElseThrow(() -> new Problem(
                        ErrorCode.NO_RESULT,
                        "Clusters need this lab's records, and the comparison has no dataset here."));
        Selection region = Objects.requireNonNullElse(comparison.selection(), Selection.ALL);
        var selection = new Selection(comparisons.selectedRecords(id), region.from(), region.to());
        String title = "Comparison with " + comparison.partner().name();
        // Under an agreement the partner can still retract links.
        return uses.find(id)
                .flatMap(use -> agreements.find(use.agreement()))
                .map(agreement -> graphs.input(
                        scope,
                        title,
                        List.of(),
                        new AgreementGraphs.Wanted(terms, List.of(dataset), selection, List.of(agreement), id)))
                .orElseGet(() -> new ClusterInput(
                        scope,
                        title,
                        terms,
                        List.of(dataset),
                        List.of(),
                        () -> own.version(dataset, terms, selection) + comparisons.awaitsReceipt(id),
                        () -> graph(comparison, dataset, selection)));
    }

    private LinkGraph graph(AcceptedComparison comparison, UUID dataset, Selection selection) {
        Terms terms = comparison.terms();
        Role role = comparison.role();
        Instant at = comparisons.beganAt(comparison.id()).orElseThrow(() -> Problem.notFound("comparison"));
        ComparedRecords records =
                comparisons.comparedRecords(comparison.id()).orElseThrow(() -> Problem.notFound("comparison"));
        var graph = new LinkGraph.Builder();
        Map<Integer, Integer> ours = own.addTo(graph, dataset, terms, selection);
        Map<Integer, Integer> theirs = new HashMap<>();
        Map<Integer, Long> pseudonyms = new HashMap<>();
        int from = graph.links();
        results.of(comparison.id()).stream().flatMap(Result::links).forEach(pair -> {
            int index = role == Role.PROPOSER ? pair.proposer() : pair.responder();
            int partnerIndex = role == Role.PROPOSER ? pair.responder() : pair.proposer();
            Integer number = ours.get(records.number(index));
            if (number != null) {
                int other = theirs.computeIfAbsent(
                        partnerIndex,
                        _ -> graph.add(new ClusterMember(
                                ClusterMember.idOf(comparison.id(), partnerIndex),
                                comparison.partner(),
                                null,
                                String.valueOf(partnerIndex + 1),
                                records.partnerName(partnerIndex),
                                Map.of(),
                                at)));
                BigDecimal value = pair.value();
                graph.link(number, other, value == null ? Double.NaN : value.doubleValue());
                pseudonyms.computeIfAbsent(number, _ -> pseudonym(comparison, role, index));
                pseudonyms.computeIfAbsent(other, _ -> pseudonym(comparison, role.other(), partnerIndex));
            }
        });
        if (terms.isDue(role.other()) && !terms.isGuest(role.other())) {
            graph.share(new LinkGraph.Shared(
                    comparison.partner(),
                    Threshold.agreed(terms),
                    List.of(new LinkGraph.Round(at, from, graph.links())),
                    number -> pseudonyms.getOrDefault(number, 0L)));
        }
        return graph.build(terms.isDistance());
    }

    /** A single comparison trades none. The invitation's secret keeps others from working a name back to its indexes. */
    private static long pseudonym(AcceptedComparison comparison, Role side, int index) {
        return Hashes.id(
                        "blindstrand cluster member 1",
                        side,
                        index,
                        comparison.invitation().secret())
                .getMostSignificantBits();
    }
}
