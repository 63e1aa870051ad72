package org.blindstrand.node.monitoring;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.datasets.Datasets;
import org.springframework.stereotype.Component;

/** Totals for the whole node, read from the database at each scrape. None tells of one comparison or partner. */
@Component
record ComparisonMeters(Comparisons comparisons, Datasets datasets) implements MeterBinder {

    @Override
    public void bindTo(MeterRegistry registry) {
        for (ComparisonState state : ComparisonState.values()) {
            Gauge.builder("blindstrand.comparisons", () -> comparisons.count(state))
                    .tag("state", state.code())
                    .description("Stored comparisons")
                    .register(registry);
        }
        Gauge.builder("blindstrand.traffic", comparisons::totalBytes)
                .baseUnit("bytes")
                .description("Protocol bytes of all stored comparisons")
                .register(registry);
        Gauge.builder("blindstrand.datasets", datasets::count)
                .description("Stored datasets")
                .register(registry);
    }
}
