package org.blindstrand.node.sharing;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.messages.RecordNames;
import org.blindstrand.node.messages.SharedColumns;
import org.blindstrand.node.metadata.Metadata;
import org.springframework.stereotype.Component;

/** Decides what another lab is told of a record. Legends, reports to a coordinator and the preview of both all ask here. */
@Component
public record SharedFacts(Records records, Metadata metadata) {
    /** What a lab has chosen to share. {@link ColumnChoices} has the columns. */
    public record Choice(NameSharing names, List<String> columns) {}

    /** The name is empty unless it is shared. */
    public record Facts(String name, Map<String, String> metadata) {
        public static final Facts NONE = new Facts("", Map.of());
    }

    /** Has an entry for each of the linked records, which the recipient must be due to know of. A withdrawn one has no facts. */
    public Map<Integer, Facts> of(UUID dataset, Choice choice, BitSet linked) {
        Map<Integer, String> names = choice.names() == NameSharing.NONE ? Map.of() : records.names(dataset, linked);
        Map<Integer, Map<String, String>> values = metadata.of(dataset, linked, choice.columns());
        Map<Integer, Facts> facts = new HashMap<>();
        linked.stream()
                .forEach(record -> facts.put(
                        record,
                        new Facts(
                                RecordNames.asShared(names.getOrDefault(record, ""), 1),
                                SharedColumns.fitted(choice.columns(), values.getOrDefault(record, Map.of())))));
        return facts;
    }

    /** It changes whenever the chosen columns or one of their values does, and with no other column. */
    public String version(UUID dataset, List<String> columns) {
        return columns.isEmpty() ? "" : String.join("\t", columns) + "\n" + metadata.version(dataset, columns);
    }
}
