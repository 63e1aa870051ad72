package org.blindstrand.node.messages;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.ByteChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.blindstrand.node.web.PlainText;

/**
 * The metadata that one lab gives the other in one comparison. Each record takes a row of one width on the wire, linked or not, so the size
 * follows from the numbers of records and of columns alone.
 *
 * @param rows by the record's index in the comparison: its values in the order of the titles, with tabs between them
 */
public record SharedColumns(List<String> titles, SortedMap<Integer, String> rows) {
    public static final SharedColumns NONE = new SharedColumns(List.of(), new TreeMap<>());
    public static final int MOST_COLUMNS = 12;

    private static final int BYTES_A_ROW = 128;
    private static final int BYTES_A_COLUMN = 32;

    /** Enough for the longest name in UTF-8, with quotes and a comma. */
    private static final int BYTES_A_TITLE = 3 * PlainText.MAX_NAME_LENGTH + 20;

    /** So a partner cannot fill the heap. */
    private static final int MOST_CHARACTERS = 16_000_000;

    private static final int ROWS_AT_ONCE = 2000;
    private static final String CUT = "…";

    private record Titles(List<String> titles) {
        Titles {
            titles = List.copyOf(titles);
        }
    }

    /** Takes the titles that the lab has chosen, and values by index as {@link #fitted} gives them. */
    public static SharedColumns of(List<String> titles, Map<Integer, Map<String, String>> values) {
        SortedMap<Integer, String> rows = new TreeMap<>();
        long characters = 0;
        for (var record : new TreeMap<>(values).entrySet()) {
            String row = String.join("\t", cells(titles, record.getValue()));
            characters += row.isBlank() ? 0 : row.length();
            if (!row.isBlank() && characters <= MOST_CHARACTERS) {
                rows.put(record.getKey(), row);
            }
        }
        return new SharedColumns(titles, rows);
    }

    /** One record's values as they reach another lab. If they do not fit into a row, the longest are cut. */
    public static Map<String, String> fitted(List<String> titles, Map<String, String> values) {
        List<String> cells = cells(titles, values);
        cells.replaceAll(cell -> PlainText.printable(cell).strip());
        int[] sizes = cells.stream().mapToInt(SharedColumns::bytes).toArray();
        int room = width(titles) - titles.size();
        int left = cells.size();
        for (int column : IntStream.range(0, left)
                .boxed()
                .sorted(Comparator.comparingInt(column -> sizes[column]))
                .toList()) {
            cells.set(column, cut(cells.get(column), room / left--));
            room -= bytes(cells.get(column));
        }
        return byTitle(titles, cells);
    }

    /** Without the columns in which the record has no value. */
    public Map<String, String> valuesOf(int index) {
        String row = rows.get(index);
        return row == null ? Map.of() : byTitle(titles, List.of(row.split("\t", -1)));
    }

    public void send(ByteChannel channel, int records) throws IOException {
        Wire.writePadded(channel, new Titles(titles), BYTES_A_TITLE * titles.size());
        int width = width(titles);
        for (int from = 0; from < records && !titles.isEmpty(); from += ROWS_AT_ONCE) {
            int to = Math.min(records, from + ROWS_AT_ONCE);
            byte[] block = new byte[width * (to - from)];
            Arrays.fill(block, (byte) ' ');
            for (var row : rows.subMap(from, to).entrySet()) {
                byte[] text = row.getValue().getBytes(UTF_8);
                System.arraycopy(text, 0, block, width * (row.getKey() - from), text.length);
            }
            Wire.writeBytes(channel, block);
        }
    }

    /** Only a linked record, which the partner has given a pseudonym, may have values. */
    public static SharedColumns receive(ByteChannel channel, int records, IntPredicate isLinked) throws IOException {
        List<String> titles = Wire.read(channel, Titles.class).titles();
        if (titles.size() > MOST_COLUMNS || !titles.stream().allMatch(PlainText::isName)) {
            throw new RefusedException(Refusal.PROTOCOL_ERROR);
        }
        int width = width(titles);
        SortedMap<Integer, String> rows = new TreeMap<>();
        long characters = 0;
        for (int from = 0; from < records && !titles.isEmpty(); from += ROWS_AT_ONCE) {
            int count = Math.min(ROWS_AT_ONCE, records - from);
            byte[] block = Wire.readBytes(channel, width * count);
            for (int i = 0; i < count; i++) {
                String text = new String(block, width * i, width, UTF_8);
                if (!text.isBlank()) {
                    String row = cleaned(text, titles.size());
                    characters += row.length();
                    if (characters > MOST_CHARACTERS || !isLinked.test(from + i)) {
                        throw new RefusedException(Refusal.PROTOCOL_ERROR);
                    }
                    rows.put(from + i, row);
                }
            }
        }
        return new SharedColumns(titles, rows);
    }

    private static String cleaned(String row, int columns) throws RefusedException {
        List<String> cells = Arrays.asList(row.split("\t", -1));
        if (cells.size() != columns) {
            throw new RefusedException(Refusal.PROTOCOL_ERROR);
        }
        cells.replaceAll(cell -> PlainText.printable(cell).strip());
        return String.join("\t", cells);
    }

    private static List<String> cells(List<String> titles, Map<String, String> values) {
        Map<String, String> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        anyCase.putAll(values);
        List<String> cells = new ArrayList<>(titles);
        cells.replaceAll(title -> anyCase.getOrDefault(title, ""));
        return cells;
    }

    private static Map<String, String> byTitle(List<String> titles, List<String> cells) {
        Map<String, String> values = new LinkedHashMap<>();
        for (int column = 0; column < titles.size(); column++) {
            if (!cells.get(column).isEmpty()) {
                values.put(titles.get(column), cells.get(column));
            }
        }
        return Collections.unmodifiableMap(values);
    }

    private static String cut(String value, int mostBytes) {
        if (bytes(value) <= mostBytes) {
            return value;
        }
        byte[] text = value.getBytes(UTF_8);
        int end = mostBytes - bytes(CUT);
        while ((text[end] & 0xC0) == 0x80) { // This byte is in the middle of a character.
            end--;
        }
        return new String(text, 0, end, UTF_8) + CUT;
    }

    private static int width(List<String> titles) {
        return BYTES_A_ROW + BYTES_A_COLUMN * titles.size();
    }

    private static int bytes(String text) {
        return text.getBytes(UTF_8).length;
    }

    @Override
    public String toString() {
        return "SharedColumns";
    }
}
