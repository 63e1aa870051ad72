package org.blindstrand.cli.manage;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.blindstrand.cli.manage.Client.Column;
import org.blindstrand.node.api.ClusterChangeDto;
import org.blindstrand.node.api.ClusterDto;
import org.blindstrand.node.api.ClusterEventDto;

/** How the commands print clusters. */
final class ClusterTables {
    static final List<Column<ClusterDto>> CLUSTERS = List.of(
            new Column<>("name", ClusterDto::getName),
            new Column<>("label", ClusterDto::getLabel),
            new Column<>("status", ClusterDto::getStatus),
            new Column<>("size", ClusterDto::getSize),
            new Column<>("labs", ClusterTables::labs),
            new Column<>("first_date", ClusterDto::getFirstDate),
            new Column<>("last_date", ClusterDto::getLastDate),
            new Column<>("changed", ClusterDto::getChangedAt),
            new Column<>("network_name", ClusterDto::getNetworkName),
            new Column<>("aliases", cluster -> String.join(" ", cluster.getAliases())));

    static final List<Column<ClusterChangeDto>> CHANGES = List.of(
            new Column<>("change", ClusterChangeDto::getKind),
            new Column<>("name", change -> change.getCluster().getName()),
            new Column<>("label", change -> change.getCluster().getLabel()),
            new Column<>("status", change -> change.getCluster().getStatus()),
            new Column<>("size", change -> change.getCluster().getSize()),
            new Column<>("added", change -> change.getAdded().size()),
            new Column<>("labs", change -> labs(change.getCluster())),
            new Column<>("last_date", change -> change.getCluster().getLastDate()),
            new Column<>("merged", change -> String.join(" ", change.getMerged())));

    private ClusterTables() {}

    /** What the table of its members does not say. */
    static List<String> describe(ClusterDto cluster) {
        List<String> lines = new ArrayList<>();
        lines.add("Cluster:  " + cluster.getName() + ", " + cluster.getStatus());
        lines.add("Labs:     " + labs(cluster));
        cluster.getAliases().forEach(alias -> lines.add("Was also: " + alias));
        cluster.getSharedNames().forEach(name -> lines.add("Known as: " + name.getName() + " at " + name.getLab()));
        if (cluster.getNetworkName() != null) {
            lines.add("Known as: " + cluster.getNetworkName() + " in the network");
        }
        Objects.requireNonNullElse(cluster.getNote(), "").lines().forEach(line -> lines.add("Note:     " + line));
        for (ClusterEventDto event : Objects.requireNonNullElse(cluster.getHistory(), List.<ClusterEventDto>of())) {
            lines.add("History:  " + event.getAt().toLocalDate() + " " + event.getKind() + ", size " + event.getSize()
                    + (event.getOthers().isEmpty() ? "" : " (" + String.join(", ", event.getOthers()) + ")"));
        }
        return lines;
    }

    private static String labs(ClusterDto cluster) {
        return cluster.getLabs().stream()
                .map(lab -> lab.getLab() + " (" + lab.getSize() + ")")
                .collect(Collectors.joining(", "));
    }
}
