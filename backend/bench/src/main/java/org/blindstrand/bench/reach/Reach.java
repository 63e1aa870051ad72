package org.blindstrand.bench.reach;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.bench.Measured;

/** How many SNPs from a known genome a record can lie, and still be worked out with invented isolates. It is seeded, and in the clear. */
public record Reach(String name, List<Line> lines) implements Measured {
    public static final String ROW = "invented-isolates";

    private static final int TRIALS = 51;

    /**
     * The reach under one set of limits.
     *
     * @param simulated the greatest distance at which most trials found every SNP's site, in a week, a month and a year
     * @param ceiling the greatest at which any strategy could have an even chance of a single link
     */
    public record Line(String limits, int threshold, List<Integer> simulated, List<Integer> ceiling) {}

    public static Reach measure() {
        return new Reach(
                ROW,
                Stream.concat(IntStream.of(0, 2, 5, 10).mapToObj(Limits::byDefault), Stream.of(Limits.loose(2)))
                        .map(limits -> new Line(
                                limits.name(),
                                limits.threshold(),
                                Stream.of(7, 30, 365)
                                        .map(nights -> simulated(limits, nights))
                                        .toList(),
                                Stream.of(7, 30, 365)
                                        .map(nights -> ceiling(limits, nights))
                                        .toList()))
                        .toList());
    }

    @Override
    public String toText() {
        return lines.stream()
                .map(line -> String.format(
                        Locale.ROOT,
                        "  links within %2d: %-14s at most %-14s %s%n",
                        line.threshold(),
                        line.simulated(),
                        line.ceiling(),
                        line.limits()))
                .collect(Collectors.joining(
                        "",
                        name + ": the reach in SNPs after a week, a month and a year" + System.lineSeparator(),
                        ""));
    }

    static int simulated(Limits limits, int nights) {
        int distance = ceiling(limits, nights);
        while (distance > 0 && !isMostlyWorkedOut(limits, distance, nights)) {
            distance--;
        }
        return distance;
    }

    static boolean isMostlyWorkedOut(Limits limits, int distance, int nights) {
        var random = new SplittableRandom(distance);
        int found = 0;
        int missed = 0;
        while (Math.max(found, missed) <= TRIALS / 2) {
            var holder = new Holder(limits, distance, nights, random);
            if (holder.differsExactlyAt(new Prober(holder, limits, random).findSnps())) {
                found++;
            } else {
                missed++;
            }
        }
        return found > missed;
    }

    /** The union bound: until the first link, each probe has only its own chance of hiding enough SNPs. */
    static int ceiling(Limits limits, int nights) {
        long probes = (long) limits.records() * Math.ceilDiv(nights, limits.nights());
        int distance = limits.threshold();
        while (probes * chanceOfLink(limits, distance + 1) >= 0.5) {
            distance++;
        }
        return distance;
    }

    /** The binomial chance that no more SNPs than the threshold stay uncovered. */
    private static double chanceOfLink(Limits limits, int distance) {
        double hidden = limits.unknownShare();
        double term = Math.pow(hidden, distance);
        double sum = 0;
        for (int uncovered = 0; uncovered <= limits.threshold(); uncovered++) {
            sum += term;
            term *= (distance - uncovered) / (uncovered + 1.0) * (1 - hidden) / hidden;
        }
        return sum;
    }
}
