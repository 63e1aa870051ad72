package org.blindstrand.formats;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.jspecify.annotations.Nullable;

/** What some terms ask, read from their fields and from the metric's description. */
public final class Question {
    /** Isolates of one outbreak differ at only a few sites, so this many false differences already mislead. */
    static final int NOTICEABLE = 10;

    /** About the shortest viral genome that labs assemble. */
    static final int GENOME_LENGTH = 3000;

    private static final List<?> METRICS =
            (List<?>) Objects.requireNonNull(Terms.describeMetrics().get("items"));

    final Terms terms;
    private final Map<String, Object> fields;
    private final Map<?, ?> metric;

    public Question(Terms terms) {
        this.terms = terms;
        fields = terms.toMap();
        metric = METRICS.stream()
                .map(described -> (Map<?, ?>) described)
                .filter(described -> Objects.equals(described.get("name"), fields.get("metric")))
                .findFirst()
                .orElseThrow();
    }

    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    boolean is(String field, String value) {
        return value.equals(fields.get(field));
    }

    boolean has(String field) {
        return fields.containsKey(field);
    }

    boolean hasOption(String option) {
        return metric.get("options") instanceof List<?> options && options.contains(option);
    }

    public boolean isDistance() {
        return Boolean.TRUE.equals(metric.get("isDistance"));
    }

    String noun() {
        return String.valueOf(metric.get("noun"));
    }

    boolean isNucleic() {
        return is("alphabet", "dna") || is("alphabet", "acgt");
    }

    /** Whether each overhanging base adds to the result. */
    boolean countsEnds() {
        return isDistance() && terms.input() == InputKind.SEQUENCES && isNucleic() && !has("inside");
    }

    /** Only a metric that skips the unknown sites can tell how many it compared. */
    boolean skipsUnknownSites() {
        return hasOption("reveal.sites");
    }

    boolean reveals(String what) {
        return what.equals(reveal("what"));
    }

    boolean revealsSites() {
        return Boolean.TRUE.equals(reveal("sites"));
    }

    boolean hasThreshold() {
        return reveals("within") || reveals("links");
    }

    /** Whether pairs are judged by a result that unknown sites make look better. */
    boolean judgesBySites() {
        return skipsUnknownSites() && !reveals("value");
    }

    int minSites() {
        return revealNumber("minSites", 0);
    }

    /** Whether a record without calls would get a distance of 0, with nothing to show why. */
    boolean hidesFewSites() {
        return skipsUnknownSites() && isDistance() && minSites() == 0 && !revealsSites();
    }

    static Role partnerOf(Role role) {
        return role == Role.PROPOSER ? Role.RESPONDER : Role.PROPOSER;
    }

    int revealNumber(String field, int otherwise) {
        return reveal(field) instanceof Number number ? number.intValue() : otherwise;
    }

    private @Nullable Object reveal(String field) {
        return fields.get("reveal") instanceof Map<?, ?> reveal ? reveal.get(field) : null;
    }
}
