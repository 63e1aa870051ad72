package org.blindstrand.node.clusters;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.blindstrand.node.graphs.UnionFind;

/**
 * The members that chains of links join (single linkage). With a name it is a {@link Cluster}.
 *
 * @param tree the numbers of the links of a minimum spanning tree, the closest first
 * @param sharedNames the oldest first
 */
record LinkedGroup(List<ClusterMember> members, List<Integer> tree, List<SharedName> sharedNames) {
    /** The largest first. A member without a link is in none. */
    static List<LinkedGroup> allIn(LinkGraph graph, Threshold threshold) {
        var joined = new UnionFind(graph.members().size());
        graph.forest(threshold).forEach(link -> joined.join(graph.from(link), graph.to(link)));
        List<LinkedGroup> groups = new ArrayList<>();
        Map<Integer, LinkedGroup> byRoot = new HashMap<>();
        for (int[] numbers : joined.sets()) {
            groups.add(new LinkedGroup(
                    IntStream.of(numbers).mapToObj(graph.members()::get).toList(),
                    new ArrayList<>(),
                    new ArrayList<>()));
            byRoot.put(joined.root(numbers[0]), groups.getLast());
        }
        graph.forest(threshold)
                .forEach(link -> Objects.requireNonNull(byRoot.get(joined.root(graph.from(link))))
                        .tree
                        .add(link));
        for (SharedName name : SharedName.allIn(graph, threshold)) {
            Objects.requireNonNull(byRoot.get(joined.root(name.member())))
                    .sharedNames
                    .add(name);
        }
        return groups;
    }

    boolean spansLabs() {
        return members.stream().anyMatch(member -> !member.isOfLab(members.getFirst()));
    }

    boolean isSharedAs(String name) {
        return sharedNames.stream().anyMatch(shared -> shared.name().equals(name));
    }
}
