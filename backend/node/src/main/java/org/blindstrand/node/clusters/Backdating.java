package org.blindstrand.node.clusters;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.node.clusters.ClusterEvent.Kind;

/**
 * Gives a past to clusters that are named for the first time, as at a threshold that nobody has asked for yet. Otherwise all of them
 * would be this week's news. A member counts as having joined once the node knew it and one of its neighbours. Merges are not retraced.
 */
final class Backdating {
    private Backdating() {}

    /** Returns them the oldest first. */
    static List<NamedCluster> of(List<NamedCluster> fresh, LinkGraph graph, Threshold threshold) {
        long[] since = graph.members().stream()
                .mapToLong(member -> member.since().toEpochMilli())
                .toArray();
        long[] joined = new long[since.length];
        Arrays.fill(joined, Long.MAX_VALUE);
        IntStream.range(0, graph.links())
                .filter(link -> graph.isWithin(link, threshold))
                .forEach(link -> {
                    int one = graph.from(link);
                    int other = graph.to(link);
                    long at = Math.max(since[one], since[other]);
                    joined[one] = Math.min(joined[one], at);
                    joined[other] = Math.min(joined[other], at);
                });
        return fresh.stream()
                .map(cluster -> dated(cluster, graph, joined))
                .sorted(Comparator.comparing(
                        cluster -> cluster.history().getFirst().at()))
                .toList();
    }

    /** It has one event for each day, at the time of that day's last member. */
    private static NamedCluster dated(NamedCluster cluster, LinkGraph graph, long[] joined) {
        Map<Instant, List<Map.Entry<String, Long>>> days = cluster.members().keySet().stream()
                .map(id -> Map.entry(id, joined[graph.numberOf(id)]))
                .sorted(Map.Entry.comparingByValue())
                .collect(Collectors.groupingBy(
                        member -> Instant.ofEpochMilli(member.getValue()).truncatedTo(ChronoUnit.DAYS),
                        LinkedHashMap::new,
                        Collectors.toList()));
        Map<String, Long> members = new LinkedHashMap<>();
        List<ClusterEvent> history = new ArrayList<>();
        for (List<Map.Entry<String, Long>> day : days.values()) {
            Long at = day.getLast().getValue();
            day.forEach(member -> members.put(member.getKey(), at));
            Kind kind = history.isEmpty() ? Kind.NEW : Kind.GREW;
            history.add(new ClusterEvent(Instant.ofEpochMilli(at), kind, members.size(), day.size(), List.of()));
        }
        return new NamedCluster(
                cluster.name(), cluster.aliases(), cluster.sharedAliases(), cluster.remarks(), false, members, history);
    }
}
