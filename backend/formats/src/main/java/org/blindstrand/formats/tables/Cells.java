package org.blindstrand.formats.tables;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldModifiers;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.blindstrand.formats.FormatException;

/** The cells of one row of a table, as a spreadsheet saves it. */
public final class Cells {
    public static final int MOST = 50_000;

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    private Cells() {}

    /** A tab, if the header has one. Otherwise the commonest of semicolon, comma and bar outside quotation marks. */
    public static char separatorOf(String header) {
        if (header.indexOf('\t') >= 0) {
            return '\t';
        }
        String bare = QUOTED.matcher(header).replaceAll("");
        char best = count(bare, ';') >= Math.max(1, count(bare, ',')) ? ';' : ',';
        return count(bare, '|') > count(bare, best) ? '|' : best;
    }

    /** Empty if the quotation marks do not pair up. */
    public static List<String> of(String line, char separator, int lineNumber) {
        // The cells are counted first, since each takes far more memory than its text.
        if (line.length() >= MOST && count(line, separator) >= MOST) {
            throw new FormatException(String.format(
                    Locale.ROOT, "Line %d: the table has more than the limit of %,d columns.", lineNumber, MOST));
        } else if (line.isEmpty()) {
            return List.of("");
        }
        var handler = CsvRecordHandler.of(cells -> cells.maxFields(MOST).fieldModifier(FieldModifiers.TRIM));
        try {
            return CsvReader.builder()
                    .fieldSeparator(separator)
                    .skipEmptyLines(false)
                    .allowUnclosedQuote(false)
                    .ofSingleCsvRecord(handler, line)
                    .getFields();
        } catch (CsvParseException _) {
            return List.of();
        }
    }

    /** Our own tables put an apostrophe before what a spreadsheet would take for a formula. */
    public static String withoutGuard(String cell) {
        return cell.length() > 1 && cell.charAt(0) == '\'' && "=+@-".indexOf(cell.charAt(1)) >= 0
                ? cell.substring(1)
                : cell;
    }

    public static int count(String text, char wanted) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += text.charAt(i) == wanted ? 1 : 0;
        }
        return count;
    }
}
