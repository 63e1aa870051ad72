package org.blindstrand.node.clusters;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.blindstrand.node.lab.Lab;
import org.jspecify.annotations.Nullable;

/** A group of linked records with its name and its past. It does not change. */
public final class Cluster {
    public record LabShare(Lab lab, boolean isOwn, int size) {}

    /** Between two members' ids. The value is null if the terms hide it. */
    public record Edge(String from, String to, @Nullable BigDecimal value) {}

    private final NamedCluster named;
    private final LinkedGroup group;
    private final LinkGraph graph;
    private final List<ClusterMember> members;

    Cluster(NamedCluster named, LinkedGroup group, LinkGraph graph) {
        this.named = named;
        this.group = group;
        this.graph = graph;
        this.members = named.members().keySet().stream()
                .map(id -> graph.members().get(graph.numberOf(id)))
                .toList();
    }

    public String name() {
        return named.name();
    }

    /** The names of the clusters that have merged into it. */
    public List<String> aliases() {
        return named.aliases();
    }

    /** For each partner the oldest. */
    public List<SharedName> sharedNames() {
        Set<String> partners = new HashSet<>();
        return group.sharedNames().stream()
                .filter(shared -> partners.add(shared.partner().fingerprint()))
                .toList();
    }

    public Remarks remarks() {
        return named.remarks();
    }

    public int size() {
        return members.size();
    }

    /** In the order in which they joined. */
    public List<ClusterMember> members() {
        return members;
    }

    /** When the member at that place joined this cluster, or one that has merged into it. */
    public Instant addedAt(int place) {
        return Instant.ofEpochMilli(
                named.members().getOrDefault(members.get(place).id(), 0L));
    }

    public boolean spansLabs() {
        return group.spansLabs();
    }

    /** This lab comes first, and then the one with the most members. */
    public List<LabShare> labs() {
        Map<Map.Entry<Lab, Boolean>, Long> sizes = members.stream()
                .collect(Collectors.groupingBy(
                        member -> Map.entry(member.lab(), member.own() != null), Collectors.counting()));
        return sizes.entrySet().stream()
                .map(lab -> new LabShare(
                        lab.getKey().getKey(),
                        lab.getKey().getValue(),
                        lab.getValue().intValue()))
                .sorted(Comparator.comparing((LabShare share) -> !share.isOwn())
                        .thenComparingInt(share -> -share.size())
                        .thenComparing(share -> share.lab().name()))
                .toList();
    }

    /** A minimum spanning tree, the closest link first. */
    public List<Edge> tree() {
        return group.tree().stream()
                .map(link -> new Edge(
                        graph.members().get(graph.from(link)).id(),
                        graph.members().get(graph.to(link)).id(),
                        graph.value(link)))
                .toList();
    }

    /** Oldest first. */
    public List<ClusterEvent> history() {
        return named.history();
    }

    public Instant createdAt() {
        return history().getFirst().at();
    }

    public Instant changedAt() {
        return history().getLast().at();
    }

    boolean isSharedAs(String name) {
        return group.isSharedAs(name);
    }

    /** All the names that it has had at partners. */
    List<String> sharedAliases() {
        return named.sharedAliases();
    }
}
