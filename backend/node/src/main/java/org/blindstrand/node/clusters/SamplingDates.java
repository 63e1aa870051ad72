package org.blindstrand.node.clusters;

import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the date of sampling among a record's metadata. Each lab titles its columns in its own way. */
final class SamplingDates {
    private static final Pattern DAY_OR_MONTH =
            Pattern.compile("(?:1[89]|20)\\d\\d-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\\d|3[01]))?");
    private static final Pattern YEAR = Pattern.compile("(?:1[89]|20)\\d\\d");
    private static final Pattern OF_TIME = Pattern.compile("(?i)date|datum|fecha|year|jahr");
    private static final Pattern OF_SAMPLING = Pattern.compile("(?i)sampl|collect|isolat|specimen");
    private static final Pattern OF_BIRTH =
            Pattern.compile("(?i)birth|born|geburt|naissance|(?<![a-z])[dy]ob(?![a-z])");

    private SamplingDates() {}

    /** A column that speaks of sampling comes first, then the more precise date, and then the earlier, as sampling precedes the rest. */
    static @Nullable String of(Map<String, String> metadata) {
        String best = null;
        int bestRank = 0;
        for (Map.Entry<String, String> column : metadata.entrySet()) {
            String value = column.getValue();
            if (isDate(column.getKey(), value)) {
                int rank =
                        value.length() + (OF_SAMPLING.matcher(column.getKey()).find() ? 100 : 0);
                if (best == null || rank > bestRank || (rank == bestRank && value.compareTo(best) < 0)) {
                    best = value;
                    bestRank = rank;
                }
            }
        }
        return best;
    }

    /** Four digits alone may be a sequence type, so they need a title that speaks of time. */
    private static boolean isDate(String title, String value) {
        return (DAY_OR_MONTH.matcher(value).matches()
                        || (YEAR.matcher(value).matches()
                                && OF_TIME.matcher(title).find()))
                && !OF_BIRTH.matcher(title).find();
    }
}
