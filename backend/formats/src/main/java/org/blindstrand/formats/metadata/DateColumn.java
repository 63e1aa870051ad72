package org.blindstrand.formats.metadata;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;
import org.blindstrand.formats.FormatException;
import org.jspecify.annotations.Nullable;

/** A column read as dates: whether it holds any, in which order, and which they are. */
final class DateColumn {
    private static final Pattern WORD_BREAK = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Pattern DATE = Pattern.compile(
            "(?iu)(?<!\\p{L})((sampl(e|ing)|collection|isolation|birth)?date|\\p{L}*(datum|dato)|fecha)(?!\\p{L})");
    private static final Pattern TIME = Pattern.compile(
            "(?iu)(?<!\\p{L})(day|month|year|\\p{L}*jahr|jaar|année|año|anno|data|dob|onset|collected|sampled|isolated|received)(?!\\p{L})");

    /** With the words of the INSDC for a missing value. */
    private static final Pattern MISSING = Pattern.compile(
            "(?i)[-–—?./x0 ]*|#?n[./]?[adk]\\.?|na[nt]|null|none|unk(nown)?|pending|missing(:.*)?|restricted access"
                    + "|not[ _](applicable|available|collected|known|provided|recorded)");

    /** A column of names has as many spellings as rows, and is given up after so many that are no dates. */
    private static final int MOST_STRAYS = 1000;

    private static final int MOST_REMEMBERED = 50_000;

    private final TextTable table;
    private final TextColumn cells;
    private final Map<String, WrittenDate> remembered = new HashMap<>();

    /** The first row that proves each order. */
    private final Map<DateOrder, Integer> proofs = new EnumMap<>(DateOrder.class);

    private int values;
    private int dates;
    private int unmistakable;
    private int firstStray = -1;

    DateColumn(TextTable table, TextColumn cells) {
        this.table = table;
        this.cells = cells;
        for (int row = 0; row < cells.size() && values - 2 * dates < MOST_STRAYS; row++) {
            WrittenDate date = at(row);
            if (date != null) {
                values++;
                dates += date.isDate() ? 1 : 0;
                unmistakable += date.isDate() && date.isUnmistakable() ? 1 : 0;
                firstStray = firstStray < 0 && !date.isDate() ? row : firstStray;
                DateOrder order = date.order();
                if (order != null) {
                    proofs.putIfAbsent(order, row);
                }
            }
        }
    }

    boolean isTitledDate() {
        return hasInTitle(DATE);
    }

    /** A number is a year or a spreadsheet's day only under a title that says so. Under another, one stray cell makes all of it text. */
    boolean holdsDates() {
        return (isTitledDate() || hasInTitle(TIME))
                ? dates > 0 && 2 * dates >= values
                : unmistakable > 0 && dates == values;
    }

    /** The line of the first cell that is no date, if others are. */
    @Nullable
    Integer strayLine() {
        return firstStray >= 0 && unmistakable > 0 && (isTitledDate() || 2 * unmistakable >= values)
                ? table.line(firstStray)
                : null;
    }

    Set<DateOrder> provenOrders() {
        return proofs.keySet();
    }

    /** @param onFault takes each row that cannot be read, which is left empty */
    TextColumn read(@Nullable DateOrder order, IntConsumer onFault) {
        var iso = new TextColumn(cells.title);
        for (int row = 0; row < cells.size(); row++) {
            WrittenDate date = at(row);
            String read = date == null ? "" : date.in(order);
            if (read == null) {
                onFault.accept(row);
            } else {
                iso.set(row, read);
            }
        }
        return iso;
    }

    /** Why {@link #read} could not read that row. */
    FormatException fault(int row, @Nullable DateOrder order) {
        WrittenDate date = WrittenDate.of(cells.get(row));
        String place = "Line " + table.line(row) + ", column " + cells.title + ": “" + cells.get(row) + "” ";
        if (order == null && date.needsOrder()) {
            return new FormatException.DateOrderUnknown(place
                    + "can be read in more than one way. Does the day come first (day-first), or the month (month-first)?"
                    + (date.mayBeYearFirst() ? " If the year does, write it in four digits." : ""));
        } else if (date.isDate()) {
            return new FormatException(
                    place + "is no date if the " + (order == DateOrder.DAY_FIRST ? "day" : "month") + " comes first.");
        }
        return new FormatException(place + "is no date. Write it like 2021-03-04, 2021-03 or 2021, or leave it empty.");
    }

    /** For a column that proves both orders. A spreadsheet may then have swapped day and month in the other rows. */
    FormatException mixedOrders() {
        int day = proofs.getOrDefault(DateOrder.DAY_FIRST, 0);
        int month = proofs.getOrDefault(DateOrder.MONTH_FIRST, 0);
        return new FormatException("The column " + cells.title + " has the day first in line " + table.line(day) + " (“"
                + cells.get(day) + "”), and the month first in line " + table.line(month) + " (“" + cells.get(month)
                + "”). Write all its dates in one way.");
    }

    private boolean hasInTitle(Pattern word) {
        return word.matcher(WORD_BREAK.matcher(cells.title).replaceAll(" ")).find();
    }

    /** Null if the cell says that there is none. */
    private @Nullable WrittenDate at(int row) {
        String cell = cells.get(row);
        WrittenDate date = remembered.get(cell);
        if (date == null && !MISSING.matcher(cell).matches()) {
            date = WrittenDate.of(cell);
            if (remembered.size() < MOST_REMEMBERED) {
                remembered.put(cell, date);
            }
        }
        return date;
    }
}
