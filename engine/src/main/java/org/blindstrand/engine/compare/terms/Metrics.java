package org.blindstrand.engine.compare.terms;

import java.util.List;
import java.util.stream.Stream;
import org.blindstrand.engine.compare.alignment.AlignmentMetrics;
import org.blindstrand.engine.compare.alleles.AlleleMetrics;
import org.blindstrand.engine.compare.fields.Fields;
import org.blindstrand.engine.compare.metric.Metric;
import org.blindstrand.engine.compare.sets.SetMetrics;
import org.blindstrand.engine.compare.sites.SiteMetrics;

/** Every metric. A new family of metrics is added here. */
public final class Metrics {
    /** The first is the default. */
    public static final List<Metric> ALL = Stream.of(
                    AlignmentMetrics.ALL, SiteMetrics.ALL, SetMetrics.ALL, AlleleMetrics.ALL)
            .flatMap(List::stream)
            .toList();

    private Metrics() {}

    static Metric read(Fields terms) {
        List<String> names = ALL.stream().map(Metric::name).toList();
        return ALL.get(names.indexOf(terms.choice("metric", names.toArray(String[]::new))));
    }

    /** The fields at the top of the terms that some metric takes. */
    static Stream<String> options() {
        return ALL.stream().flatMap(metric -> metric.options().stream()).filter(option -> !option.contains("."));
    }
}
