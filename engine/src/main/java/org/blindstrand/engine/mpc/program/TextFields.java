package org.blindstrand.engine.mpc.program;

import java.io.IOException;
import java.io.Reader;
import org.blindstrand.engine.InvalidInputException;

/** Reads text as lines of short fields. No line is held, so a file that is something else fails at once. */
final class TextFields {
    private static final int LONGEST_FIELD = 20;
    private static final int LONGEST_GAP = 1 << 16;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader text;
    private final char[] buffer = new char[1 << 13];
    private int position;
    private int limit;
    private int line = 1;

    /** The line of the last field, which is where an error belongs. */
    private int place = 1;

    TextFields(Reader text) throws IOException {
        this.text = text;
        position += peek() == BYTE_ORDER_MARK ? 1 : 0;
    }

    /** Skips to the next field, on any line. Returns whether there is one. */
    boolean nextLine() throws IOException {
        for (int gap = 0; hasLineEnded(); gap++) {
            int ending = peek();
            if (ending < 0) {
                return false;
            }
            checkGap(gap);
            position++;
            line += ending == '\r' && peek() == '\n' ? 0 : 1;
        }
        place = line;
        return true;
    }

    boolean hasLineEnded() throws IOException {
        for (int gap = 0; peek() == ' ' || peek() == '\t'; gap++) {
            checkGap(gap);
            position++;
        }
        return peek() < 0 || peek() == '\n' || peek() == '\r';
    }

    void endLine(String last) throws IOException {
        if (!hasLineEnded()) {
            throw refusal("found '" + next("") + "' after " + last);
        }
    }

    /** With what is not printable ASCII spelt out, since a message may quote it. */
    String next(String what) throws IOException {
        if (hasLineEnded()) {
            throw refusal("the line ends where " + what + " should be");
        }
        StringBuilder field = new StringBuilder();
        for (int c = peek(); c >= 0 && " \t\r\n".indexOf(c) < 0; c = peek()) {
            if (field.length() >= LONGEST_FIELD) {
                return field + "...";
            }
            if (c > ' ' && c <= '~') {
                field.append((char) c);
            } else {
                field.append("<U+%04X>".formatted(c));
            }
            position++;
        }
        return field.toString();
    }

    int number(String what, int most) throws IOException {
        String field = next(what);
        long value = 0;
        for (int i = 0; i < field.length() && value <= most; i++) {
            if (!Character.isDigit(field.charAt(i))) {
                throw refusal("found '" + field + "' where " + what + " should be");
            }
            value = 10 * value + field.charAt(i) - '0';
        }
        if (value > most) {
            throw refusal(what + " is " + field + ", and can be at most " + most);
        }
        return (int) value;
    }

    int place() {
        return place;
    }

    InvalidInputException refusal(String cause) {
        return refusal(place, cause);
    }

    static InvalidInputException refusal(int line, String cause) {
        return new InvalidInputException("line " + line + ": " + cause);
    }

    private void checkGap(int gap) {
        if (gap > LONGEST_GAP) {
            throw refusal(line, "more than " + LONGEST_GAP + " blanks in a row");
        }
    }

    private int peek() throws IOException {
        if (position == limit) {
            position = 0;
            limit = text.read(buffer);
        }
        return limit < 0 ? -1 : buffer[position];
    }
}
