package org.blindstrand.node.runs;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.blindstrand.engine.Role;
import org.blindstrand.node.comparisons.RunSettings;
import org.springframework.stereotype.Component;

/**
 * The cores and the heap that this replica's units share. Those that it dials for and those that it answers have their own
 * slots, so two nodes that call each other cannot hold each other up.
 */
@Component
class Capacity {
    private static final Duration SHORT_WAIT = Duration.ofSeconds(2);

    /** What came of asking for more heap. */
    enum Growth {
        GRANTED,
        NOT_NOW,
        NEVER
    }

    /** The proposer's id names the comparison, so that both halves of a unit within one node have the same key. */
    private record UnitKey(UUID comparison, int number) {}

    final class Slot implements AutoCloseable {
        private final Run run;
        private final UnitKey unit;
        private long heap;

        private Slot(Run run, UnitKey unit) {
            this.run = run;
            this.unit = unit;
            heap = run.pairing().heapBytes() + Objects.requireNonNullElse(widened.getIfPresent(unit), 0L);
        }

        /** Asks for the heap that a wider band takes beyond the plan's first band. It waits briefly for room. */
        Growth grow(long moreBytes) {
            return resize(this, moreBytes);
        }

        @Override
        public void close() {
            release(this);
        }

        private boolean isOtherHalfOf(Slot other) {
            return run.comparison().isWithinOneNode() && unit.equals(other.unit) && run.role() != other.run.role();
        }
    }

    private final RunSettings settings;
    private final List<Slot> taken = new ArrayList<>();

    /** The further heap that units have asked for, so that the next attempt waits for it before it begins. */
    private final Cache<UnitKey, Long> widened =
            Caffeine.newBuilder().maximumSize(10_000).build();

    private boolean closed;

    Capacity(RunSettings settings) {
        this.settings = settings;
    }

    /** Waits briefly for room. */
    synchronized Optional<Slot> take(Run run, int number) {
        var slot = new Slot(run, new UnitKey(run.comparison().facts().comparisonId(), number));
        if (await(SHORT_WAIT, () -> closed || (hasCore(run.role()) && hasHeap(slot, slot.heap))) && !closed) {
            taken.add(slot);
            return Optional.of(slot);
        }
        return Optional.empty();
    }

    synchronized boolean isClosed() {
        return closed;
    }

    /** Stops giving slots, and waits up to {@code grace} for those that are taken. Returns whether any was taken. */
    synchronized boolean close(Duration grace) {
        boolean busy = !taken.isEmpty();
        closed = true;
        notifyAll();
        await(grace, taken::isEmpty);
        return busy;
    }

    private synchronized Growth resize(Slot slot, long moreBytes) {
        long wanted = slot.run.pairing().heapBytes() + moreBytes;
        if (wanted <= slot.heap) {
            return Growth.GRANTED;
        } else if (wanted * (slot.run.comparison().isWithinOneNode() ? 2 : 1) > settings.heapBytes()) {
            return Growth.NEVER;
        }
        widened.put(slot.unit, moreBytes);
        if (!await(SHORT_WAIT, () -> hasHeap(slot, wanted))) {
            return Growth.NOT_NOW;
        }
        slot.heap = wanted;
        return Growth.GRANTED;
    }

    private synchronized void release(Slot slot) {
        taken.remove(slot);
        notifyAll();
    }

    private boolean hasCore(Role role) {
        return taken.stream().filter(slot -> slot.run.role() == role).count() < settings.slots();
    }

    /** A unit that has the replica to itself always runs, since a replica with a larger heap may have accepted it. */
    private boolean hasHeap(Slot slot, long wanted) {
        List<Slot> others = taken.stream().filter(other -> !other.equals(slot)).toList();
        boolean halfToCome = slot.run.comparison().isWithinOneNode()
                && slot.run.role() == Role.RESPONDER
                && others.stream().noneMatch(slot::isOtherHalfOf);
        long heap = others.stream().mapToLong(other -> other.heap).sum() + wanted * (halfToCome ? 2 : 1);
        return heap <= settings.heapBytes() || others.stream().allMatch(slot::isOtherHalfOf);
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
