package org.blindstrand.formats;

import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The lines of a text that are not blank, whatever ends them. Every kind of space but the tab becomes a plain one. */
public final class Lines {
    public static final int MAX_LENGTH = 20_000_000;

    private static final char END_OF_DOS_FILE = 0x1A;
    private static final char UNDECODABLE = 0xFFFD;
    private static final String SAVE = "save the file as UTF-8";

    /** The characters that stay as they are inside a line. */
    private static final boolean[] IS_PLAIN = new boolean[0x7F];

    static {
        Arrays.fill(IS_PLAIN, ' ', IS_PLAIN.length, true);
        IS_PLAIN['\t'] = true;
    }

    private record Ahead(String line, int number, int indent, int tabsBefore, int tabsAfter) {}

    private final Reader text;
    private final char[] chars = new char[8192];
    private int at;
    private int filled;
    private boolean afterReturn;
    private @Nullable String returned;
    private int number;
    private int indent;
    private int tabsBefore;
    private int tabsAfter;
    private @Nullable Ahead ahead;
    private boolean endsInMidLine;

    Lines(Reader text) {
        this.text = text;
    }

    /** The next line without the blanks at its ends, or null after the last. */
    public @Nullable String next() throws IOException {
        String line = returned;
        returned = null;
        if (line == null && ahead != null) {
            line = restore(ahead);
            ahead = null;
        }
        while (line == null || line.isEmpty()) {
            line = read();
            if (line == null) {
                return null;
            }
        }
        return line;
    }

    /** The line after the last one, which stays the last. It is empty at the end. Not after {@link #putBack}. */
    public String peek() throws IOException {
        var last = new Ahead("", number, indent, tabsBefore, tabsAfter);
        String line = next();
        ahead = line == null ? null : new Ahead(line, number, indent, tabsBefore, tabsAfter);
        restore(last);
        return line == null ? "" : line;
    }

    /** The last line with the tabs at its ends, which in a table are empty cells. */
    public String withTabs(String line) {
        return tabsBefore + tabsAfter == 0 ? line : "\t".repeat(tabsBefore) + line + "\t".repeat(tabsAfter);
    }

    /** Makes the last line the next one again. */
    public void putBack(String line) {
        returned = line;
    }

    /** The number of the last line, from 1. */
    public int number() {
        return number;
    }

    /** The number of the line that {@link #peek} has just given. */
    public int peekedNumber() {
        return ahead == null ? number : ahead.number();
    }

    /** How many blanks the last line began with. */
    public int indent() {
        return indent;
    }

    /** Whether the text, once read to its end, lacked the last line end. */
    public boolean endsInMidLine() {
        return endsInMidLine;
    }

    /** For a fault in the last line. */
    public FormatException refusal(String cause) {
        return new FormatException("Line " + number + ": " + cause + ".");
    }

    private @Nullable String read() throws IOException {
        var line = new StringBuilder();
        indent = 0;
        tabsBefore = 0;
        while (true) {
            if (at >= filled) {
                at = 0;
                filled = text.read(chars);
                if (filled < 0) {
                    endsInMidLine |= !line.isEmpty();
                    return line.isEmpty() ? null : end(line.toString());
                }
            }
            char next = chars[at++];
            boolean endsPair = afterReturn && next == '\n';
            afterReturn = next == '\r';
            if (next > ' ' && next < 0x7F) {
                int start = at - 1;
                at = endOfPlain(at);
                requireRoom(line, at - start);
                String plain = new String(chars, start, at - start);
                if (line.isEmpty() && at < filled && isLineEnd(chars[at])) {
                    afterReturn = chars[at++] == '\r';
                    return end(plain);
                }
                line.append(plain);
            } else if (isLineEnd(next)) {
                if (!endsPair) {
                    return end(line.toString());
                }
            } else if (next == 0) {
                throw new DamagedBytesException("there is a zero byte, so the file is damaged or is not text; " + SAVE);
            } else if (next == UNDECODABLE) {
                throw new DamagedBytesException("a character cannot be decoded; " + SAVE);
            } else if (isBlank(next) && line.isEmpty()) {
                indent++;
                tabsBefore += next == '\t' && tabsBefore < MAX_LENGTH ? 1 : 0;
            } else if (Character.getType(next) != Character.FORMAT) { // Byte-order marks and the like are invisible.
                requireRoom(line, 1);
                line.append(isBlank(next) && next != '\t' ? ' ' : next);
            }
        }
    }

    private int endOfPlain(int from) {
        int end = from;
        while (end < filled && chars[end] < IS_PLAIN.length && IS_PLAIN[chars[end]]) {
            end++;
        }
        return end;
    }

    private String restore(Ahead state) {
        number = state.number();
        indent = state.indent();
        tabsBefore = state.tabsBefore();
        tabsAfter = state.tabsAfter();
        return state.line();
    }

    private static void requireRoom(StringBuilder line, int more) throws DamagedBytesException {
        if (line.length() + more > MAX_LENGTH) {
            throw new DamagedBytesException(
                    String.format(Locale.ROOT, "the line is longer than the limit of %,d characters", MAX_LENGTH));
        }
    }

    private String end(String line) {
        number++;
        String stripped = line.stripTrailing();
        tabsAfter = 0;
        for (int i = stripped.length(); i < line.length(); i++) {
            tabsAfter += line.charAt(i) == '\t' ? 1 : 0;
        }
        return stripped;
    }

    private static boolean isLineEnd(char c) {
        return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    private static boolean isBlank(char c) {
        return c == '\t' || c == END_OF_DOS_FILE || Character.isSpaceChar(c);
    }
}
