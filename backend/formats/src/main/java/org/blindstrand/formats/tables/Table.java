package org.blindstrand.formats.tables;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.blindstrand.formats.Lines;
import org.jspecify.annotations.Nullable;

/** The rows of any table below its header, one at a time. Empty rows and repeats of the header are skipped. */
public final class Table {
    private static final int MOST_LINES_IN_ROW = 100;
    private static final int MOST_ROWS_AHEAD = 100;
    private static final int MOST_CHARACTERS_AHEAD = 200_000;

    private final Lines lines;
    private final char separator;
    private final List<String> header;
    private final List<String> titles;
    private final Deque<TableRow> ahead = new ArrayDeque<>();
    private final List<TableRow> firstRows;
    private final boolean lacksFirstTitle;
    private long characters;
    private int repeatedHeaders;

    /** The next line is the header. */
    public Table(Lines lines) throws IOException {
        this.lines = lines;
        String line = lines.withTabs(Objects.requireNonNull(lines.next()));
        separator = Cells.separatorOf(line.strip());
        header = Cells.of(separator == '\t' ? line : line.strip(), separator, lines.number());
        titles = new ArrayList<>(header);
        TableRow row = read();
        // R leaves out the title of the names' column.
        lacksFirstTitle = row != null
                && row.cells().size() == titles.size() + 1
                && !row.cells().getLast().isEmpty();
        if (lacksFirstTitle) {
            titles.addFirst("");
        }
        while (row != null) {
            ahead.add(whole(row));
            row = ahead.size() < MOST_ROWS_AHEAD && characters < MOST_CHARACTERS_AHEAD ? read() : null;
        }
        firstRows = List.copyOf(ahead);
    }

    public List<String> titles() {
        return titles;
    }

    /** A few rows that show what each column holds. {@link #next} gives them too. */
    public List<TableRow> firstRows() {
        return firstRows;
    }

    public @Nullable TableRow next() throws IOException {
        if (!ahead.isEmpty()) {
            return ahead.remove();
        }
        TableRow row = read();
        return row == null ? null : whole(row);
    }

    public int repeatedHeaders() {
        return repeatedHeaders;
    }

    private @Nullable TableRow read() throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            TableRow row = rowFrom(line);
            characters += line.length();
            if (row.cells().equals(header)) {
                repeatedHeaders++;
            } else if (!row.cells().stream().allMatch(String::isEmpty)) {
                return row;
            }
        }
        return null;
    }

    /** A line break within quotation marks becomes a space. */
    private TableRow rowFrom(String first) throws IOException {
        int number = lines.number();
        String text = padded(first);
        TableRow row = new TableRow(Cells.of(text, separator, number), number);
        while (row.cells().isEmpty()) {
            String more = lines.next();
            if (more == null || lines.number() - number > MOST_LINES_IN_ROW || text.length() > Lines.MAX_LENGTH) {
                throw row.refusal("a quotation mark is left open");
            }
            text += " " + padded(more);
            row = new TableRow(Cells.of(text, separator, number), number);
            // Two stray quotation marks would otherwise turn the rows between them into one cell.
            if (row.cells().stream().anyMatch(cell -> Cells.count(cell, separator) >= header.size() - 1)) {
                throw row.refusal("a quotation mark is left open");
            }
        }
        return row;
    }

    private String padded(String line) {
        return separator == '\t' ? lines.withTabs(line) : line;
    }

    /** Editors strip the tabs at a line's end, so a row of tabs may lack up to half of its cells. Columns without a title may be left out. */
    private TableRow whole(TableRow row) {
        int size = row.cells().size();
        boolean mayBeShort =
                separator == '\t' && 2 * size >= titles.size() && !lacksFirstTitle && !lines.endsInMidLine();
        List<String> unmatched =
                size > titles.size() ? row.cells().subList(titles.size(), size) : titles.subList(size, titles.size());
        if (unmatched.stream().allMatch(String::isEmpty) || (size < titles.size() && mayBeShort)) {
            return row;
        }
        throw row.refusal("the row has " + size + " cells, and the header " + titles.size()
                + (size < titles.size() ? "; the file may have been cut short" : ""));
    }
}
