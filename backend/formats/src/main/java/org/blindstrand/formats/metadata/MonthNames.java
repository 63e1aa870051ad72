package org.blindstrand.formats.metadata;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The months in English, German, French, Spanish, Italian, Portuguese, Dutch and the Scandinavian languages. */
final class MonthNames {
    /** The JDK knows them too, but only with a module that the archive's runtime leaves out. */
    private static final List<Pattern> MONTHS = Stream.of(
                    "jan(uar[yi]?|v|vier|eiro)?|jän(ner)?|ene(ro)?|gen(naio)?",
                    "feb(r|ruar[yi]?|rero|braio)?|f[eé]v(r|rier|ereiro)?",
                    "mar(ch|s|zo|ço|ts)?|märz?|maerz|mrz|maart|mrt",
                    "apr(il|ile)?|a[bv]r(il)?",
                    "ma[yij]o?|mag(gio)?|mei",
                    "jun(e|i|io|ho)?|juin|giu(gno)?",
                    "jul(y|i|io|ho)?|juil(let)?|lug(lio)?",
                    "aug(ust|ustus|usti)?|ao[uû]t|ago(sto)?",
                    "sep(t|tember|tembre|tiembre)?|set(tembre|embro)?",
                    "o[ck]t(ober|obre|ubre)?|ott(obre)?|out(ubro)?",
                    "nov(ember|embre|iembre|embro)?",
                    "d[eé][czs](ember|embre|embro)?|dic(iembre|embre)?")
            .map(Pattern::compile)
            .toList();

    private MonthNames() {}

    /** @param word in lower case */
    static @Nullable String numberOf(String word) {
        return IntStream.range(0, MONTHS.size())
                .filter(month -> MONTHS.get(month).matcher(word).matches())
                .mapToObj(month -> String.valueOf(month + 1))
                .findFirst()
                .orElse(null);
    }
}
