package org.blindstrand.formats.metadata;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.tables.TableRow;

/**
 * The metadata that allele tables bring beside their loci. A fault in it never refuses the profiles. The warnings stay with the dataset,
 * so they quote no value.
 */
public final class BroughtColumns {
    private final List<Finding> findings = new ArrayList<>();
    private TextTable table = new TextTable();

    /** The place is the record's in the upload. */
    public void put(int place, List<String> titles, int[] kept, TableRow row) {
        try {
            if (findings.isEmpty()) {
                table.put(place, titles, kept, row);
            }
        } catch (FormatException e) {
            table = new TextTable();
            findings.add(Finding.warning("metadata-not-kept", null, "No metadata was kept. " + e.getMessage()));
        }
    }

    public long bytes() {
        return table.bytes();
    }

    /** Call it once, after the last row. A column's rows are the records' places. */
    public List<MetadataColumn> finish() {
        return table.columns().stream().map(this::read).toList();
    }

    public List<Finding> findings() {
        return List.copyOf(findings);
    }

    private MetadataColumn read(TextColumn column) {
        var dates = new DateColumn(table, column);
        if (!dates.holdsDates() && !dates.isTitledDate()) {
            return new MetadataColumn(column, false);
        }
        var unread = new BitSet();
        TextColumn iso = dates.read(MetadataTable.onlyOne(dates.provenOrders()), unread::set);
        if (!unread.isEmpty()) {
            findings.add(Finding.warning(
                    "dates-unread",
                    null,
                    "Some cells of the column " + column.title + " were not kept, from line "
                            + table.line(unread.nextSetBit(0))
                            + " on: they are no dates, or do not show whether the day or the month comes first."
                            + " Upload the table again as metadata to settle that."));
        }
        return new MetadataColumn(iso, true);
    }
}
