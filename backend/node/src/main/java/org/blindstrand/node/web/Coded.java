package org.blindstrand.node.web;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An enum that JSON and the database spell in lower case with hyphens, as in {@code too-large}. */
public interface Coded {
    String name();

    @JsonValue
    default String code() {
        return of(name());
    }

    /** For an enum of another module. */
    static String of(Object constant) {
        return String.valueOf(constant).toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static <E extends Enum<E>> E parse(Class<E> type, String code) {
        return Enum.valueOf(type, code.toUpperCase(Locale.ROOT).replace('-', '_'));
    }
}
