package org.blindstrand.node.metadata;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.blindstrand.node.web.Coded;
import org.springframework.stereotype.Component;

/**
 * Reads the dates, places and sources of a dataset's records. The caller has checked who owns it. What goes to another lab is read
 * through {@code SharedFacts} alone.
 */
@Component
public record Metadata(StoredColumns stored, ValuePages pages) {
    public enum Kind implements Coded {
        /** Each value is like 2021-03-04, 2021-03 or 2021. */
        DATE,
        TEXT
    }

    /** The count is of the records that have a value. */
    public record Column(String name, Kind kind, int count) {}

    /** Published in the transaction that stores a table, or deletes a column or a dataset. It names the columns that may have changed. */
    public record Changed(UUID dataset, List<String> columns) {
        public boolean concerns(List<String> chosen) {
            return chosen.stream().anyMatch(name -> columns.stream().anyMatch(name::equalsIgnoreCase));
        }
    }

    /** In the order in which they were first stored. */
    public List<Column> columns(UUID dataset) {
        return stored.of(dataset).stream()
                .map(column -> column.heading().describe())
                .toList();
    }

    /** By record, and then by the column's name. No value is empty, and a record that has none is left out. */
    public Map<Integer, Map<String, String>> of(UUID dataset, BitSet records) {
        return read(stored.of(dataset), records);
    }

    /** Opens no value of another column. */
    public Map<Integer, Map<String, String>> of(UUID dataset, BitSet records, List<String> columns) {
        return read(stored.named(dataset, columns), records);
    }

    /** It changes whenever a value does. */
    public String version(UUID dataset) {
        return version(stored.of(dataset));
    }

    public String version(UUID dataset, List<String> columns) {
        return version(stored.named(dataset, columns));
    }

    private Map<Integer, Map<String, String>> read(List<StoredColumns.Stored> columns, BitSet records) {
        Map<Integer, Map<String, String>> rows = new HashMap<>();
        for (StoredColumns.Stored column : columns) {
            pages.read(column.id(), records)
                    .forEach((record, value) -> rows.computeIfAbsent(record, _ -> new LinkedHashMap<>())
                            .put(column.heading().name(), value));
        }
        return rows;
    }

    private static String version(List<StoredColumns.Stored> columns) {
        return columns.stream().map(column -> column.edition().toString()).collect(Collectors.joining());
    }
}
