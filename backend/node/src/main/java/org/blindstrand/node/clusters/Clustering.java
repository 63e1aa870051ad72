package org.blindstrand.node.clusters;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One scope's clusters at one threshold. It does not change. */
public final class Clustering {
    private final ClusterScope scope;
    private final List<String> notices;
    private final Threshold threshold;
    private final LinkGraph graph;
    private final List<Cluster> clusters = new ArrayList<>();
    private final @Nullable Cluster[] byMember;

    /** @param named what {@link Naming} has made of these groups */
    Clustering(
            ClusterInput input,
            Threshold threshold,
            LinkGraph graph,
            List<LinkedGroup> groups,
            List<NamedCluster> named) {
        this.scope = input.scope();
        this.notices = Stream.concat(input.notices().stream(), graph.notices().stream())
                .toList();
        this.threshold = threshold;
        this.graph = graph;
        byMember = new Cluster[graph.members().size()];
        var groupOf = new LinkedGroup[byMember.length];
        groups.forEach(group -> group.members().forEach(member -> groupOf[graph.numberOf(member.id())] = group));
        for (NamedCluster one : named) {
            if (!one.isDissolved()) {
                int[] numbers = one.members().keySet().stream()
                        .mapToInt(graph::numberOf)
                        .toArray();
                var cluster = new Cluster(one, groupOf[numbers[0]], graph);
                clusters.add(cluster);
                for (int number : numbers) {
                    byMember[number] = cluster;
                }
            }
        }
        clusters.sort(Comparator.comparing(ListPosition::of));
    }

    public ClusterScope scope() {
        return scope;
    }

    public Threshold threshold() {
        return threshold;
    }

    /** Which links it leaves out. */
    public List<String> notices() {
        return notices;
    }

    public LinkGraph graph() {
        return graph;
    }

    /** The latest change first, and then the largest. */
    public List<Cluster> clusters() {
        return List.copyOf(clusters);
    }

    /** By a member's number in the graph, which may be -1. */
    public Optional<Cluster> clusterOf(int member) {
        return member < 0 ? Optional.empty() : Optional.ofNullable(byMember[member]);
    }

    /** By any name that it has or had, here or at a partner. A present name comes before a former one. */
    public Optional<Cluster> find(String typed) {
        String name = normal(typed);
        return Stream.<Predicate<Cluster>>of(
                        cluster -> cluster.name().equals(name),
                        cluster -> cluster.isSharedAs(name),
                        cluster -> cluster.aliases().contains(name),
                        cluster -> cluster.sharedAliases().contains(name))
                .flatMap(test -> clusters.stream().filter(test))
                .findFirst();
    }

    /** A name that was taken down on the telephone may have capitals and spaces. */
    static String normal(String typed) {
        return typed.strip().toLowerCase(Locale.ROOT).replaceAll("[\\s_\\p{Pd}]+", "-");
    }
}
