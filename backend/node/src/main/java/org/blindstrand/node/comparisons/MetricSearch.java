package org.blindstrand.node.comparisons;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.blindstrand.engine.Terms;

/** Finds a metric by what scripts call it, and by what the pages call it. */
final class MetricSearch {
    private static final List<?> METRICS =
            (List<?>) Objects.requireNonNull(Terms.describeMetrics().get("items"));

    private MetricSearch() {}

    static List<String> namesMatching(String text) {
        String wanted = text.toLowerCase(Locale.ROOT);
        return METRICS.stream()
                .map(metric -> (Map<?, ?>) metric)
                .filter(metric -> Stream.of("name", "title", "noun")
                        .anyMatch(field -> String.valueOf(metric.get(field))
                                .toLowerCase(Locale.ROOT)
                                .contains(wanted)))
                .map(metric -> String.valueOf(metric.get("name")))
                .toList();
    }
}
