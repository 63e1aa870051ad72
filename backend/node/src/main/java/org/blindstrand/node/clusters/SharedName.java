package org.blindstrand.node.clusters;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.graphs.UnionFind;
import org.blindstrand.node.lab.Lab;

/**
 * A name that two labs work out alike, with no message. Each sees other clusters, since its own links are private. But both see the
 * groups that the links between them form, and a cluster on either side is made of whole groups. So each group is named after the two
 * pseudonyms of its oldest link, which nobody else knows, and a cluster answers to the names of all its groups.
 *
 * @param member the number of one in the group
 */
public record SharedName(Lab partner, String name, int member) {
    private record Link(Lab partner, LinkGraph.Round round, long lower, long higher, int member) {}

    private static final Comparator<Link> OLDEST_FIRST = Comparator.comparing(
                    (Link link) -> link.round().at())
            .thenComparingLong(Link::lower)
            .thenComparingLong(Link::higher);

    /** The oldest first. */
    static List<SharedName> allIn(LinkGraph graph, Threshold threshold) {
        return graph.shared().stream()
                .filter(shared -> shared.agreed().covers(threshold))
                .flatMap(shared -> oldestLinks(graph, shared, threshold).stream())
                .sorted(OLDEST_FIRST)
                .map(link -> new SharedName(
                        link.partner(),
                        NameWords.spell(Hashes.id("blindstrand cluster 1", threshold.key(), link.lower(), link.higher())
                                .getMostSignificantBits()),
                        link.member()))
                .toList();
    }

    private static List<Link> oldestLinks(LinkGraph graph, LinkGraph.Shared shared, Threshold threshold) {
        var groups = new UnionFind(graph.members().size());
        for (LinkGraph.Round round : shared.rounds()) {
            within(graph, round, threshold).forEach(link -> groups.join(graph.from(link), graph.to(link)));
        }
        Map<Integer, Link> oldest = new HashMap<>();
        for (LinkGraph.Round round : shared.rounds()) {
            within(graph, round, threshold).forEach(link -> {
                long one = shared.pseudonyms().applyAsLong(graph.from(link));
                long other = shared.pseudonyms().applyAsLong(graph.to(link));
                if (one != 0 && other != 0) {
                    oldest.merge(
                            groups.root(graph.from(link)),
                            new Link(
                                    shared.partner(),
                                    round,
                                    Math.min(one, other),
                                    Math.max(one, other),
                                    graph.from(link)),
                            (known, met) -> OLDEST_FIRST.compare(known, met) <= 0 ? known : met);
                }
            });
        }
        return new ArrayList<>(oldest.values());
    }

    private static IntStream within(LinkGraph graph, LinkGraph.Round round, Threshold threshold) {
        return IntStream.range(round.from(), round.to()).filter(link -> graph.isWithin(link, threshold));
    }
}
