package org.blindstrand.formats.metadata;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.blindstrand.formats.FormatException;
import org.jspecify.annotations.Nullable;

/** Chooses the column that names the records. */
final class NameColumn {
    private static final Pattern USUAL = Pattern.compile(
            "(?i)#? ?((sample|isolate|strain|specimen|sequence|record)([ _.-]?(id|name|no\\.?|number))?|name|file|id)");

    private record Candidate(TextColumn column, int records) {}

    private NameColumn() {}

    static boolean isUsualTitle(String title) {
        return USUAL.matcher(title).matches();
    }

    /** The one that names the most records. A usual title counts double, since serial numbers or ages may equal names by chance. */
    static TextColumn of(TextTable table, RecordFinder finder, @Nullable String asked) {
        List<TextColumn> columns = table.columns().stream()
                .filter(column -> asked == null || column.title.equalsIgnoreCase(TextTable.tidy(asked)))
                .toList();
        if (columns.isEmpty()) {
            throw new FormatException("The table has no column with the title " + asked + ".");
        }
        Candidate best = columns.stream()
                .map(column -> new Candidate(column, recordsNamed(column, finder)))
                .max(Comparator.comparingInt((Candidate one) -> one.records * (isUsualTitle(one.column.title) ? 2 : 1))
                        .thenComparing(one -> isUsualTitle(one.column.title)))
                .orElseThrow();
        if (finder.exactly(best.column.title) != RecordFinder.NONE && !isUsualTitle(best.column.title)) {
            throw new FormatException("The table begins with the record " + best.column.title
                    + ". Put a row with the columns' titles above it.");
        } else if (best.records == 0) {
            throw new FormatException("No row of the table names a record of this dataset. Its column "
                    + best.column.title + " begins with “" + best.column.get(0) + "”.");
        }
        return best.column;
    }

    private static int recordsNamed(TextColumn column, RecordFinder finder) {
        var records = new BitSet();
        IntStream.range(0, column.size())
                .map(row -> finder.loosely(column.get(row)))
                .filter(record -> record != RecordFinder.NONE)
                .forEach(records::set);
        return records.cardinality();
    }
}
