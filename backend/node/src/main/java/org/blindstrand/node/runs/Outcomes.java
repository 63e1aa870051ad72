package org.blindstrand.node.runs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.blindstrand.engine.Journal;
import org.blindstrand.engine.Outcome;
import org.blindstrand.engine.PairResult;
import org.blindstrand.engine.Party;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Terms;
import org.blindstrand.engine.Unit;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Results;
import org.blindstrand.node.comparisons.Success;
import org.blindstrand.node.comparisons.Units;
import org.blindstrand.node.receipts.Result;
import org.springframework.stereotype.Component;

/** Puts a comparison's result together from its units, for few callers at a time, as a large one takes tens of megabytes. */
@Component
class Outcomes {
    /** The time that a pair is given. It is more than one takes where every pair is a match. */
    enum Step {
        SIGNING(2_000),
        STORING(6_000);

        /** The first pairs meet code that is not compiled yet. */
        private static final long FIRST_PAIRS = 1_000_000;

        private static final long NANOS_A_FIRST_PAIR = 20_000;

        private final long nanosAPair;

        Step(long nanosAPair) {
            this.nanosAPair = nanosAPair;
        }

        Duration timeFor(Pairing pairing) {
            long first = Math.min(FIRST_PAIRS, pairing.pairs());
            return Duration.ofNanos(first * NANOS_A_FIRST_PAIR + (pairing.pairs() - first) * nanosAPair);
        }
    }

    private final Semaphore largeResults = new Semaphore(2, true);
    private final Units units;
    private final Results results;

    Outcomes(Units units, Results results) {
        this.units = units;
        this.results = results;
    }

    /**
     * Empty until every unit has finished. The number of matches decides how long the work takes. So if the partner is
     * not due them, this returns only at a multiple of a time that follows from the lengths.
     */
    <T> Optional<T> use(Run run, Step step, Function<Success, T> work) {
        Pairing pairing = run.pairing();
        long start = System.nanoTime();
        boolean isLarge = pairing.pairs() > Result.PAGE;
        if (isLarge) {
            largeResults.acquireUninterruptibly();
        }
        try {
            return Optional.of(work.apply(read(run)));
        } catch (IOException | UncheckedIOException unfinishedOrStored) {
            // A responder may have to call twice.
            return results.success(run.id()).map(work);
        } finally {
            if (isLarge) {
                largeResults.release();
            }
            if (pairing.hidesSizeOfResult()) {
                awaitMultiple(start, step.timeFor(pairing).toNanos());
            }
        }
    }

    private Success read(Run run) throws IOException {
        Plan plan = run.pairing().plan();
        Terms terms = run.pairing().terms();
        Duration time = units.timing(run.id()).computing();
        Journal journal = units.journal(run.id(), null, () -> false);
        if (terms.isGuest(run.role())) {
            return Success.of(Party.outcome(plan, run.role(), journal), plan.method(), time);
        }
        long bytes = 0;
        for (Unit unit : run.units()) {
            bytes += Party.bytes(unit, journal);
        }
        // A result that is not paged outlasts this step and the units, so it is copied.
        Optional<List<PairResult>> pairs = terms.isDue(run.role())
                ? Optional.of(Matches.of(run, journal)).map(all -> run.pairing().isPaged() ? all : List.copyOf(all))
                : Optional.empty();
        return Success.of(new Outcome(pairs, bytes, plan.scheme(), List.of()), plan.method(), time);
    }

    private static void awaitMultiple(long start, long step) {
        long end = start + Math.ceilDiv(System.nanoTime() - start, step) * step;
        while (end - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }
}
