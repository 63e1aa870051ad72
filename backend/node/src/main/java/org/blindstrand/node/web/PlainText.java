package org.blindstrand.node.web;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rule for names that people choose and others read. */
public final class PlainText {
    public static final int MAX_NAME_LENGTH = 200;

    // Controls, line breaks, lone surrogates, and the marks that reorder the text around them.
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private PlainText() {}

    public static boolean isName(String text) {
        return !text.isBlank()
                && text.length() <= MAX_NAME_LENGTH
                && !UNPRINTABLE.matcher(text).find();
    }

    /** Puts a space for whatever could break a line, a table or a terminal. */
    public static String printable(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(" ");
    }

    public static String requireName(String text) {
        return require("name", text);
    }

    /** A blank label is none. */
    public static @Nullable String optionalLabel(@Nullable String text) {
        return text == null || text.isBlank() ? null : require("label", text);
    }

    public static String require(String field, String text) {
        if (!isName(text)) {
            throw Problem.invalidField(field, "Must be one line of 1 to " + MAX_NAME_LENGTH + " printable characters.");
        }
        return text.strip();
    }
}
