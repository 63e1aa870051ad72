package org.blindstrand.node;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.concurrent.atomic.AtomicReference;

/** The clock of every {@link TestNode}. It runs, and a test can put it forward rather than wait. */
final class TestClock {
    private static final AtomicReference<Duration> ahead = new AtomicReference<>(Duration.ZERO);

    static final Clock CLOCK = ((InstantSource) () -> Instant.now().plus(ahead.get())).withZone(ZoneOffset.UTC);

    private TestClock() {}

    /** It never goes back, so keep the step too short to expire what other tests have made. */
    static void advance(Duration step) {
        ahead.accumulateAndGet(step, Duration::plus);
    }
}
