package org.blindstrand.formats.metadata;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Notices;
import org.blindstrand.formats.Question;
import org.blindstrand.formats.tables.Cells;
import org.blindstrand.formats.tables.TableRow;

/** The cells of a table of metadata as they were written, within the limits. Its refusals quote no cell. */
public final class TextTable {
    public static final int MOST_COLUMNS = 200;
    public static final int MAX_MEBIBYTES = 64;

    private static final int MOST_CELLS = 10_000_000;
    private static final int LONGEST_TITLE = 200;
    private static final int LONGEST_VALUE = 1000;
    private static final Pattern BLANKS = Pattern.compile("[ \\p{Cc}]{2,}|\\p{Cc}");

    /** What was dropped or changed on reading. */
    final Notices notices = new Notices();

    /** By the title in lower case. */
    private final Map<String, TextColumn> columns = new LinkedHashMap<>();

    private final List<Integer> lines = new ArrayList<>();
    private long cells;
    private long characters;

    /** The rows before it that were not given are empty. A column begins with its first value, unless it has been declared. */
    public void put(int row, List<String> titles, int[] kept, TableRow source) {
        while (lines.size() <= row) {
            lines.add(source.line());
        }
        for (int index : kept) {
            String cell = source.cell(index);
            if (cell.length() > LONGEST_VALUE) {
                throw source.refusal("cell " + (index + 1) + " is longer than the limit of "
                        + Question.number(LONGEST_VALUE) + " characters");
            } else if (!cell.isEmpty()) {
                TextColumn column = declare(titles.get(index));
                cells += row + 1 - column.size();
                characters += cell.length();
                column.set(row, tidy(cell));
            }
        }
        if (cells > MOST_CELLS || characters > MAX_MEBIBYTES << 20) {
            throw new FormatException.TooLarge("The metadata is larger than the limit of " + Question.number(MOST_CELLS)
                    + " cells, or of " + MAX_MEBIBYTES + " MiB. Upload it in parts.");
        }
    }

    /** About how much memory it takes. */
    public long bytes() {
        return characters + Integer.BYTES * cells;
    }

    TextColumn declare(String title) {
        return columns.computeIfAbsent(title.toLowerCase(Locale.ROOT), _ -> {
            if (columns.size() > MOST_COLUMNS) { // One more holds the names.
                throw tooManyColumns();
            } else if (title.length() > LONGEST_TITLE) {
                throw new FormatException(
                        "A column's title is longer than the limit of " + LONGEST_TITLE + " characters.");
            }
            return new TextColumn(title);
        });
    }

    List<TextColumn> columns() {
        return List.copyOf(columns.values());
    }

    int rows() {
        return lines.size();
    }

    int line(int row) {
        return lines.get(row);
    }

    public static FormatException tooManyColumns() {
        return new FormatException(
                "A dataset has at most " + MOST_COLUMNS + " columns of metadata. Leave some out, or delete some.");
    }

    /** So that two spellings which look alike are one value. */
    public static String tidy(String cell) {
        String text = Cells.withoutGuard(cell);
        boolean isPlain = !text.contains("  ") && text.chars().allMatch(c -> c >= ' ' && c < 0x7F);
        return isPlain
                ? text
                : BLANKS.matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
                        .replaceAll(" ")
                        .strip();
    }
}
