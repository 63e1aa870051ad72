package org.blindstrand.formats.calls;

import java.io.IOException;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Lines;
import org.jspecify.annotations.Nullable;

/** Reads the intervals of a BED file, also after a spreadsheet has saved it. Contigs come as the file spells them. */
final class BedReader {
    private static final int MOST_TITLES = 50;
    private static final String FORM = "a line of a BED file has a contig, a start and an end";
    private static final String COUNTING =
            "in BED, the start counts from 0 and the end from 1, so position 5 alone is 4 and 5";
    private static final Pattern SKIPPED = Pattern.compile("(?i)\"?#.*|(track|browser)\\s.*|[\\s,;\"]*");
    private static final Pattern CONTIG = Pattern.compile("(?i)#?\\s*(chr(om(osome)?)?|contig|seq\\w*)");
    private static final Pattern START = Pattern.compile("(?i)(chrom)?_?(start|begin)");
    private static final Pattern END = Pattern.compile("(?i)(chrom)?_?(end|stop)");
    private static final Pattern NO_NUMBER = Pattern.compile("(?i)n/?a|nan|-?inf(inity)?|null|none|#.+[!?A]");
    private static final Pattern NAME = Pattern.compile("\\S{1,1000}");

    private final Lines lines;
    private int contigColumn;
    private int startColumn = 1;
    private int endColumn = 2;
    private int titles;
    private boolean hasBegun;
    private @Nullable FormatException ifNoneFollows;

    BedReader(Lines lines) {
        this.lines = lines;
    }

    /** Returns null after the last interval. */
    @Nullable
    Interval next() throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (line.startsWith("@HD\t") || line.startsWith("@SQ\t")) {
                throw lines.refusal(
                        "this is Picard's interval list, which counts from 1; convert it with IntervalListToBed");
            }
            var row = PositionCells.of(line, lines);
            boolean isData = row.isNumeric(startColumn)
                    || row.isNumeric(endColumn)
                    || NO_NUMBER.matcher(row.get(startColumn)).matches();
            if ((!isData && readsTitles(row)) || SKIPPED.matcher(line).matches()) {
                continue;
            } else if (hasBegun || (row.isNumeric(startColumn) && row.isNumeric(endColumn))) {
                hasBegun = true;
                return interval(row);
            } else if (titles++ == MOST_TITLES || (isData && !isProse(row))) {
                throw lines.refusal(FORM);
            }
            ifNoneFollows = ifNoneFollows == null ? lines.refusal(FORM) : ifNoneFollows;
        }
        if (!hasBegun && ifNoneFollows != null) {
            throw ifNoneFollows;
        }
        return null;
    }

    /** A title may have a number as its third word. */
    private boolean isProse(PositionCells row) {
        return row.mayCutNumbers()
                && row.get(startColumn).matches("\\p{L}{2,}:?")
                && !NO_NUMBER.matcher(row.get(startColumn)).matches();
    }

    /** If the line names the columns, they may be in any order. */
    private boolean readsTitles(PositionCells row) {
        int contig = columnOf(CONTIG, row);
        int start = columnOf(START, row);
        int end = columnOf(END, row);
        if (contig >= 0
                && start >= 0
                && end >= 0
                && (contig == 0 || !row.get(0).startsWith("#") || !row.mayCutNumbers())) {
            contigColumn = contig;
            startColumn = start;
            endColumn = end;
        } else if (contig == 0 && end == 2 && row.get(1).matches("(?i)pos(ition)?")) {
            throw lines.refusal("the column " + row.get(1) + " probably counts from 1; " + COUNTING);
        }
        return contig == 0 || (start >= 0 && end >= 0);
    }

    private static int columnOf(Pattern title, PositionCells row) {
        return IntStream.range(0, row.cells().size())
                .filter(i -> title.matcher(row.get(i)).matches())
                .findFirst()
                .orElse(-1);
    }

    private Interval interval(PositionCells row) {
        if (!NAME.matcher(row.get(contigColumn)).matches()
                || !row.isNumeric(startColumn)
                || !row.isNumeric(endColumn)) {
            throw lines.refusal(FORM);
        } else if (row.mayCutNumbers() && seemsCut(row)) {
            throw lines.refusal(
                    "the positions seem to have separators of thousands, like those between the columns; remove them");
        }
        var interval =
                new Interval(row.get(contigColumn), row.position(startColumn, lines), row.position(endColumn, lines));
        if (interval.end() < interval.start()) {
            throw lines.refusal("the interval ends before its start; give the lower position first, on either strand");
        } else if (interval.end() == interval.start()) {
            throw lines.refusal("the interval is empty; " + COUNTING);
        }
        return interval;
    }

    /** As in 1,400,1,612 or 0,1,400. */
    private boolean seemsCut(PositionCells row) {
        String next = row.get(endColumn + 1);
        return row.get(startColumn).length() <= 3
                && row.get(endColumn).length() <= 3
                && (next.matches("\\d{3}")
                        || (next.matches("\\d{1,3}") && row.get(endColumn + 2).matches("\\d{3}")));
    }
}
