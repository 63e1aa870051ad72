package org.blindstrand.node.clusterreports;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.node.clusterreports.Changes.Change;
import org.blindstrand.node.clusters.Cluster;
import org.blindstrand.node.clusters.ClusterMember;
import org.blindstrand.node.clusters.Remarks;

/** What the report's template is given for one cluster. It leaves out whatever is an empty text. */
record ReportSection(
        String name,
        String label,
        String kind,
        String status,
        boolean isClosed,
        int added,
        int size,
        String labs,
        String lastDate,
        List<Fact> facts,
        String caption,
        List<Row> rows) {
    private static final int MOST_ROWS = 200;
    private static final int MOST_VALUES = 5;

    record Fact(String title, List<String> lines) {}

    record Cell(String title, String value) {}

    /** An added member, and the member that is closest to it. */
    record Row(String name, String lab, String date, List<Cell> cells, String closest, String closestValue) {}

    /** @param members all of the cluster's, with their names and metadata */
    static ReportSection of(
            Change change,
            List<ClusterMember> members,
            List<MetadataColumn> columns,
            boolean withNote,
            List<String> networkNames) {
        Cluster cluster = change.cluster();
        Remarks remarks = cluster.remarks();
        String labs = cluster.labs().stream()
                .map(share -> counted(share.lab().name(), share.size()))
                .collect(Collectors.joining(", "));
        List<String> dates = members.stream()
                .map(ClusterMember::date)
                .filter(Objects::nonNull)
                .sorted()
                .toList();
        List<Fact> facts = new ArrayList<>();
        add(facts, "Records", cluster.size() + ": " + labs);
        add(facts, "Sampled", period(dates, cluster.size()));
        columns.forEach(column -> add(facts, column.title(), tally(column, members)));
        add(facts, "Has taken in", String.join(", ", change.merged()));
        add(facts, "Also called", otherNames(change, networkNames));
        add(facts, "Note", withNote ? remarks.note() : "");
        int added = change.added().size();
        return new ReportSection(
                cluster.name(),
                remarks.label(),
                change.kind().code(),
                remarks.status().code(),
                remarks.status() == Remarks.Status.CLOSED,
                added,
                cluster.size(),
                labs,
                dates.isEmpty() ? "" : dates.getLast(),
                facts,
                caption(added),
                rows(change, members, columns));
    }

    private static void add(List<Fact> facts, String title, String text) {
        if (!text.isEmpty()) {
            facts.add(new Fact(title, text.lines().toList()));
        }
    }

    private static String period(List<String> dates, int size) {
        if (dates.isEmpty()) {
            return "";
        }
        return dates.getFirst()
                + (dates.getFirst().equals(dates.getLast()) ? "" : " to " + dates.getLast())
                + (dates.size() == size ? "" : ", " + counted("not known", size - dates.size()));
    }

    /** The commonest values among all members. A column whose values all differ, such as a case number, is for the added records alone. */
    private static String tally(MetadataColumn column, List<ClusterMember> members) {
        Map<String, Integer> counts = new TreeMap<>();
        members.forEach(member -> counts.merge(column.valueOf(member), 1, Integer::sum));
        int unknown = requireNonNullElse(counts.remove(""), 0);
        int known = members.size() - unknown;
        if (known == 0 || (counts.size() == known && known > MOST_VALUES)) {
            return "";
        }
        List<String> parts = new ArrayList<>();
        int rest = known;
        for (Map.Entry<String, Integer> value : counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(MOST_VALUES)
                .toList()) {
            parts.add(counted(value.getKey(), value.getValue()));
            rest -= value.getValue();
        }
        if (rest > 0) {
            parts.add(counted("others", rest));
        }
        if (unknown > 0) {
            parts.add(counted("not known", unknown));
        }
        return String.join(", ", parts);
    }

    private static String otherNames(Change change, List<String> networkNames) {
        Cluster cluster = change.cluster();
        return Stream.of(
                        networkNames.stream().limit(1).map(name -> name + " in the network"),
                        cluster.sharedNames().stream()
                                .filter(shared -> !shared.name().equals(cluster.name()))
                                .map(shared -> shared.name() + " with "
                                        + shared.partner().name()),
                        cluster.aliases().stream()
                                .filter(alias -> !change.merged().contains(alias))
                                .map(alias -> alias + " earlier"))
                .flatMap(names -> names)
                .collect(Collectors.joining(", "));
    }

    private static String caption(int added) {
        return switch (added) {
            case 0 -> "";
            case 1 -> "1 record added";
            default ->
                added + " records added" + (added > MOST_ROWS ? ". The latest " + MOST_ROWS + " are listed." : "");
        };
    }

    /** The latest sample comes first. */
    private static List<Row> rows(Change change, List<ClusterMember> members, List<MetadataColumn> columns) {
        Map<String, ClusterMember> byId =
                members.stream().collect(Collectors.toMap(ClusterMember::id, member -> member));
        // A minimum spanning tree holds a closest link of each member, and gives the closest first.
        Map<String, Cluster.Edge> closest = new HashMap<>();
        for (Cluster.Edge edge : change.cluster().tree()) {
            closest.putIfAbsent(edge.from(), edge);
            closest.putIfAbsent(edge.to(), new Cluster.Edge(edge.to(), edge.from(), edge.value()));
        }
        return change.added().reversed().stream()
                .map(members::get)
                .map(member -> {
                    Cluster.Edge edge = requireNonNull(closest.get(member.id()));
                    ClusterMember other = requireNonNull(byId.get(edge.to()));
                    return new Row(
                            MemberNames.of(member),
                            member.lab().name(),
                            requireNonNullElse(member.date(), ""),
                            columns.stream()
                                    .map(column -> new Cell(column.title(), column.valueOf(member)))
                                    .toList(),
                            MemberNames.of(other)
                                    + (other.lab().equals(member.lab())
                                            ? ""
                                            : " (" + other.lab().name() + ")"),
                            edge.value() == null ? "" : edge.value().toPlainString());
                })
                .sorted(Comparator.comparing(Row::date).reversed())
                .limit(MOST_ROWS)
                .toList();
    }

    private static String counted(String what, int count) {
        return what + " (" + count + ")";
    }
}
