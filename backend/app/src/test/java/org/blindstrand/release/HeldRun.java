package org.blindstrand.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.release.Inputs.bases;

import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.blindstrand.app.ServedNode;

/** An edit distance whose link stalls after a megabyte: past its first band, and within its second. */
final class HeldRun implements AutoCloseable {
    /** The first band takes 0.94 MB. */
    private static final int LENGTH = 300;

    /** Too many for the first band. */
    private static final int CHANGED = 20;

    final Pair pair;
    final int distance;
    private final CountDownLatch cut = new CountDownLatch(1);

    HeldRun(ServedNode proposer, ServedNode responder, long seed) throws InterruptedException {
        var held = new CountDownLatch(1);
        proposer.proxy.onNextRun(_ -> {
            held.countDown();
            cut.await();
            throw new IOException("The test has cut the link");
        });
        String proposers = bases(seed, LENGTH);
        String responders = proposers.substring(CHANGED) + bases(-seed, CHANGED);
        distance = Oracles.editDistance(proposers, responders);
        pair = Pair.start(proposer, proposers, responder, responders, Map.of("alphabet", "acgt"));
        assertThat(held.await(2, TimeUnit.MINUTES)).as("The run is under way").isTrue();
    }

    /** Cuts the link. The nodes' next attempt passes. */
    @Override
    public void close() {
        cut.countDown();
    }
}
