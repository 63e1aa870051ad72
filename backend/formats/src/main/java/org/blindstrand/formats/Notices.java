package org.blindstrand.formats;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers notices so that they stay few, however many records cause them. */
final class Notices {
    private static final int SPELT_OUT = 5;

    private final List<String> texts = new ArrayList<>();
    private final Map<String, Long> counts = new LinkedHashMap<>();
    private final Map<String, Integer> examples = new LinkedHashMap<>();

    void add(String text) {
        texts.add(text);
    }

    /** Adds one to a notice of the form "Comment lines dropped: 3." */
    void count(String what) {
        count(what, 1);
    }

    void count(String what, long more) {
        if (more > 0) {
            counts.merge(what, more, Long::sum);
        }
    }

    /** Keeps the first few texts of a kind, and counts the others under {@code rest}. */
    void addOneOf(String rest, String text) {
        if (examples.merge(rest, 1, Integer::sum) <= SPELT_OUT) {
            add(text);
        } else {
            count(rest);
        }
    }

    List<String> toList() {
        List<String> all = new ArrayList<>(texts);
        counts.forEach((what, count) -> all.add(what + ": " + count + "."));
        return List.copyOf(all);
    }
}
