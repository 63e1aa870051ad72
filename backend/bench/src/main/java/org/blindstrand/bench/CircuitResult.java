package org.blindstrand.bench;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.blindstrand.bench.CircuitPartyCommand.Report;

/**
 * What was measured for a {@link CircuitRow}, in the shape that {@code --json} prints.
 *
 * @param gates ANDs and XORs
 * @param seconds the median of {@code runSeconds}
 */
record CircuitResult(
        String name,
        String title,
        String security,
        long ands,
        long gates,
        long bytes,
        double seconds,
        List<Double> runSeconds,
        Map<String, RowResult.Reading> figures)
        implements Measured {
    static CircuitResult of(CircuitRow row, List<Report> reports) {
        Report last = reports.getLast();
        Map<Figure, Double> values = Map.of(
                Figure.ANDS, (double) last.ands(),
                Figure.GATES, (double) (last.ands() + last.xors()),
                Figure.BYTES, (double) last.bytes(),
                Figure.PEAK_HEAP, last.peakHeapBytes() / (double) (1 << 20));
        List<Double> times = reports.stream().map(Report::seconds).toList();
        return new CircuitResult(
                row.name(),
                row.title(),
                row.level().toString(),
                last.ands(),
                last.ands() + last.xors(),
                last.bytes(),
                RowResult.median(times),
                times,
                RowResult.readings(row.targets(), values));
    }

    @Override
    public String toText() {
        return String.format(
                        Locale.ROOT,
                        "%s: %s; %s, %,d ANDs, %,d gates, %,d bytes%n",
                        name,
                        title,
                        security,
                        ands,
                        gates,
                        bytes)
                + RowResult.timeLine(runSeconds, 3)
                + RowResult.figureLines(figures);
    }
}
