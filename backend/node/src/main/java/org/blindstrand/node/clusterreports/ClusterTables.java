package org.blindstrand.node.clusterreports;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.clusters.Cluster;
import org.blindstrand.node.clusters.ClusterMember;
import org.blindstrand.node.clusters.Clustering;
import org.blindstrand.node.clusters.LinkGraph;
import org.blindstrand.node.clusters.MemberFacts;
import org.blindstrand.node.graphs.UnionFind;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Tsv;
import org.jspecify.annotations.Nullable;

/** The selected clusters as the tables that ReporTree and MicrobeTrace read. A member has the same id in all three. */
final class ClusterTables {
    private static final List<String> NODE_TITLES =
            List.of("id", "name", "lab", "cluster_name", "cluster_label", "cluster_status", "date", "added_at");

    /** MicrobeTrace keeps its own state under these names, or takes the column for the sequence. */
    private static final List<String> MICROBETRACES_TITLES = List.of(
            "_id", "index", "selected", "cluster", "visible", "degree", "origin", "data", "seq", "sequence", "x", "y");

    private final Selection selection;
    private final List<List<ClusterMember>> membersByCluster;
    private final List<ClusterMember> members;
    private final Map<String, String> ids;

    ClusterTables(Selection selection, MemberFacts facts) {
        this.selection = selection;
        membersByCluster = facts.membersOf(selection.clusters());
        members = membersByCluster.stream().flatMap(List::stream).toList();
        ids = MemberNames.unique(members);
    }

    /** ReporTree's partitions table, with the titles that it gives to single linkage. */
    void writePartitions(List<Clustering> levels, Writer out) throws IOException {
        List<List<String>> columns = levels.stream().map(this::partition).toList();
        write(out, Stream.concat(Stream.of("sequence"), levels.stream().map(ClusterTables::partitionTitle)));
        for (int row = 0; row < members.size(); row++) {
            int at = row;
            write(
                    out,
                    Stream.concat(
                            Stream.of(ids.get(members.get(at).id())),
                            columns.stream().map(column -> column.get(at))));
        }
    }

    /** MicrobeTrace finds the ids under `id`. ReporTree takes them from the first column, and the day of sampling from `date`. */
    void writeNodes(Writer out) throws IOException {
        List<MetadataColumn> columns = MetadataColumn.allOf(members);
        write(out, Stream.concat(NODE_TITLES.stream(), freeTitles(columns).stream()));
        for (int at = 0; at < membersByCluster.size(); at++) {
            Cluster cluster = selection.clusters().get(at);
            for (int place = 0; place < cluster.size(); place++) {
                ClusterMember member = membersByCluster.get(at).get(place);
                Map<String, String> values = MetadataColumn.valuesOf(member);
                write(
                        out,
                        Stream.concat(
                                Stream.<@Nullable Object>of(
                                        ids.get(member.id()),
                                        member.name(),
                                        member.lab().name(),
                                        cluster.name(),
                                        cluster.remarks().label(),
                                        cluster.remarks().status().code(),
                                        member.date(),
                                        cluster.addedAt(place)),
                                columns.stream().map(column -> values.get(column.key()))));
            }
        }
    }

    /** MicrobeTrace hides the links with a high `distance`, so a similarity has another title, and a hidden value has no column. */
    void writeLinks(Writer out) throws IOException {
        Terms terms = selection.input().terms();
        int width = terms.revealed() == Revealed.WITHIN ? 2 : 3;
        write(
                out,
                Stream.of("source", "target", terms.isDistance() ? "distance" : "similarity")
                        .limit(width));
        LinkGraph graph = selection.clustering().graph();
        for (int link = 0; link < graph.links(); link++) {
            String source = ids.get(graph.members().get(graph.from(link)).id());
            if (source != null && graph.isWithin(link, selection.clustering().threshold())) {
                String target = ids.get(graph.members().get(graph.to(link)).id());
                write(
                        out,
                        Stream.<@Nullable Object>of(source, target, graph.value(link))
                                .limit(width));
            }
        }
    }

    /**
     * Each member's cluster at that level. A coordinator names only the clusters that span labs, so the links are followed here, lest
     * the records of a cluster in one lab pass for singletons.
     */
    private List<String> partition(Clustering level) {
        LinkGraph graph = level.graph();
        var joined = new UnionFind(graph.members().size());
        IntStream.range(0, graph.links())
                .filter(link -> graph.isWithin(link, level.threshold()))
                .forEach(link -> joined.join(graph.from(link), graph.to(link)));
        Map<Integer, String> unnamed = new HashMap<>();
        List<String> names = new ArrayList<>();
        int singletons = 0;
        for (ClusterMember member : members) {
            int number = graph.numberOf(member.id());
            if (number < 0 || joined.size(number) == 1) {
                names.add("singleton_" + ++singletons);
            } else {
                names.add(level.clusterOf(number)
                        .map(Cluster::name)
                        .orElseGet(() ->
                                unnamed.computeIfAbsent(joined.root(number), _ -> "cluster_" + (unnamed.size() + 1))));
            }
        }
        return names;
    }

    private static String partitionTitle(Clustering level) {
        BigDecimal threshold = level.threshold().value();
        return threshold == null ? "single" : "single-" + threshold.toPlainString() + "x1.0";
    }

    /** A title that is taken gets a prefix. ReporTree reads a space in a title as an underscore. */
    private static List<String> freeTitles(List<MetadataColumn> columns) {
        Set<String> taken = new HashSet<>(NODE_TITLES);
        taken.addAll(MICROBETRACES_TITLES);
        List<String> titles = new ArrayList<>();
        for (MetadataColumn column : columns) {
            String title = PlainText.printable(column.title());
            while (!taken.add(title.toLowerCase(Locale.ROOT).replace(' ', '_'))) {
                title = "metadata_" + title;
            }
            titles.add(title);
        }
        return titles;
    }

    private static void write(Writer out, Stream<? extends @Nullable Object> cells) throws IOException {
        out.write(Tsv.row(cells.toArray()) + "\n");
    }
}
