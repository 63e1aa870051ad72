package org.blindstrand.engine.compare.plan;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;
import org.blindstrand.engine.Network;
import org.blindstrand.engine.mpc.run.Cost;

/** Turns the bytes, round trips and steps that protocols count into seconds. Only the choice of a plan goes by it. */
public final class CostModel {
    /** How much of the shorter of waiting and working does not hide behind the longer. */
    private static final double UNHIDDEN = 0.2;

    /** Encrypting a byte and passing it through a socket takes the same core as the gates. Steps are timed without that. */
    private static final double SECONDS_PER_BYTE = 0.7e-9;

    private static final Map<String, Double> STEP_NANOSECONDS = load();

    private CostModel() {}

    /** Nobody knows beforehand how far bands will widen, so it is the geometric mean of the best case and the worst. */
    public static double seconds(Layout layout, Network network) {
        return Math.sqrt(seconds(layout.least(), network) * seconds(layout.most(), network));
    }

    /** The parties mostly speak in turn, so the bytes of both directions add up. */
    public static double seconds(Cost cost, Network network) {
        double waiting = cost.bytes() * (double) Byte.SIZE / (network.megabits() * 1e6)
                + cost.rounds() * (network.roundTripMs() / 1e3);
        // A new kind of step counts for nothing until the benchmark has timed it, which a test insists on.
        double working = cost.bytes() * SECONDS_PER_BYTE
                + cost.steps().entrySet().stream()
                        .mapToDouble(
                                steps -> steps.getValue() * STEP_NANOSECONDS.getOrDefault(steps.getKey(), 0.0) / 1e9)
                        .sum();
        return Math.max(waiting, working) + UNHIDDEN * Math.min(waiting, working);
    }

    private static Map<String, Double> load() {
        try (InputStream in = CostModel.class.getResourceAsStream("step-nanoseconds.properties")) {
            var rates = new Properties();
            rates.load(Objects.requireNonNull(in));
            return rates.stringPropertyNames().stream()
                    .collect(Collectors.toMap(step -> step, step -> Double.valueOf(rates.getProperty(step))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
