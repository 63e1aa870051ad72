package org.blindstrand.node.runs;

import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Runs steps that may take minutes for callers that cannot wait so long. A comparison has one under way at a time. */
@Component
class SlowSteps {
    private static final Logger log = LoggerFactory.getLogger(SlowSteps.class);

    private final Map<UUID, CountDownLatch> underWay = new ConcurrentHashMap<>();

    /** Begins the step unless the comparison has one, and waits for that one's end for at most so long. */
    void await(UUID comparison, Duration longest, Runnable step) {
        CountDownLatch ended = underWay.computeIfAbsent(comparison, _ -> begin(comparison, step));
        try {
            if (!ended.await(longest.toNanos(), TimeUnit.NANOSECONDS)) {
                log.debug("A step of comparison {} goes on", comparison);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private CountDownLatch begin(UUID comparison, Runnable step) {
        var ended = new CountDownLatch(1);
        Thread.ofPlatform().daemon().name("slow-step").start(() -> {
            try {
                step.run();
            } catch (RuntimeException e) {
                // The exception's text may quote a row, with its result.
                log.warn(
                        "A step of comparison {} failed ({})",
                        comparison,
                        e.getClass().getName());
            } finally {
                underWay.remove(comparison);
                ended.countDown();
            }
        });
        return ended;
    }
}
