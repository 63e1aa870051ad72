package org.blindstrand.node.metadata;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.formats.metadata.MetadataColumn;
import org.blindstrand.formats.metadata.MetadataTable;
import org.blindstrand.formats.metadata.TextTable;
import org.blindstrand.node.access.Owners;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.web.Problem;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores and erases metadata, always under the dataset's lock. So no value can be stored for a record that is being withdrawn. */
@Component
record MetadataChanges(
        StoredColumns stored,
        ValuePages pages,
        Records records,
        Audit audit,
        Owners owners,
        ApplicationEventPublisher events,
        TransactionTemplate transaction) {
    /** How many values were set to something new, and how many were emptied. */
    record Counts(int changed, int erased) {
        Counts plus(Counts more) {
            return new Counts(changed + more.changed, erased + more.erased);
        }
    }

    record Outcome(MetadataTable table, int records, Counts counts) {}

    /** Stores all of the table, or throws and stores nothing. */
    Outcome merge(UUID owner, UUID dataset, TextTable text, MetadataTable.Options options) {
        return transaction.execute(_ -> {
            records.lock(owner, dataset);
            Map<Integer, String> names = records.names(dataset, records.live(dataset));
            List<StoredColumns.Stored> before = stored.of(dataset);
            var table = new MetadataTable(
                    text,
                    names,
                    options,
                    title -> before.stream()
                            .map(column -> column.heading().describe())
                            .anyMatch(column -> column.kind() == Metadata.Kind.DATE
                                    && column.name().equalsIgnoreCase(title)));
            var counts = new Counts(0, 0);
            for (MetadataColumn column : table.columns()) {
                counts = counts.plus(put(dataset, find(before, column), table.valuesOf(column)));
            }
            if (stored.of(dataset).size() > TextTable.MOST_COLUMNS) {
                throw TextTable.tooManyColumns();
            }
            List<String> titles =
                    table.columns().stream().map(MetadataColumn::title).toList();
            note(
                    owner,
                    "metadata.uploaded",
                    new Metadata.Changed(dataset, titles),
                    counts.changed() + " values changed, and " + counts.erased() + " erased");
            return new Outcome(table, names.size(), counts);
        });
    }

    void deleteColumn(UUID owner, UUID dataset, String name) {
        transaction.executeWithoutResult(_ -> {
            records.lock(owner, dataset);
            StoredColumns.Stored column = stored.named(dataset, List.of(TextTable.tidy(name))).stream()
                    .findFirst()
                    .orElseThrow(() -> Problem.notFound("column"));
            stored.delete(column.id());
            note(
                    owner,
                    "metadata.column-deleted",
                    new Metadata.Changed(dataset, List.of(column.heading().name())),
                    column.heading().count() + " values erased");
        });
    }

    /** An empty cell erases nothing here, since a replacement keeps what was known of its record. */
    @EventListener
    void keep(Datasets.Described described) {
        List<StoredColumns.Stored> before = stored.of(described.dataset());
        int room = TextTable.MOST_COLUMNS - before.size();
        for (MetadataColumn column : described.columns()) {
            Map<Integer, String> values = new HashMap<>();
            described.rows().forEach((record, row) -> values.put(record, column.value(row)));
            values.values().removeIf(String::isEmpty);
            StoredColumns.Stored known = find(before, column);
            if (known.heading().count() > 0 || room-- > 0) {
                put(described.dataset(), known, values);
            }
        }
    }

    @EventListener
    void carryOver(Datasets.Replacing replacing) {
        BitSet old = numbers(replacing.successors());
        for (StoredColumns.Stored column : stored.of(replacing.dataset())) {
            Map<Integer, String> values = new HashMap<>();
            pages.read(column.id(), old)
                    .forEach(
                            (record, value) -> values.put(replacing.successors().get(record), value));
            put(replacing.dataset(), column, values);
        }
    }

    @EventListener
    void erase(Datasets.Withdrawn withdrawn) {
        Map<Integer, String> blanks = new HashMap<>();
        withdrawn.numbers().stream().forEach(record -> blanks.put(record, ""));
        stored.of(withdrawn.dataset()).forEach(column -> put(withdrawn.dataset(), column, blanks));
    }

    /** The columns go with the dataset's row. */
    @EventListener
    void announce(Datasets.Deleting deleting) {
        List<String> names = new ArrayList<>();
        stored.of(deleting.id()).forEach(column -> names.add(column.heading().name()));
        if (!names.isEmpty()) {
            events.publishEvent(new Metadata.Changed(deleting.id(), names));
        }
    }

    /** The stored column of that title, or an empty one. */
    private static StoredColumns.Stored find(List<StoredColumns.Stored> all, MetadataColumn column) {
        StoredColumns.Stored found = all.stream()
                .filter(one -> one.heading().name().equalsIgnoreCase(column.title()))
                .findFirst()
                .orElseGet(() -> new StoredColumns.Stored(
                        UUID.randomUUID(), UUID.randomUUID(), new Heading(column.title(), false, 0, 0)));
        return column.holdsDates()
                ? new StoredColumns.Stored(
                        found.id(), found.edition(), found.heading().dated())
                : found;
    }

    /** Writes only what differs. A column exists for as long as it has a value. */
    private Counts put(UUID dataset, StoredColumns.Stored column, Map<Integer, String> values) {
        Map<Integer, String> old = pages.read(column.id(), numbers(values));
        Map<Integer, String> changed = new HashMap<>(values);
        changed.entrySet().removeIf(value -> value.getValue().equals(old.getOrDefault(value.getKey(), "")));
        if (changed.isEmpty()) {
            return new Counts(0, 0);
        }
        old.keySet().retainAll(changed.keySet());
        List<String> added =
                changed.values().stream().filter(value -> !value.isEmpty()).toList();
        Heading heading = column.heading().replacing(old.values(), added);
        if (heading.count() == 0) {
            stored.delete(column.id());
        } else {
            stored.put(dataset, column.id(), heading);
            pages.write(column.id(), changed);
        }
        return new Counts(added.size(), changed.size() - added.size());
    }

    private void note(UUID owner, String action, Metadata.Changed changed, String detail) {
        audit.record(owners.name(owner), action, changed.dataset(), detail);
        events.publishEvent(changed);
    }

    private static BitSet numbers(Map<Integer, ?> byRecord) {
        var numbers = new BitSet();
        byRecord.keySet().forEach(numbers::set);
        return numbers;
    }
}
