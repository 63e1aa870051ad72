package org.blindstrand.node.clusterreports;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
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
                    columns.putIfAbsent(title.toLowerCase(Locale.ROOT), new MetadataColumn(title));
                }
            });
        }
        return List.copyOf(columns.values());
    }

    /** Empty if it has none. */
    String valueOf(ClusterMember member) {
        return member.metadata().entrySet().stream()
                .filter(column -> column.getKey().equalsIgnoreCase(title))
                .map(Map.Entry::getValue)
                .collect(Collectors.joining(" / "));
    }
}
