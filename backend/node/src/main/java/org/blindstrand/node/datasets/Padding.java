package org.blindstrand.node.datasets;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.panels.LociPanel;
import org.blindstrand.formats.panels.Panel;
import org.blindstrand.formats.panels.SitesPanel;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Component;

/** How long it takes to lay a record depends on its content. Where the other lab can time that, it sees whole steps of a public length. */
@Component
public final class Padding {
    private static final Duration LEAST_STEP = Duration.ofMillis(250);
    private static final Duration FOR_EACH_SITE = Duration.ofNanos(1000);

    // These are in nanoseconds, with some room above what one idle core takes.
    private static final long READING_A_RECORD = 50_000;
    private static final long READING_A_SITE = 4;
    private static final long READING_A_DIFFERENCE = 15;
    private static final long READING_A_GENOTYPE = 10;
    private static final long READING_A_NUMBER = 45;
    private static final long READING_A_HASH = 300;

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

    /** For fetching laid records and encoding them. That takes longer the more a genome differs from the reference, or the longer the calls are. */
    static Duration stepOfReading(Panel panel, Terms terms, int records) {
        long forEachPlace = switch (panel) {
            case LociPanel loci -> loci.calls().equals(LociPanel.NUMBERS) ? READING_A_NUMBER : READING_A_HASH;
            case SitesPanel _ -> READING_A_GENOTYPE;
            default -> READING_A_SITE;
        };
        long nanoseconds = Math.min(
                forEachPlace * panel.size(),
                READING_A_DIFFERENCE * terms.maxDifferences().orElse(Integer.MAX_VALUE));
        return Duration.ofNanos(5_000_000 + (READING_A_RECORD + nanoseconds) * records);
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
