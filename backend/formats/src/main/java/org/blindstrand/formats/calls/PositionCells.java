package org.blindstrand.formats.calls;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.blindstrand.formats.Lines;
import org.blindstrand.formats.tables.Cells;

/**
 * A line of a table of positions, as a program, a spreadsheet or a person wrote it.
 *
 * @param mayCutNumbers whether its separator is one that also separates thousands
 */
record PositionCells(List<String> cells, boolean mayCutNumbers) {
    private static final int MOST = 64;
    private static final Pattern BLANKS = Pattern.compile("\\s+");
    private static final Pattern SPACED = Pattern.compile("\"?[^\\s;\"]*[^\\s,;\"]\"? +\\S*[^\\s,;] +\\S.*");
    private static final Pattern NUMERIC = Pattern.compile("[-+]?\\d[\\d,.' ’]*([eE][-+]?\\d+)?");
    private static final Pattern GROUPED =
            Pattern.compile("[1-9]\\d{0,2}([,' ’]\\d{3}){1,3}(\\.0+)?|[1-9]\\d{0,2}(\\.\\d{3}){2,3}");
    private static final Pattern ZERO_FRACTION = Pattern.compile("(\\d+[.,]00?|(0|\\d{4,})[.,]0+)");
    private static final Pattern ROUND = Pattern.compile("\\de\\+0\\d");

    static PositionCells of(String line, Lines lines) {
        if (line.indexOf('\t') > 0 && !line.contains("\"")) {
            List<String> cells = new ArrayList<>();
            for (var tokens = new StringTokenizer(line, "\t"); tokens.hasMoreTokens() && cells.size() < MOST; ) {
                cells.add(tokens.nextToken().strip());
            }
            if (cells.size() > 2) {
                return new PositionCells(cells, false);
            }
        }
        if (SPACED.matcher(line).matches() || (line.contains("\t") && !line.contains("\""))) {
            return new PositionCells(List.of(BLANKS.split(line.replace("\"", ""), MOST)), true);
        }
        char separator = Cells.separatorOf(line);
        List<String> cells = Cells.of(line, separator, lines.number());
        if (cells.isEmpty()) {
            throw lines.refusal("a quotation mark is left open; remove it, or the line break in the cell");
        }
        return cells.size() == 1
                ? new PositionCells(List.of(BLANKS.split(cells.getFirst(), MOST)), true)
                : new PositionCells(cells, separator == ',');
    }

    /** A cell past the row's end is empty. */
    String get(int index) {
        return index < cells.size() ? cells.get(index) : "";
    }

    boolean isNumeric(int index) {
        return VcfLine.wholeNumber(get(index)) >= 0
                || NUMERIC.matcher(get(index)).matches();
    }

    /** Reads 1400, 1,400 and 1400.0, and the 1e+05 that R writes. It refuses 1.400, and 1.4E+03, which may have been rounded. */
    int position(int index, Lines lines) {
        String cell = get(index);
        int position = VcfLine.wholeNumber(cell);
        if (position >= 0) {
            return position;
        } else if (GROUPED.matcher(cell).matches()) {
            position = VcfLine.wholeNumber(
                    cell.replaceFirst("^([^.]*)\\.0+$", "$1").replaceAll("\\D", ""));
        } else if (ZERO_FRACTION.matcher(cell).matches()) {
            position = VcfLine.wholeNumber(cell.replaceFirst("[.,].*", ""));
        } else if (ROUND.matcher(cell).matches()) {
            position = VcfLine.wholeNumber(new BigDecimal(cell).toPlainString());
        }
        if (position < 0) {
            throw lines.refusal("'" + VcfLine.shorten(cell)
                    + "' is not a position; write a whole number, without a decimal point or a separator of thousands");
        }
        return position;
    }
}
