package org.blindstrand.bench;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line of the benchmark: what runs, on what, and the figures that it should reach.
 *
 * @param baseline the row that its ratios are taken against
 */
record Row(
        String name,
        String title,
        Workload workload,
        Rig rig,
        Map<Figure, Double> targets,
        @Nullable Row baseline) {
    Row(String name, String title, Workload workload, Rig rig, Map<Figure, Double> targets) {
        this(name, title, workload, rig, targets, null);
    }

    Row withLength(int length) {
        return new Row(
                name,
                title,
                workload.withLength(length),
                rig,
                targets,
                baseline == null ? null : baseline.withLength(length));
    }
}
