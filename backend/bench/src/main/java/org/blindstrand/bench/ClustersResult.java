package org.blindstrand.bench;

import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What was measured by {@link ClustersRig}.
 *
 * @param requests by what each asks for
 */
record ClustersResult(
        String name,
        int records,
        long links,
        int clusters,
        Map<String, Time> requests,
        Map<String, RowResult.Reading> figures)
        implements Measured {
    /**
     * @param seconds the median, as the client sees it
     * @param cpuSeconds the mean, of the node and its database
     */
    record Time(double seconds, double cpuSeconds) {}

    @Override
    public String toText() {
        return String.format(
                        Locale.ROOT, "%s: %,d clusters of %,d records with %,d links%n", name, clusters, records, links)
                + requests.entrySet().stream()
                        .map(one -> String.format(
                                Locale.ROOT,
                                "  %7.3f s, %5.2f s of processor: %s%n",
                                one.getValue().seconds(),
                                one.getValue().cpuSeconds(),
                                one.getKey()))
                        .collect(Collectors.joining())
                + RowResult.figureLines(figures);
    }
}
