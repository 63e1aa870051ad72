package org.blindstrand.node.runs;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.blindstrand.engine.Journal;
import org.blindstrand.engine.Outcome;
import org.blindstrand.engine.Party;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Terms;
import org.blindstrand.engine.Unit;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Results;
import org.blindstrand.node.comparisons.Success;
import org.blindstrand.node.comparisons.Units;
import org.blindstrand.node.receipts.PackedPairs;
import org.springframework.stereotype.Component;

/** Puts a comparison's result together from its units, for few callers at a time, as a large one takes 30 MB. */
@Component
class Outcomes {
    /** It is more than a pair takes to read, sign or store. */
    private static final long NANOS_A_PAIR = 20_000;

    private final Semaphore largeResults = new Semaphore(2, true);
    private final Units units;
    private final Results results;

    Outcomes(Units units, Results results) {
        this.units = units;
        this.results = results;
    }

    /**
     * Empty until every unit has finished. The number of links decides how long the work takes. So if the partner is
     * not due them, this returns only at a multiple of a time that follows from the lengths.
     */
    <T> Optional<T> use(Run run, Function<Success, T> work) {
        Pairing pairing = run.pairing();
        long start = System.nanoTime();
        if (pairing.isPaged()) {
            largeResults.acquireUninterruptibly();
        }
        try {
            return read(run).map(work);
        } finally {
            if (pairing.isPaged()) {
                largeResults.release();
            }
            if (isLinks(pairing.terms()) && !pairing.terms().isDue(pairing.partnerRole())) {
                awaitMultiple(start, pairing.pairs() * NANOS_A_PAIR);
            }
        }
    }

    /** From the units; or as it was stored, since a responder may have to call twice. */
    private Optional<Success> read(Run run) {
        Plan plan = run.pairing().plan();
        Duration time = units.timing(run.id()).computing();
        Journal journal = units.journal(run.id(), null, () -> false);
        try {
            Outcome outcome = run.pairing().isPaged() ? packed(run, journal) : Party.outcome(plan, run.role(), journal);
            return Optional.of(Success.of(outcome, plan.method(), time));
        } catch (IOException unfinished) {
            return results.success(run.id());
        }
    }

    private Outcome packed(Run run, Journal journal) throws IOException {
        long bytes = units.totalBytes(run.id());
        var pairs = new PackedPairs();
        for (Unit unit : run.units()) {
            pairs.addAll(Party.results(unit, run.role(), journal));
        }
        return new Outcome(
                run.pairing().terms().isDue(run.role()) ? Optional.of(pairs.inOrder()) : Optional.empty(),
                bytes,
                run.pairing().plan().scheme(),
                List.of());
    }

    private static boolean isLinks(Terms terms) {
        return terms.revealed() == Revealed.LINKS;
    }

    private static void awaitMultiple(long start, long step) {
        long end = start + Math.ceilDiv(System.nanoTime() - start, step) * step;
        while (end - System.nanoTime() > 0 && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }
}
