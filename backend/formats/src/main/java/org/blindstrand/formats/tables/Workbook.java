package org.blindstrand.formats.tables;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.YearMonth;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Intake;
import org.blindstrand.formats.archives.Archive;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** The one sheet of an .xlsx file as text, with a line for each row and tabs between the cells, so that every reader takes it. */
public final class Workbook extends Reader {
    private static final int MAX_BYTES = 64 << 20;
    private static final long MAX_SHEET_BYTES = 1L << 30;

    /** The library keeps in memory one whole row, and every part of the workbook that is not a sheet. */
    private static final int MAX_HELD_BYTES = 16 << 20;

    /** A spreadsheet rounds a longer number. */
    private static final int EXACT_DIGITS = 15;

    private static final Pattern DATE_FORMAT = Pattern.compile("(?i)(\\[[^]]*+])?[^\"\\[]*[dy].*");

    /** A spreadsheet stores a month that was typed as its first day, and shows no day. */
    private static final Pattern MONTH_FORMAT = Pattern.compile("(?i)(\\[[^]]*+])?(?=.*m)[^d]*");

    private static final Pattern BREAKS = Pattern.compile("\\R|\\t");

    private final ReadableWorkbook book;
    private final Iterator<Row> rows;
    private String line = "";
    private int given;
    private int rowNumber;
    private int width;
    private long characters;

    private Workbook(ReadableWorkbook book) throws IOException {
        this.book = book;
        List<Sheet> sheets = book.getSheets()
                .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE && isUsed(sheet))
                .limit(2)
                .toList();
        if (sheets.size() != 1) {
            throw new FormatException(
                    sheets.isEmpty()
                            ? "The spreadsheet is empty."
                            : "The spreadsheet has several sheets. Save the one with the table by itself.");
        }
        rows = sheets.getFirst().openStream().iterator();
    }

    public static Workbook open(InputStream in, Intake intake) throws IOException {
        byte[] file = intake.hold(in).readNBytes(MAX_BYTES + 1);
        if (file.length > MAX_BYTES) {
            throw tooLarge();
        }
        try (Archive parts = Archive.open(new ByteArrayInputStream(file), intake.scratch, MAX_SHEET_BYTES, _ -> {})) {
            for (Archive.Entry part : parts.files()) {
                requireBounded(part);
            }
        }
        try {
            return new Workbook(new ReadableWorkbook(new ByteArrayInputStream(file), new ReadingOptions(true, false)));
        } catch (FormatException e) {
            throw e;
        } catch (IOException | RuntimeException _) {
            throw unreadable();
        }
    }

    /** Reading a part to its end also checks its size and checksum, which the library does not. */
    private static void requireBounded(Archive.Entry part) throws IOException {
        boolean isSheet = part.path().contains("worksheets/");
        try (InputStream in = part.open()) {
            byte[] bytes = new byte[1 << 16];
            int lastFour = 0;
            int held = 0;
            for (int read = in.read(bytes); read >= 0; read = in.read(bytes)) {
                for (int i = 0; i < read; i++) {
                    lastFour = lastFour << 8 | bytes[i];
                    held = isSheet && lastFour == ('r' << 24 | 'o' << 16 | 'w' << 8 | '>') ? 0 : held + 1;
                }
                if (held > MAX_HELD_BYTES) {
                    throw tooLarge();
                }
            }
        }
    }

    private static boolean isUsed(Sheet sheet) {
        try (var rows = sheet.openStream()) {
            return rows.anyMatch(row -> row.getFirstNonEmptyCell().isPresent());
        } catch (IOException _) {
            throw unreadable();
        }
    }

    @Override
    public int read(char[] into, int offset, int length) {
        if (given == line.length()) {
            try {
                if (!rows.hasNext()) {
                    return -1;
                }
                line = lineOf(rows.next());
            } catch (FormatException e) {
                throw e;
            } catch (RuntimeException _) {
                throw unreadable();
            }
            given = 0;
        }
        int part = Math.min(length, line.length() - given);
        line.getChars(given, given + part, into, offset);
        given += part;
        return part;
    }

    /** Rows that the file leaves out become empty lines, so that a refusal gives the row's number. */
    private String lineOf(Row row) {
        var cells = new StringJoiner("\t", "\n".repeat(Math.clamp(row.getRowNum() - rowNumber - 1L, 0, 1 << 20)), "\n");
        rowNumber = row.getRowNum();
        width = Math.max(width, row.getCellCount());
        for (int column = 0; column < width; column++) {
            Cell cell = row.getOptionalCell(column).orElse(null);
            String text = cell == null ? "" : textOf(cell);
            cells.add(text.contains("\"") ? '"' + text.replace("\"", "\"\"") + '"' : text);
            // Any number of cells can point to one long text.
            if (cells.length() > MAX_HELD_BYTES || characters + cells.length() > MAX_SHEET_BYTES) {
                throw tooLarge();
            }
        }
        characters += cells.length();
        return cells.toString();
    }

    private static String textOf(Cell cell) {
        if (cell.getType() == CellType.NUMBER && isDate(cell.getDataFormatString())) {
            LocalDateTime time = cell.asDate();
            if (time.getDayOfMonth() == 1
                    && MONTH_FORMAT.matcher(cell.getDataFormatString()).matches()) {
                return YearMonth.from(time).toString();
            }
            return (time.toLocalTime().equals(LocalTime.MIDNIGHT) ? time.toLocalDate() : time).toString();
        } else if (cell.getValue() instanceof BigDecimal value) {
            BigDecimal number = value.stripTrailingZeros();
            return Math.abs((long) number.precision() - number.scale()) > EXACT_DIGITS
                    ? String.format(Locale.ROOT, "%E", number.doubleValue())
                    : number.toPlainString();
        }
        return BREAKS.matcher(cell.getText()).replaceAll(" ");
    }

    private static boolean isDate(String format) {
        return format != null && DATE_FORMAT.matcher(format).matches();
    }

    private static FormatException unreadable() {
        return new FormatException("The file is a spreadsheet or another Office document that cannot be read."
                + " Save a table as .xlsx or CSV, and sequences as plain text in FASTA format.");
    }

    private static FormatException tooLarge() {
        return new FormatException.TooLarge(
                "The spreadsheet is larger than the limit of 64 MiB, or unpacks to too much. Save it as CSV.");
    }

    @Override
    public void close() throws IOException {
        book.close();
    }
}
