package org.blindstrand.bench;

import java.util.Locale;
import java.util.Map;
import org.blindstrand.node.api.PlanDto;
import org.jspecify.annotations.Nullable;

/**
 * What was measured for a {@link ScaleRow}.
 *
 * @param preparingSeconds until the invitation was accepted, in which both labs lay the records that they have not laid yet
 * @param seconds from then until both labs have the result; or, for a planned row, what the planning took
 * @param links null if nothing ran
 * @param products the smaller job that a speed is held against
 */
record ScaleResult(
        String name,
        String title,
        long pairs,
        String method,
        double preparingSeconds,
        double seconds,
        long bytes,
        @Nullable Integer links,
        @Nullable ScaleResult products,
        Map<String, RowResult.Reading> figures)
        implements Measured {

    static ScaleResult of(
            ScaleRow row,
            PlanDto plan,
            double preparingSeconds,
            double seconds,
            long bytes,
            @Nullable Integer links,
            @Nullable ScaleResult products) {
        long pairs = (long) row.queries() * row.records();
        Map<Figure, Double> values = Map.of(
                Figure.GIGABYTES,
                bytes / 1e9,
                Figure.SECONDS,
                seconds,
                Figure.SPEED_TO_PRODUCTS,
                products == null ? Double.NaN : pairs / seconds / products.pairsPerSecond());
        String title = String.format(
                Locale.ROOT,
                "links of %,d x %,d %s of length %,d, %s",
                row.queries(),
                row.records(),
                row.organism().name(),
                row.organism().length(),
                row.mode().words);
        return new ScaleResult(
                row.name(),
                title,
                pairs,
                String.valueOf(plan.getMethod()),
                preparingSeconds,
                seconds,
                bytes,
                links,
                products,
                RowResult.readings(row.targets(), values));
    }

    double pairsPerSecond() {
        return pairs / seconds;
    }

    @Override
    public String toText() {
        String run = links == null
                ? ""
                : String.format(
                        Locale.ROOT,
                        " in %.1f s, after %.1f s of preparing; %,.0f pairs a second; %,d links",
                        seconds,
                        preparingSeconds,
                        pairsPerSecond(),
                        links);
        return (products == null ? "" : products.toText())
                + String.format(Locale.ROOT, "%s: %s%n  %s: %,d bytes%s%n", name, title, method, bytes, run)
                + RowResult.figureLines(figures);
    }
}
