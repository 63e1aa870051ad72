package org.blindstrand.node.clusterreports;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.node.clusters.ClusterMember;

/** A column of metadata across labs. One lab's "Country" and another's "country" are the same column. */
record MetadataColumn(String title) {
    /** In the order in which they appear. A column that only repeats the date of sampling is left out, as every table has that. */
    static List<MetadataColumn> allOf(List<ClusterMember> members) {
        Map<String, MetadataColumn> columns = new LinkedHashMap<>();
        for (ClusterMember member : members) {
            String date = member.date();
            member.metadata().forEach((title, value) -> {
                if (!value.equals(date)) {
                    var column = new MetadataColumn(title);
                    columns.putIfAbsent(column.key(), column);
                }
            });
        }
        return List.copyOf(columns.values());
    }

    /** By each column's {@link #key}. */
    static Map<String, String> valuesOf(ClusterMember member) {
        return member.metadata().entrySet().stream()
                .collect(Collectors.toMap(
                        column -> new MetadataColumn(column.getKey()).key(),
                        Map.Entry::getValue,
                        (one, other) -> one + " / " + other));
    }

    /** By each column's {@link #key}, how many of the members have a value. */
    static Map<String, Long> counts(Stream<ClusterMember> members) {
        return members.flatMap(member -> valuesOf(member).keySet().stream())
                .collect(Collectors.groupingBy(key -> key, Collectors.counting()));
    }

    String key() {
        return title.toLowerCase(Locale.ROOT);
    }

    /** Empty if it has none. */
    String valueOf(ClusterMember member) {
        return valuesOf(member).getOrDefault(key(), "");
    }
}
