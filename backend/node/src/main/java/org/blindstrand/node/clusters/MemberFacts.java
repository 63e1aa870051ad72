package org.blindstrand.node.clusters;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.metadata.Metadata;
import org.springframework.stereotype.Component;

/** Looks up the present names and metadata of this lab's members. A graph holds none, as most of its members are never shown. */
@Component
public record MemberFacts(Records records, Metadata metadata) {
    /** The same members in the same order. One call for many costs far less than many calls. */
    public List<ClusterMember> describe(List<ClusterMember> members) {
        Map<UUID, BitSet> wanted = new HashMap<>();
        for (ClusterMember member : members) {
            if (member.own() instanceof ClusterMember.Own(UUID dataset, int record)) {
                wanted.computeIfAbsent(dataset, _ -> new BitSet()).set(record);
            }
        }
        Map<UUID, Map<Integer, String>> names = new HashMap<>();
        Map<UUID, Map<Integer, Map<String, String>>> values = new HashMap<>();
        wanted.forEach((dataset, numbers) -> {
            names.put(dataset, records.names(dataset, numbers));
            values.put(dataset, metadata.of(dataset, numbers));
        });
        return members.stream()
                .map(member -> member.own() instanceof ClusterMember.Own(UUID dataset, int record)
                        ? new ClusterMember(
                                member.id(),
                                member.lab(),
                                member.own(),
                                null,
                                names.getOrDefault(dataset, Map.of()).get(record),
                                values.getOrDefault(dataset, Map.of()).getOrDefault(record, Map.of()),
                                member.since())
                        : member)
                .toList();
    }

    /** For each cluster, all of its members. */
    public List<List<ClusterMember>> membersOf(List<Cluster> clusters) {
        List<ClusterMember> all = describe(
                clusters.stream().flatMap(cluster -> cluster.members().stream()).toList());
        List<List<ClusterMember>> parted = new ArrayList<>();
        int from = 0;
        for (Cluster cluster : clusters) {
            parted.add(all.subList(from, from + cluster.size()));
            from += cluster.size();
        }
        return parted;
    }
}
