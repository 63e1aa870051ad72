package org.blindstrand.engine.mpc.lattice;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;

/**
 * Gives every block of the hasher's records the same time. Their steps are equal already, but records that are alike meet in the cache
 * and so run faster. Now and then it times the same work on random decoys, which is the slowest case, and each block waits that out.
 */
final class Pace<R> {
    private static final int BLOCKS_PER_DECOY = 16;

    /** The first decoys may run before the JIT has compiled the work, so they are timed again at this block. */
    private static final int WARM_BLOCK = 2;

    private static final double MARGIN = 1.15;

    private final List<R> decoys;
    private final LongSupplier clock;
    private final LongConsumer sleep;
    private int blocks;
    private double nanosPerRecord;

    Pace(List<R> decoys) {
        this(decoys, System::nanoTime, LockSupport::parkNanos);
    }

    Pace(List<R> decoys, LongSupplier clock, LongConsumer sleep) {
        this.decoys = decoys;
        this.clock = clock;
        this.sleep = sleep;
    }

    /** The work is told whether its records are decoys. */
    <T> T run(List<R> block, BiFunction<List<R>, Boolean, T> work) {
        if (blocks % BLOCKS_PER_DECOY == 0 || blocks == WARM_BLOCK) {
            long start = clock.getAsLong();
            var _ = work.apply(decoys.subList(0, block.size()), true);
            double measured = (double) (clock.getAsLong() - start) / block.size();
            nanosPerRecord = blocks <= WARM_BLOCK ? measured : (nanosPerRecord + measured) / 2;
        }
        blocks++;
        long end = clock.getAsLong() + (long) (MARGIN * nanosPerRecord * block.size());
        T result = work.apply(block, false);
        for (long left = end - clock.getAsLong(); left > 0; left = end - clock.getAsLong()) {
            sleep.accept(left);
        }
        return result;
    }
}
