package org.blindstrand.engine.mpc.sharing;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.blindstrand.engine.mpc.gates.Gates;

/**
 * Runs independent parts of a circuit so that they share each exchange. Each part has a virtual thread, which stops at the end of each
 * of its layers. Once all have stopped, their layers are multiplied as one, in the parts' order. So a thousand pairs take the rounds of
 * the deepest one, and no circuit has to be written for that.
 */
final class Lockstep {
    private final AtomicInteger running = new AtomicInteger();
    private final Semaphore stopped = new Semaphore(0);
    private final Bits x = new Bits();
    private final Bits y = new Bits();

    private final class Part<T> implements Multiplier {
        final Semaphore answered = new Semaphore(0);
        final CompletableFuture<T> result = new CompletableFuture<>();
        Bits ownX = x;
        Bits ownY = y;
        int size;

        @Override
        public void multiply(Bits first, Bits second, int count) {
            ownX = first;
            ownY = second;
            size = count;
            stop();
            answered.acquireUninterruptibly();
            if (result.isCancelled()) {
                throw new CancellationException("the run has ended");
            }
        }

        void run(Supplier<T> gates) {
            try {
                result.complete(gates.get());
            } catch (RuntimeException | Error e) {
                result.completeExceptionally(e);
            }
            stop();
        }
    }

    private Lockstep() {}

    static <T> List<T> run(
            List<Function<Gates, T>> circuits, Multiplier multiplier, Function<Multiplier, Gates> gatesOn) {
        var lockstep = new Lockstep();
        List<Part<T>> parts = new ArrayList<>();
        try {
            for (Function<Gates, T> circuit : circuits) {
                Part<T> part = lockstep.new Part<>();
                parts.add(part);
                lockstep.running.set(1);
                Thread.startVirtualThread(() -> part.run(() -> circuit.apply(gatesOn.apply(part))));
                // They begin in turn, so that they draw their secrets in a fixed order.
                lockstep.stopped.acquireUninterruptibly();
            }
            for (List<Part<T>> open = stillOpen(parts); !open.isEmpty(); open = stillOpen(open)) {
                lockstep.exchange(open, multiplier);
            }
            return parts.stream().map(part -> part.result.resultNow()).toList();
        } finally {
            for (Part<T> part : parts) {
                part.result.cancel(false);
                part.answered.release();
            }
        }
    }

    private <T> void exchange(List<Part<T>> open, Multiplier multiplier) {
        int size = 0;
        for (Part<T> part : open) {
            part.ownX.copyTo(0, x, size, part.size);
            part.ownY.copyTo(0, y, size, part.size);
            size += part.size;
        }
        multiplier.multiply(x, y, size);
        int first = 0;
        for (Part<T> part : open) {
            x.copyTo(first, part.ownX, 0, part.size);
            first += part.size;
        }
        running.set(open.size());
        open.forEach(part -> part.answered.release());
        stopped.acquireUninterruptibly();
    }

    /** Only the last part to stop wakes the thread that exchanges. */
    private void stop() {
        if (running.decrementAndGet() == 0) {
            stopped.release();
        }
    }

    private static <T> List<Part<T>> stillOpen(List<Part<T>> parts) {
        for (Part<T> part : parts) {
            if (part.result.isCompletedExceptionally()) {
                throw new IllegalStateException("a part of the circuit failed", part.result.exceptionNow());
            }
        }
        return parts.stream().filter(part -> !part.result.isDone()).toList();
    }
}
