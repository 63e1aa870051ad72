package org.blindstrand.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The nanoseconds for each kind of step that best explain some timed runs. */
record StepTimes(List<Timing> timings, SortedMap<String, Double> nanoseconds) {
    /** @param work as {@link Plan#work} counts it */
    record Timing(String name, Map<String, Double> work, double seconds) {}

    /** It minimises the relative errors, so that a short run counts as much as a long one. */
    static StepTimes fit(List<Timing> timings) {
        List<String> steps = timings.stream()
                .flatMap(timing -> timing.work().keySet().stream())
                .distinct()
                .toList();
        List<double[]> equations = timings.stream()
                .map(timing -> steps.stream()
                        .mapToDouble(step -> timing.work().getOrDefault(step, 0.0) / (timing.seconds() * 1e9))
                        .toArray())
                .toList();
        double[] fitted = LeastSquares.fitToOne(equations, steps.size());
        SortedMap<String, Double> nanoseconds = new TreeMap<>();
        IntStream.range(0, fitted.length).forEach(step -> nanoseconds.put(steps.get(step), fitted[step]));
        return new StepTimes(timings, nanoseconds);
    }

    double predictedSeconds(Timing timing) {
        return timing.work().entrySet().stream()
                .mapToDouble(steps -> steps.getValue() * nanoseconds.getOrDefault(steps.getKey(), 0.0) / 1e9)
                .sum();
    }

    /** A table of each run's time beside the fit's. */
    String errors() {
        var text =
                new StringBuilder(String.format(Locale.ROOT, "%8s %8s %6s  %s%n", "seconds", "fitted", "ratio", "run"));
        List<Double> factors = new ArrayList<>();
        for (Timing timing : timings) {
            double predicted = predictedSeconds(timing);
            double ratio = predicted / timing.seconds();
            factors.add(Math.max(ratio, 1 / ratio));
            text.append(String.format(
                    Locale.ROOT, "%8.3f %8.3f %6.2f  %s%n", timing.seconds(), predicted, ratio, timing.name()));
        }
        return text
                + String.format(
                        Locale.ROOT,
                        "The fit is off by a factor of %.2f in the median run, and of %.2f in the worst.%n",
                        RowResult.median(factors),
                        Collections.max(factors));
    }

    /** The engine's step-nanoseconds.properties. */
    String properties() {
        var text = new StringBuilder(
                "# The nanoseconds that the busier party takes for each kind of step. `./blindstrand bench --calibrate` prints this file.\n");
        nanoseconds.forEach((step, time) -> text.append(step + "="
                + new BigDecimal(time, new MathContext(3)).stripTrailingZeros().toPlainString() + "\n"));
        return text.toString();
    }
}
