package org.blindstrand.bench;

import static org.blindstrand.bench.Figure.ANDS;
import static org.blindstrand.bench.Figure.BYTES;
import static org.blindstrand.bench.Figure.BYTES_PER_CELL;
import static org.blindstrand.bench.Figure.BYTES_TO_BASELINE;
import static org.blindstrand.bench.Figure.GIGABYTES;
import static org.blindstrand.bench.Figure.PEAK_HEAP;
import static org.blindstrand.bench.Figure.RATE_TO_BASELINE;
import static org.blindstrand.bench.Figure.SPEED_TO_EMP;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.blindstrand.bench.Rig.Sample;
import org.jspecify.annotations.Nullable;

/**
 * What was measured for one row, in the shape that {@code --json} prints.
 *
 * @param seconds the median of {@code runSeconds}
 */
record RowResult(
        String name,
        String title,
        Map<String, Object> terms,
        int length,
        int pairs,
        double seconds,
        List<Double> runSeconds,
        long bytes,
        @Nullable Long peakHeapBytes,
        Map<String, Reading> figures)
        implements Measured {

    /** A figure beside its target. Without a yardstick, a speed has neither a value nor a verdict. */
    record Reading(
            @Nullable Double value, double target, @Nullable Boolean met) {}

    static RowResult of(Row row, List<Sample> samples, @Nullable Yardstick yardstick, @Nullable RowResult baseline) {
        Workload workload = row.workload();
        List<Double> times = samples.stream().map(Sample::seconds).toList();
        double median = median(times);
        Sample last = samples.getLast();
        Long heap = last.peakHeapBytes();
        Long otherHeap = baseline == null ? null : baseline.peakHeapBytes();
        double ands = (double) Workloads.ANDS_PER_EDIT_CELL * workload.cells();
        Map<String, Reading> figures = new LinkedHashMap<>();
        new TreeMap<>(row.targets()).forEach((figure, target) -> {
            Double value = switch (figure) {
                case ANDS,
                        GATES,
                        BYTES,
                        ONE_MORE_SECONDS,
                        UPLOAD_SECONDS,
                        STORED_GIGABYTES,
                        LAID_BYTES,
                        CLUSTERS_SECONDS,
                        LINKS_SECONDS,
                        TIME_TO_BEST,
                        BYTES_TO_THREE_LABS,
                        CPU_TO_THREE_LABS,
                        SPEED_TO_PRODUCTS ->
                    throw new IllegalArgumentException(figure + " is a figure of another kind of row");
                case SPEED_TO_EMP -> yardstick == null ? null : yardstick.speedToEmp(workload.cells(), median);
                case MILLION_ANDS_PER_SECOND -> yardstick == null ? null : yardstick.onEmpsMachine(ands / 1e6 / median);
                case BYTES_PER_AND -> last.bytes() / ands;
                case BYTES_PER_CELL -> (double) last.bytes() / workload.cells();
                case BYTES_PER_SITE -> (double) last.bytes() / workload.sites();
                case SECONDS -> median;
                case ROUND_TRIPS -> Math.floor(median);
                case SHARE_OF_LINK -> last.bytes() / median / ShapedLink.bytesPerSecond(ShapedLink.USUAL_MEGABITS);
                case GIGABYTES -> last.bytes() / 1e9;
                case BYTES_TO_BASELINE -> baseline == null ? null : (double) last.bytes() / baseline.bytes();
                case RATE_TO_BASELINE ->
                    baseline == null ? null : last.bytes() / median / (baseline.bytes() / baseline.seconds());
                case TIME_TO_BASELINE -> baseline == null ? null : median / baseline.seconds();
                case HEAP_TO_BASELINE -> heap == null || otherHeap == null ? null : (double) heap / otherHeap;
                case PEAK_HEAP -> heap == null ? null : heap / (double) (1 << 20);
            };
            figures.put(figure.key, new Reading(value, target, value == null ? null : figure.meets(value, target)));
        });
        return new RowResult(
                row.name(),
                row.title(),
                new TreeMap<>(workload.terms()),
                workload.length(),
                workload.rows() * workload.columns(),
                median,
                times,
                last.bytes(),
                heap,
                figures);
    }

    @Override
    public String toText() {
        StringBuilder text = new StringBuilder(
                String.format(Locale.ROOT, "%s: %s; length %,d, pairs %,d%n", name, title, length, pairs));
        text.append(timeLine(runSeconds, 2));
        if (!figures.containsKey(Figure.GIGABYTES.key)) {
            text.append(String.format(Locale.ROOT, "  %-26s %8.3f%n", Figure.GIGABYTES.label, bytes / 1e9));
        }
        return text + figureLines(figures);
    }

    static Map<String, Reading> readings(Map<Figure, Double> targets, Map<Figure, Double> values) {
        Map<String, Reading> figures = new LinkedHashMap<>();
        new TreeMap<>(targets).forEach((figure, target) -> {
            double value = Objects.requireNonNull(values.get(figure));
            figures.put(figure.key, new Reading(value, target, figure.meets(value, target)));
        });
        return figures;
    }

    static double median(List<Double> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }

    static String timeLine(List<Double> times, int decimals) {
        Function<Double, String> shown = time -> BigDecimal.valueOf(time)
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString();
        return String.format(
                Locale.ROOT,
                "  %-26s %8s   runs: %s%n",
                "seconds",
                shown.apply(median(times)),
                times.stream().map(shown).collect(Collectors.joining(", ")));
    }

    static String figureLines(Map<String, Reading> figures) {
        StringBuilder text = new StringBuilder();
        for (Figure figure : Figure.values()) {
            Reading reading = figures.get(figure.key);
            if (reading != null) {
                text.append(line(figure, reading));
            }
        }
        return text.toString();
    }

    private static String line(Figure figure, Reading reading) {
        Boolean met = reading.met();
        return String.format(
                Locale.ROOT,
                "  %-26s %8s   target: at %s %s, %s%n",
                figure.label,
                met == null ? "-" : String.format(Locale.ROOT, figure.isCount() ? "%,.0f" : "%.3f", reading.value()),
                figure.moreIsBetter ? "least" : "most",
                figure.isCount()
                        ? String.format(Locale.ROOT, "%,.0f", reading.target())
                        : new BigDecimal(reading.target(), new MathContext(3))
                                .stripTrailingZeros()
                                .toPlainString(),
                met == null ? "not measured" : met ? "met" : "MISSED");
    }
}
