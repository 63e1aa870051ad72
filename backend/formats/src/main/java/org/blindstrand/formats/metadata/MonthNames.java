package org.blindstrand.formats.metadata;

import java.text.Normalizer;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The months in the languages that name them after the Latin ones. In others, a name may be another language's next month. */
final class MonthNames {
    private static final Map<String, String> NUMBERS = new HashMap<>(Map.of("mrz", "3", "sept", "9"));

    static {
        for (String language : List.of("en", "de", "de-AT", "fr", "es", "it", "pt", "nl", "da", "sv", "nb")) {
            for (Month month : Month.values()) {
                for (TextStyle style : List.of(TextStyle.FULL, TextStyle.SHORT, TextStyle.SHORT_STANDALONE)) {
                    NUMBERS.putIfAbsent(
                            letters(month.getDisplayName(style, Locale.forLanguageTag(language))),
                            String.valueOf(month.getValue()));
                }
            }
        }
    }

    private MonthNames() {}

    static @Nullable String numberOf(String word) {
        return NUMBERS.get(letters(word));
    }

    private static String letters(String word) {
        return Normalizer.normalize(word.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
                .replaceAll("\\P{L}", "");
    }
}
