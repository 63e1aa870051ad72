package org.blindstrand.formats.metadata;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Lines;
import org.blindstrand.formats.Question;
import org.blindstrand.formats.SequenceFiles;
import org.blindstrand.formats.tables.AlleleColumns;
import org.blindstrand.formats.tables.Cells;
import org.blindstrand.formats.tables.Table;
import org.blindstrand.formats.tables.TableRow;

/** Finds the header of a table of metadata, and reads the rows below it. */
public final class TextTableReader {
    /** A column without a title gets this one, with its number. It may hold the names, and is not kept otherwise. */
    static final String UNTITLED = "untitled column ";

    private static final int MOST_CAPTIONS = 50;

    private TextTableReader() {}

    public static TextTable read(Lines lines) throws IOException {
        var text = new TextTable();
        text.notices.count("Lines dropped above the header", skipToHeader(lines));
        var table = new Table(lines);
        List<String> titles = new ArrayList<>();
        for (String title : table.titles()) {
            titles.add(title.isBlank() ? UNTITLED + (titles.size() + 1) : TextTable.tidy(title));
        }
        int[] kept = withoutLoci(table, text);
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (int column : kept) {
            String title = titles.get(column);
            if (!title.startsWith(UNTITLED)) {
                text.declare(title);
            }
            if (!seen.add(title)) {
                throw new FormatException("Two columns have the title " + title + ". Give each its own.");
            }
        }
        for (TableRow row = table.next(); row != null; row = table.next()) {
            if (text.rows() == SequenceFiles.MAX_RECORDS) {
                throw row.refusal(
                        "the table has more than the limit of " + Question.number(SequenceFiles.MAX_RECORDS) + " rows");
            }
            text.put(text.rows(), titles, kept, row);
        }
        if (text.rows() == 0) {
            throw new FormatException("The table has no row below its header.");
        }
        text.notices.count("Repeats of the header dropped", table.repeatedHeaders());
        return text;
    }

    /** Only a table that is too wide is taken for an allele table, since columns of numbers may as well be measurements. */
    private static int[] withoutLoci(Table table, TextTable text) {
        var kept = new BitSet();
        kept.set(0, table.titles().size());
        if (table.titles().stream().filter(title -> !title.isEmpty()).count() > TextTable.MOST_COLUMNS + 1) {
            int[] loci = new AlleleColumns(table.titles(), table.firstRows()).ofLoci();
            IntStream.of(loci).forEach(kept::clear);
            text.notices.count("Columns that are loci, and no metadata", loci.length);
        }
        return kept.stream().toArray();
    }

    /** Passes over captions, comments and Excel's "sep=", and returns how many there were. */
    private static int skipToHeader(Lines lines) throws IOException {
        for (int skipped = 0; skipped <= MOST_CAPTIONS; skipped++) {
            String line = lines.next();
            if (line == null) {
                break;
            } else if (isHeader(lines.withTabs(line), lines.peek(), lines.number())) {
                lines.putBack(line);
                return skipped;
            }
        }
        throw new FormatException(
                "The file is no table of metadata. That has a header, a column with the records' names,"
                        + " and at least one more, with tabs, commas or semicolons between them.");
    }

    private static boolean isHeader(String line, String next, int number) {
        char separator = Cells.separatorOf(line);
        List<String> cells = Cells.of(line, separator, number);
        List<String> titles = filled(cells);
        if (titlesNames(titles)) {
            return true;
        }
        List<String> below = filled(Cells.of(next, separator, number));
        // R and pandas give the names' column no title.
        boolean isWide =
                titles.size() > 1 || (titles.size() == 1 && cells.getFirst().isEmpty());
        return isWide
                && !line.startsWith("#")
                && Stream.of(titles, below).noneMatch(TextTableReader::isLabelled)
                && (below.size() > 1 || next.indexOf(separator) >= 0)
                && 2 * titles.size() >= below.size()
                && !titlesNames(filled(Cells.of(next, Cells.separatorOf(next), number)));
    }

    /** As in "Exported:", with the day in the next cell. */
    private static boolean isLabelled(List<String> cells) {
        return !cells.isEmpty() && cells.getFirst().endsWith(":");
    }

    private static boolean titlesNames(List<String> titles) {
        return titles.size() > 1 && titles.stream().anyMatch(NameColumn::isUsualTitle);
    }

    private static List<String> filled(List<String> cells) {
        return cells.stream().filter(cell -> !cell.isEmpty()).toList();
    }
}
