package org.blindstrand.formats.tables;

import java.util.List;
import org.blindstrand.formats.FormatException;

/** A row of a table, and the line on which it begins. */
public record TableRow(List<String> cells, int line) {
    /** Empty past the row's end. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    public FormatException refusal(String cause) {
        return new FormatException("Line " + line + ": " + cause + ".");
    }

    @Override
    public String toString() {
        return "TableRow";
    }
}
