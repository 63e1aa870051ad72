package org.blindstrand.node.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** Tab-separated values that are safe to open in a spreadsheet. */
public final class Tsv {
    private static final Pattern FORMULA = Pattern.compile("\\h*[=+\\-@＝＋－＠]");
    // Some spreadsheets also split at commas and semicolons, and so would find a formula inside a name.
    private static final Pattern NEEDS_QUOTES = Pattern.compile("\"|[,;]" + FORMULA.pattern());

    public interface Table {
        void writeTo(Writer out) throws IOException;
    }

    private Tsv() {}

    /** A cell that stays text, whatever it holds. */
    public static String text(String name) {
        String line = PlainText.printable(name);
        String text = FORMULA.matcher(line).lookingAt() ? "'" + line : line;
        return NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
    }

    /** Numbers and truth values stay as they are, and a null is an empty cell. */
    public static String row(@Nullable Object... cells) {
        return Arrays.stream(cells)
                .map(cell -> switch (cell) {
                    case null -> "";
                    case BigDecimal number -> number.toPlainString();
                    case Number _, Boolean _ -> cell.toString();
                    default -> text(cell.toString());
                })
                .collect(Collectors.joining("\t"));
    }

    /** A table can be too large to hold, so it goes straight into the response, and nothing is left to return. */
    public static String download(HttpServletResponse response, String name, Table table) {
        response.setContentType("text/tab-separated-values;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + ".tsv\"");
        try {
            var out = new BufferedWriter(new OutputStreamWriter(response.getOutputStream(), UTF_8));
            table.writeTo(out);
            out.close();
            return "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
