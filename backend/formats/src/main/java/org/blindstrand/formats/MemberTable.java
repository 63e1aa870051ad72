package org.blindstrand.formats;

import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.blindstrand.formats.tables.Cells;
import org.blindstrand.formats.tables.Table;
import org.blindstrand.formats.tables.TableRow;

/**
 * A network's members, from a table with a row for each lab. The columns may come in any order, among others. A table of just the three
 * needs no header.
 */
public final class MemberTable {
    private static final int MAX_BYTES = 1 << 20;

    /** The key is in lower case, without blanks. */
    public record Member(String name, String key, String url) {}

    private enum Column {
        NAME("name", "(lab|laboratory|member)(name)?|name", cell -> !isKey(cell) && !isUrl(cell)),
        KEY("key", "(node|public)?(key|(key)?fingerprint)", MemberTable::isKey),
        URL("url", "(node|peer)?(url|address)", MemberTable::isUrl);

        final String title;
        final String titles;

        @SuppressWarnings("ImmutableEnumChecker")
        final Predicate<String> fits;

        Column(String title, String titles, Predicate<String> fits) {
            this.title = title;
            this.titles = titles;
            this.fits = fits;
        }

        boolean hasTitle(String cell) {
            return cell.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "").matches(titles);
        }
    }

    private MemberTable() {}

    /** The caller closes the stream. */
    public static List<Member> read(InputStream in) throws IOException {
        return SequenceFiles.readLines(in, new Intake(MAX_BYTES, _ -> {}, _ -> {}), MemberTable::read);
    }

    private static List<Member> read(Lines lines) throws IOException {
        int firstLine = skipToTable(lines);
        var table = new Table(lines);
        var top = new TableRow(table.titles(), firstLine);
        boolean hasHeader = top.cells().stream().noneMatch(MemberTable::isKey);
        List<TableRow> rows = new ArrayList<>(hasHeader ? List.of() : List.of(top));
        for (TableRow row = table.next(); row != null; row = table.next()) {
            rows.add(row);
        }
        if (rows.isEmpty()) {
            throw new FormatException("The table has no member below its header.");
        }
        int names = find(Column.NAME, top, hasHeader, rows.getFirst());
        int keys = find(Column.KEY, top, hasHeader, rows.getFirst());
        int urls = find(Column.URL, top, hasHeader, rows.getFirst());
        List<Member> members = new ArrayList<>();
        Map<String, Integer> lineOfKey = new HashMap<>();
        for (TableRow row : rows) {
            var member = new Member(name(row.cell(names)), bare(row.cell(keys)), row.cell(urls));
            check(member, row);
            Integer earlier = lineOfKey.putIfAbsent(member.key, row.line());
            if (earlier != null) {
                throw row.refusal("line " + earlier + " has the same key");
            }
            members.add(member);
        }
        return members;
    }

    /** Passes over a caption, a comment or Excel's "sep=", and returns the number of the table's first line. */
    private static int skipToTable(Lines lines) throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (Cells.of(line, Cells.separatorOf(line), lines.number()).stream()
                    .anyMatch(cell -> isKey(cell) || Column.KEY.hasTitle(cell))) {
                lines.putBack(line);
                return lines.number();
            } else if (line.contains("://") && !line.startsWith("#")) {
                break; // A member's row must never pass for a caption, as that would remove the member.
            }
        }
        throw new FormatException("The table needs the columns name, key and url, with tabs, commas or semicolons"
                + " between them. A key is 64 hexadecimal digits.");
    }

    /** Of several columns with a fitting title, such as a postal address beside the node's, the content decides. */
    private static int find(Column column, TableRow top, boolean hasHeader, TableRow first) {
        List<Integer> found = IntStream.range(0, top.cells().size())
                .filter(i -> hasHeader
                        ? column.hasTitle(top.cell(i))
                        : !top.cell(i).isEmpty() && column.fits.test(top.cell(i)))
                .boxed()
                .toList();
        if (found.isEmpty()) {
            throw top.refusal("there is no column " + column.title + "; the table needs name, key and url");
        }
        List<Integer> fitting = found.size() == 1
                ? found
                : found.stream().filter(i -> column.fits.test(first.cell(i))).toList();
        if (fitting.size() != 1) {
            throw top.refusal("several columns could be the " + column.title + "; give that title to one alone");
        }
        return fitting.getFirst();
    }

    private static void check(Member member, TableRow row) {
        if (member.name.isEmpty()) {
            throw row.refusal("the lab has no name");
        } else if (!isKey(member.key)) {
            throw row.refusal("the key of " + member.name + " is not 64 hexadecimal digits");
        } else if (!isUrl(member.url)) {
            throw row.refusal("the url of " + member.name + " does not begin with https:// or http://");
        }
    }

    /** macOS stores accents apart. */
    private static String name(String cell) {
        return Normalizer.normalize(Cells.withoutGuard(cell), Normalizer.Form.NFC);
    }

    /** People write a key in groups, to read it out. */
    private static String bare(String key) {
        return key.replaceAll("[ :-]", "").toLowerCase(Locale.ROOT);
    }

    private static boolean isKey(String cell) {
        return bare(cell).matches("[0-9a-f]{64}");
    }

    private static boolean isUrl(String cell) {
        return cell.matches("(?i)https?://.+");
    }
}
