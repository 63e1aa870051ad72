package org.blindstrand.formats.metadata;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.FormatException;
import org.jspecify.annotations.Nullable;

/** A table of metadata, with the record that each of its rows is about. */
public final class MetadataTable {
    /** What the table's owner says about it. Either is found from the table if it is null. */
    public record Options(
            @Nullable DateOrder dateOrder, @Nullable String nameColumn) {
        public static final Options DEFAULT = new Options(null, null);
    }

    private final TextTable table;
    private final TextColumn names;
    private final int[] records;
    private final List<MetadataColumn> columns = new ArrayList<>();

    /**
     * Throws a {@link FormatException} if no row names a record, or a date cannot be read.
     *
     * @param recordNames by the records' indexes
     * @param isDated whether the dataset has dates under that title already
     */
    public MetadataTable(
            TextTable table, Map<Integer, String> recordNames, Options options, Predicate<String> isDated) {
        this.table = table;
        var finder = new RecordFinder(recordNames);
        names = NameColumn.of(table, finder, options.nameColumn());
        records = IntStream.range(0, table.rows())
                .map(row -> finder.exactly(names.get(row)))
                .toArray();
        matchLoosely(finder, recordNames);
        List<TextColumn> others = new ArrayList<>(table.columns());
        others.remove(names);
        int all = others.size();
        others.removeIf(column -> column.title.startsWith(TextTableReader.UNTITLED));
        table.notices.count("Columns dropped for having no title", all - others.size());
        if (others.isEmpty()) {
            throw new FormatException("The table has no column with a title, besides the records' names.");
        }
        readDates(others, options.dateOrder(), isDated);
    }

    public String nameColumn() {
        return names.title;
    }

    public List<MetadataColumn> columns() {
        return List.copyOf(columns);
    }

    /** The records that have a row. */
    public BitSet matched() {
        var matched = new BitSet();
        IntStream.of(records).filter(record -> record != RecordFinder.NONE).forEach(matched::set);
        return matched;
    }

    /** The names in the rows that are about no record. */
    public List<String> unmatched() {
        return IntStream.range(0, records.length)
                .filter(row -> records[row] == RecordFinder.NONE)
                .mapToObj(names::get)
                .toList();
    }

    public List<Finding> findings() {
        return table.notices.toList();
    }

    /** For each record that has a row. Throws a {@link FormatException} if two rows give one record different values. */
    public Map<Integer, String> valuesOf(MetadataColumn column) {
        Map<Integer, String> values = new HashMap<>();
        for (int row = 0; row < records.length; row++) {
            String value = column.value(row);
            String earlier = values.getOrDefault(records[row], "");
            if (records[row] != RecordFinder.NONE && earlier.isEmpty()) {
                values.put(records[row], value);
            } else if (records[row] != RecordFinder.NONE && !value.isEmpty() && !value.equals(earlier)) {
                throw conflict(column, row);
            }
        }
        return values;
    }

    private FormatException conflict(MetadataColumn column, int row) {
        int first = IntStream.range(0, row)
                .filter(other ->
                        records[other] == records[row] && !column.value(other).isEmpty())
                .findFirst()
                .orElseThrow();
        return new FormatException("Lines " + table.line(first) + " and " + table.line(row) + " are both about "
                + names.get(row) + ", and differ in the column " + column.title() + ". Remove one of them.");
    }

    /** A record that a row names exactly takes no other, which is then about another sample. */
    private void matchLoosely(RecordFinder finder, Map<Integer, String> recordNames) {
        BitSet taken = matched();
        for (int row = 0; row < records.length; row++) {
            int record = records[row] == RecordFinder.NONE ? finder.loosely(names.get(row)) : RecordFinder.NONE;
            if (record != RecordFinder.NONE && !taken.get(record)) {
                records[row] = record;
                table.notices.addOneOf(
                        "More names that were spelt otherwise",
                        "Line " + table.line(row) + ": " + names.get(row) + " was taken for " + recordNames.get(record)
                                + ".");
            }
        }
    }

    /** A column that proves no order of day and month has that of the table's other columns. */
    private void readDates(List<TextColumn> all, @Nullable DateOrder given, Predicate<String> isDated) {
        Map<TextColumn, DateColumn> dated = new LinkedHashMap<>();
        Set<DateOrder> proven = EnumSet.noneOf(DateOrder.class);
        for (TextColumn column : all) {
            var dates = new DateColumn(table, column);
            Integer stray = dates.strayLine();
            if (dates.holdsDates() || isDated.test(column.title)) {
                dated.put(column, dates);
                proven.addAll(dates.provenOrders());
            } else if (stray != null) {
                table.notices.addOneOf(
                        "More columns that were kept as text",
                        Finding.warning(
                                "dates-unread",
                                null,
                                "The column " + column.title + " was kept as text, since line " + stray
                                        + " holds no date there."));
            }
        }
        for (TextColumn column : all) {
            DateColumn dates = dated.get(column);
            if (dates == null) {
                columns.add(new MetadataColumn(column, false));
            } else if (dates.provenOrders().size() > 1) {
                throw dates.mixedOrders();
            } else {
                DateOrder order =
                        given != null ? given : onlyOne(dates.provenOrders().isEmpty() ? proven : dates.provenOrders());
                columns.add(new MetadataColumn(
                        dates.read(order, row -> {
                            throw dates.fault(row, order);
                        }),
                        true));
            }
        }
    }

    static @Nullable DateOrder onlyOne(Set<DateOrder> orders) {
        return orders.size() == 1 ? orders.iterator().next() : null;
    }
}
