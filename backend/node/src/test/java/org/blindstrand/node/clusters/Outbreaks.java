package org.blindstrand.node.clusters;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.lab.Lab;

/** Small graphs whose members' ids are their names, and single linkage done the plain way. A name's first letter is its lab. */
final class Outbreaks {
    static final Terms SNPS =
            Terms.parse(Map.of("metric", "snp-distance", "reveal", Map.of("what", "links", "threshold", 9)));
    static final Threshold AGREED = Threshold.agreed(SNPS);

    record Edge(String from, String to, double value) {}

    private Outbreaks() {}

    static Threshold at(int threshold) {
        return Threshold.of(SNPS, BigDecimal.valueOf(threshold));
    }

    static Lab labOf(String id) {
        return new Lab(id.substring(0, 1), id.substring(0, 1));
    }

    static ClusterMember member(String id) {
        return new ClusterMember(id, labOf(id), null, null, id, Map.of(), Instant.EPOCH);
    }

    static LinkGraph graph(Collection<String> ids, List<Edge> edges, boolean isDistance) {
        var graph = new LinkGraph.Builder();
        ids.forEach(id -> graph.add(member(id)));
        edges.forEach(edge -> graph.link(graph.add(member(edge.from())), graph.add(member(edge.to())), edge.value()));
        return graph.build(isDistance);
    }

    /** By breadth-first search. */
    static Set<Set<String>> connected(List<Edge> edges) {
        Map<String, List<String>> neighbours = new HashMap<>();
        for (Edge edge : edges) {
            neighbours.computeIfAbsent(edge.from(), _ -> new ArrayList<>()).add(edge.to());
            neighbours.computeIfAbsent(edge.to(), _ -> new ArrayList<>()).add(edge.from());
        }
        Set<Set<String>> clusters = new HashSet<>();
        for (String start : neighbours.keySet()) {
            Set<String> reached = new TreeSet<>(Set.of(start));
            for (Deque<String> next = new ArrayDeque<>(reached); !next.isEmpty(); ) {
                neighbours.get(next.poll()).stream().filter(reached::add).forEach(next::add);
            }
            clusters.add(reached);
        }
        return clusters;
    }

    static Set<String> ids(List<ClusterMember> members) {
        return new TreeSet<>(members.stream().map(ClusterMember::id).toList());
    }
}
