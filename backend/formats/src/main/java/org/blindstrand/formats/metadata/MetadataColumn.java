package org.blindstrand.formats.metadata;

/** One column of a table, with its dates in ISO 8601. */
public final class MetadataColumn {
    private final TextColumn cells;
    private final boolean holdsDates;

    MetadataColumn(TextColumn cells, boolean holdsDates) {
        this.cells = cells;
        this.holdsDates = holdsDates;
    }

    public String title() {
        return cells.title;
    }

    public boolean holdsDates() {
        return holdsDates;
    }

    /** Empty if the row has none. */
    public String value(int row) {
        return cells.get(row);
    }
}
