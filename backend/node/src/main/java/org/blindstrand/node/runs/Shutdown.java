package org.blindstrand.node.runs;

import java.time.Duration;
import org.blindstrand.node.comparisons.RunSettings;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Winds this replica's units down while the server and the database are still there. Their comparisons go on. */
@Component
record Shutdown(Dispatcher dispatcher, Capacity capacity, UnitRunner unitRunner, RunSettings settings) {
    /** A comparison whose last unit has just finished still has its signatures to trade. */
    private static final Duration TIME_TO_CONCLUDE = Duration.ofSeconds(1);

    @EventListener(ContextClosedEvent.class)
    void drain() throws InterruptedException {
        dispatcher.pause();
        if (capacity.close(settings.shutdownGrace())) {
            Thread.sleep(TIME_TO_CONCLUDE);
        }
        unitRunner.breakOffAll();
        dispatcher.stop();
    }
}
