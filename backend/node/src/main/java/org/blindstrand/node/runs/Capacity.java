package org.blindstrand.node.runs;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.blindstrand.node.comparisons.RunSettings;
import org.springframework.stereotype.Component;

/**
 * The cores and the heap that this replica's units share. Those that it dials for and those that it answers have their own
 * slots, so two nodes that call each other cannot hold each other up.
 */
@Component
class Capacity {
    interface Slot extends AutoCloseable {
        @Override
        void close();
    }

    private final RunSettings settings;
    private final List<Run> holders = new ArrayList<>();
    private boolean closed;

    Capacity(RunSettings settings) {
        this.settings = settings;
    }

    /** Waits briefly for room. */
    synchronized Optional<Slot> take(Run run) {
        if (await(Duration.ofSeconds(2), () -> closed || hasRoom(run)) && !closed) {
            holders.add(run);
            return Optional.of(() -> release(run));
        }
        return Optional.empty();
    }

    synchronized boolean isClosed() {
        return closed;
    }

    /** Gives no more slots, and waits so long for the last to come back. Returns whether any was out. */
    synchronized boolean close(Duration grace) {
        boolean busy = !holders.isEmpty();
        closed = true;
        notifyAll();
        await(grace, holders::isEmpty);
        return busy;
    }

    private synchronized void release(Run run) {
        holders.remove(run);
        notifyAll();
    }

    private boolean hasRoom(Run run) {
        long alike = holders.stream().filter(held -> held.role() == run.role()).count();
        long heap =
                holders.stream().mapToLong(held -> held.pairing().heapBytes()).sum()
                        + run.pairing().heapBytes();
        // Two accounts of one node may compare, and the half that dialled must not keep the other out.
        boolean alone = holders.isEmpty() || (alike == 0 && run.comparison().isWithinOneNode());
        return alike < settings.slots() && (alone || heap <= settings.heapBytes());
    }

    private synchronized boolean await(Duration longest, BooleanSupplier condition) {
        long deadline = System.nanoTime() + longest.toNanos();
        try {
            while (!condition.getAsBoolean() && deadline - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        return condition.getAsBoolean();
    }
}
