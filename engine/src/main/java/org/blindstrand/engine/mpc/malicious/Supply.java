package org.blindstrand.engine.mpc.malicious;

import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.io.UncheckedIOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.EnteredInputs;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.run.Cost;

/**
 * What each AND gate needs, a {@link Batch} at a time: a triple, a mask for its output, and the opened differences between
 * its inputs' masks and the triple. Masks do not depend on labels, so {@link MaskGates} runs the circuit a batch ahead, on a
 * thread of its own. The two threads take turns. So no circuit is stored, and no gate waits for a round trip.
 */
final class Supply implements AutoCloseable {
    final Shares triples;
    final Shares outputs;
    final Opening opening;

    /** For gate i, the first input's mask ⊕ x at 2i, and the second's ⊕ y at 2i + 1. */
    byte[] differences = {};

    private final Dealer dealer;
    private final Triples maker;
    private final BlockingQueue<Integer> toFill = new LinkedBlockingQueue<>();
    private final Semaphore filled = new Semaphore(0);
    private final CompletableFuture<Wires> outputMasks = new CompletableFuture<>();
    private final Thread maskThread;
    private long left;

    Supply(Dealer dealer, Circuit circuit, Wires inputMasks, byte[] salt) {
        this.dealer = dealer;
        left = circuit.tally().ands();
        Batch first = Batch.next(left);
        opening = new Opening(dealer, Math.max(2 * first.gates(), first.leaky() - first.triples()));
        maker = new Triples(dealer, opening, first.leaky(), salt);
        triples = maker.shares;
        outputs = new Shares(first.gates());
        var masks = new MaskGates(dealer, this, new EnteredInputs(inputMasks, circuit.inputs(GARBLER)));
        maskThread = Thread.ofPlatform().name("masks").daemon().start(() -> {
            try {
                outputMasks.complete(circuit.run(masks));
            } catch (RuntimeException | Error e) {
                outputMasks.completeExceptionally(e);
                filled.release();
            }
        });
    }

    static Cost cost(Batch batch) {
        return Triples.cost(batch)
                .plus(Dealer.drawCost(batch.gates()))
                .plus(Cost.exchanged(Opening.bytes(2 * batch.gates())));
    }

    /** For the labels' thread. Returns how many gates are ready, once every check on them has passed. */
    int nextBatch() {
        try {
            Batch batch = Batch.next(left);
            left -= batch.gates();
            maker.make(batch);
            dealer.draw(outputs, batch.gates());
            toFill.add(batch.gates());
            filled.acquireUninterruptibly();
            if (outputMasks.isCompletedExceptionally()) {
                throw new IllegalStateException("the masks could not be worked out", outputMasks.exceptionNow());
            }
            differences = opening.toBoth();
            return batch.gates();
        } catch (CheatingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For the masks' thread. Returns how many gates it is to add to the opening. */
    int awaitBatch() {
        try {
            return toFill.take();
        } catch (InterruptedException e) {
            throw new CancellationException("the run has ended");
        }
    }

    void batchFilled() {
        filled.release();
    }

    Wires outputMasks() {
        return outputMasks.join();
    }

    @Override
    public void close() {
        maskThread.interrupt();
    }
}
