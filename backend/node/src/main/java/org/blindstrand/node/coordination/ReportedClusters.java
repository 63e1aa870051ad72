package org.blindstrand.node.coordination;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.node.clusters.ClusterInput;
import org.blindstrand.node.clusters.ClusterScope;
import org.blindstrand.node.clusters.ClusterSource;
import org.blindstrand.node.clusters.LinkGraph;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.networks.ReportingNetwork;
import org.blindstrand.node.networks.ReportingNetworks;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** The coordinator's view of a network's clusters. */
@Component
record ReportedClusters(ReportingNetworks networks, StoredReports stored) implements ClusterSource {
    @Override
    public ClusterScope.Kind kind() {
        return ClusterScope.Kind.REPORTS;
    }

    @Override
    public ClusterInput open(ClusterScope scope) {
        ReportingNetwork network = networks.find(scope.id())
                .filter(found -> found.owner().equals(scope.owner()))
                .orElseThrow(() -> Problem.notFound("network"));
        if (!network.isCoordinator()) {
            throw new Problem(
                    ErrorCode.COORDINATOR_ONLY, "Only the coordinator's node has the clusters of the whole network.");
        }
        return of(network);
    }

    ClusterInput of(ReportingNetwork network) {
        UUID id = network.id();
        return new ClusterInput(
                new ClusterScope(network.owner(), kind(), id),
                network.name(),
                network.terms(),
                List.of(),
                notices(network),
                () -> version(id),
                () -> graph(id));
    }

    private String version(UUID id) {
        Map<String, StoredReports.Heading> headings = stored.headings(id);
        ReportingNetwork network = networks.find(id).orElseThrow();
        return network.others()
                + network.reporters().stream()
                        .map(lab -> lab + " " + headings.get(lab.fingerprint()))
                        .collect(Collectors.joining("\n"));
    }

    private LinkGraph graph(UUID id) {
        ReportingNetwork network = networks.find(id).orElseThrow();
        var graph = new ReportGraph(network.terms().isDistance());
        for (Lab lab : network.reporters()) {
            stored.find(id, lab.fingerprint()).ifPresent(report -> graph.add(lab, report));
        }
        return graph.build();
    }

    /** Without them, a lab's silence would pass for a lack of cases. */
    private List<String> notices(ReportingNetwork network) {
        Map<String, StoredReports.Heading> headings = stored.headings(network.id());
        List<String> notices = new ArrayList<>();
        note(notices, "These clusters lack the records of the members that do not report: ", network.others().stream());
        note(
                notices,
                "These clusters lack the records of the members whose reports have not come, or were too large: ",
                network.reporters().stream().filter(lab -> !headings.containsKey(lab.fingerprint())));
        note(
                notices,
                "These clusters lack the own links of the members that have too many records for this metric: ",
                network.reporters().stream()
                        .filter(lab -> Optional.ofNullable(headings.get(lab.fingerprint()))
                                .filter(StoredReports.Heading::lacksOwnLinks)
                                .isPresent()));
        return notices;
    }

    private static void note(List<String> notices, String text, Stream<Lab> labs) {
        String names = labs.map(Lab::name).collect(Collectors.joining(", "));
        if (!names.isEmpty()) {
            notices.add(text + names + ".");
        }
    }
}
