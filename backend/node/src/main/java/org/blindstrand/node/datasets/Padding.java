package org.blindstrand.node.datasets;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/** How long it takes to lay a record depends on its content. Where the other lab can time that, it sees whole steps of a public length. */
@Component
public final class Padding {
    private static final Duration LEAST_STEP = Duration.ofMillis(250);
    private static final Duration FOR_EACH_SITE = Duration.ofNanos(1000);

    private final LongSupplier clock;
    private final LongConsumer sleeper;

    @Autowired
    Padding() {
        this(System::nanoTime, Padding::sleep);
    }

    /** The clock and the sleep both count in nanoseconds. */
    public Padding(LongSupplier clock, LongConsumer sleeper) {
        this.clock = clock;
        this.sleeper = sleeper;
    }

    static Duration stepOfLaying(int panelSize) {
        return Collections.max(List.of(LEAST_STEP, FOR_EACH_SITE.multipliedBy(panelSize)));
    }

    /** For fetching laid records, which takes longer the more they differ from the reference. */
    static Duration stepOfReading(int panelSize, int records) {
        return Duration.ofNanos(5_000_000 + (50_000 + 4L * panelSize) * records);
    }

    /** Work that fails is padded too. */
    <T> T toWholeSteps(Duration length, Supplier<T> work) {
        long step = length.toNanos();
        long start = clock.getAsLong();
        try {
            return work.get();
        } finally {
            sleeper.accept(step - (clock.getAsLong() - start) % step);
        }
    }

    private static void sleep(long nanoseconds) {
        try {
            TimeUnit.NANOSECONDS.sleep(nanoseconds);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
