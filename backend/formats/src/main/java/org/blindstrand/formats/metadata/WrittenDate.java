package org.blindstrand.formats.metadata;

import java.time.LocalDate;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a cell may mean as a date, in ISO 8601 and as precise as it was written.
 *
 * @param dayFirst null if it cannot be read so
 * @param isUnmistakable whether it could not as well be a number or a code
 * @param mayBeYearFirst as in 21/03/04
 */
public record WrittenDate(
        @Nullable String dayFirst, @Nullable String monthFirst, boolean isUnmistakable, boolean mayBeYearFirst) {
    private static final WrittenDate NONE = new WrittenDate(null, null, false, false);
    private static final int LONGEST = 60;
    private static final LocalDate EXCELS_DAY_ZERO = LocalDate.of(1899, 12, 30);

    private static final Pattern ISO = Pattern.compile("(18|19|20)\\d\\d(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\\d|3[01]))?)?");
    private static final Pattern NUMBER = Pattern.compile("(\\d{4}|\\d{8})(?:[.,]0+)?|(\\d{5})(?:[.,]\\d+)?");
    private static final Pattern TIME = Pattern.compile(
            "(t|,? (at )?|:)\\d\\d?:\\d\\d(:\\d\\d([.,]\\d+)?)? ?([ap]\\.?m\\.?)? ?(z|utc|gmt|ces?t|[+-]\\d\\d(:?\\d\\d)?)?$");

    /** Nextstrain and GISAID write 2021-03-XX, and some databases 2021-03-00. */
    private static final Pattern UNKNOWN_PARTS = Pattern.compile("^(\\d{4}(?:-\\d\\d)??)(?:-(?:xx|00|\\?\\?))+$");

    private static final Pattern FILLERS = Pattern.compile(
            "^(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?\\b|(?<=\\d)(st|nd|rd|th|er)\\b|\\b(of|del?)\\b");
    private static final Pattern SPELLING = Pattern.compile("[\\p{L}\\d][\\p{L}\\d ,./-]*");
    private static final Pattern PART = Pattern.compile("\\d+|\\p{L}+");

    /** Whether it has the form in which dates are stored. */
    public static boolean isIso(String text) {
        return ISO.matcher(text).matches();
    }

    static WrittenDate of(String cell) {
        if (cell.length() > LONGEST) {
            return NONE;
        }
        String text = TIME.matcher(cell.toLowerCase(Locale.ROOT).replaceAll("\\p{Pd}", "-"))
                .replaceFirst("");
        text = UNKNOWN_PARTS.matcher(text).replaceFirst("$1");
        var number = NUMBER.matcher(text);
        if (number.matches()) {
            return inOneWay(number.group(1) != null ? ofDigits(number.group(1)) : ofSerial(number.group(2)), false);
        }
        text = FILLERS.matcher(text).replaceAll(" ").replaceFirst("^[ ,.]+", "");
        List<String> parts =
                PART.matcher(text).results().map(MatchResult::group).toList();
        if (!SPELLING.matcher(text).matches() || parts.size() < 2 || parts.size() > 3) {
            return NONE;
        }
        return parts.stream().allMatch(WrittenDate::isNumber) ? ofNumbers(parts, text) : withMonthName(parts);
    }

    boolean isDate() {
        return dayFirst != null || monthFirst != null;
    }

    boolean needsOrder() {
        return mayBeYearFirst || (dayFirst != null && monthFirst != null && !dayFirst.equals(monthFirst));
    }

    /** The order that it proves, as 21/11/2021 does. */
    @Nullable
    DateOrder order() {
        if (mayBeYearFirst || (dayFirst == null) == (monthFirst == null)) {
            return null;
        }
        return dayFirst != null ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST;
    }

    /** Null if it is no date in that order, or needs one and is given none. */
    @Nullable
    String in(@Nullable DateOrder order) {
        return switch (order) {
            case DAY_FIRST -> dayFirst;
            case MONTH_FIRST -> monthFirst;
            case null -> needsOrder() ? null : dayFirst != null ? dayFirst : monthFirst;
        };
    }

    private static WrittenDate ofNumbers(List<String> parts, String text) {
        String first = parts.get(0);
        String second = parts.get(1);
        if (parts.size() == 2) {
            // 2021.5 is the middle of the year.
            boolean yearLeads = first.length() == 4 && text.indexOf('.') < 0 && text.indexOf(',') < 0;
            return inOneWay(yearLeads ? month(first, second) : month(second, first), false);
        }
        String third = parts.get(2);
        if (first.length() == 4) {
            return inOneWay(day(first, second, third), true);
        }
        String dayFirst = day(fullYear(third), second, first);
        String monthFirst = day(fullYear(third), first, second);
        String yearFirst = third.length() == 2 ? day(fullYear(first), second, third) : null;
        return new WrittenDate(
                dayFirst,
                monthFirst,
                third.length() == 4 || text.contains("/"),
                yearFirst != null
                        && yearFirst.startsWith("20")
                        && !(yearFirst.equals(dayFirst) && Objects.equals(dayFirst, monthFirst)));
    }

    /** Mar-21 is not read, since a spreadsheet writes both a month and a day so. */
    private static WrittenDate withMonthName(List<String> parts) {
        List<String> numbers = new ArrayList<>(parts);
        List<String> words = parts.stream().filter(part -> !isNumber(part)).toList();
        numbers.removeAll(words);
        String month = words.size() == 1 ? MonthNames.numberOf(words.getFirst()) : null;
        if (month == null) {
            return NONE;
        } else if (numbers.size() == 1) {
            return inOneWay(month(numbers.getFirst(), month), true);
        }
        return inOneWay(
                numbers.getFirst().length() == 4
                        ? day(numbers.getFirst(), month, numbers.getLast())
                        : day(fullYear(numbers.getLast()), month, numbers.getFirst()),
                true);
    }

    private static WrittenDate inOneWay(@Nullable String iso, boolean isUnmistakable) {
        return iso == null ? NONE : new WrittenDate(iso, iso, isUnmistakable, false);
    }

    private static @Nullable String ofDigits(String digits) {
        return digits.length() == 4
                ? year(digits)
                : day(digits.substring(0, 4), digits.substring(4, 6), digits.substring(6));
    }

    /** A spreadsheet's count of days, which shows when a cell has lost its format. */
    private static @Nullable String ofSerial(String days) {
        String date = EXCELS_DAY_ZERO.plusDays(Integer.parseInt(days)).toString();
        return year(date.substring(0, 4)) == null ? null : date;
    }

    /** A sample is from the past. */
    private static String fullYear(String year) {
        int next = Year.now(ZoneOffset.UTC).getValue() + 1;
        return year.length() == 2 ? String.valueOf(next - Math.floorMod(next - Integer.parseInt(year), 100)) : year;
    }

    private static @Nullable String year(String year) {
        return year.matches("(18|19|20)\\d\\d") ? year : null;
    }

    private static @Nullable String month(String year, String month) {
        return year(year) != null && isWithin(month, 12)
                ? YearMonth.of(Integer.parseInt(year), Integer.parseInt(month)).toString()
                : null;
    }

    private static @Nullable String day(String year, String month, String day) {
        String iso = month(year, month);
        return iso != null && isWithin(day, YearMonth.parse(iso).lengthOfMonth())
                ? YearMonth.parse(iso).atDay(Integer.parseInt(day)).toString()
                : null;
    }

    private static boolean isWithin(String number, int most) {
        return number.length() <= 2 && Integer.parseInt(number) >= 1 && Integer.parseInt(number) <= most;
    }

    private static boolean isNumber(String part) {
        return Character.isDigit(part.charAt(0));
    }
}
