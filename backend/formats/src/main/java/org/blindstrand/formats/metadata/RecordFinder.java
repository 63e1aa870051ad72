package org.blindstrand.formats.metadata;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.blindstrand.formats.archives.FileNames;

/** Finds the record that a cell names. */
final class RecordFinder {
    static final int NONE = -1;

    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, Integer> loose = new HashMap<>();

    /** @param names by the records' indexes */
    RecordFinder(Map<Integer, String> names) {
        names.forEach((record, name) -> {
            exact.putIfAbsent(name, record);
            loose.merge(loosened(TextTable.tidy(name)), record, (_, _) -> NONE);
        });
    }

    int exactly(String name) {
        return exact.getOrDefault(name, NONE);
    }

    /** Also a record whose name is spelt a little otherwise, if there is only one. */
    int loosely(String name) {
        int record = exactly(name);
        return record != NONE || name.isEmpty() ? record : loose.getOrDefault(loosened(name), NONE);
    }

    /** Typing tools name a sample by its file, and a spreadsheet drops the zeros before a number. */
    private static String loosened(String name) {
        String bare = name.indexOf('.') < 0 ? name : FileNames.sample(name);
        if (bare.startsWith("0") && bare.chars().allMatch(Character::isDigit)) {
            return bare.replaceFirst("^0+(?=.)", "");
        }
        return bare.toLowerCase(Locale.ROOT);
    }
}
