package org.blindstrand.node.monitoring;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.blindstrand.node.api.ComparisonStateDto;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Totals for the whole node, read from the database at each scrape. None tells of one comparison or partner. */
@Component
class ComparisonMeters implements MeterBinder {
    private final JdbcClient db;

    ComparisonMeters(JdbcClient db) {
        this.db = db;
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        for (ComparisonStateDto state : ComparisonStateDto.values()) {
            Gauge.builder(
                            "blindstrand.comparisons",
                            () -> number("select count(*) from comparisons where state = ?", state.getValue()))
                    .tag("state", state.getValue())
                    .description("Stored comparisons")
                    .register(registry);
        }
        Gauge.builder("blindstrand.traffic", () -> number("select coalesce(sum(bytes), 0) from comparisons"))
                .baseUnit("bytes")
                .description("Protocol bytes of all stored comparisons")
                .register(registry);
        Gauge.builder("blindstrand.datasets", () -> number("select count(*) from datasets"))
                .description("Stored datasets")
                .register(registry);
    }

    private long number(String query, Object... values) {
        return db.sql(query).params(values).query(Long.class).single();
    }
}
