package org.blindstrand.node.runs;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.blindstrand.engine.ChangedShareException;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Contribution;
import org.blindstrand.engine.Journal;
import org.blindstrand.engine.Party;
import org.blindstrand.engine.Unit;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.comparisons.RunSettings;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.comparisons.Units;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.storage.DatabaseWatch;
import org.blindstrand.node.storage.Outages;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Runs this node's half of units, and watches those that are under way. */
@Component
class UnitRunner {
    private static final Logger log = LoggerFactory.getLogger(UnitRunner.class);

    /** After this many attempts in a row that store nothing, a unit is tried less often, or given up. */
    static final int QUICK_ATTEMPTS = 5;

    private final Set<LiveUnit> live = ConcurrentHashMap.newKeySet();
    private final Contributions contributions;
    private final Transitions transitions;
    private final Units units;
    private final Runs runs;
    private final AgreementUses uses;

    private final DatabaseWatch database;
    private final RunSettings settings;

    UnitRunner(
            Contributions contributions,
            Transitions transitions,
            Units units,
            Runs runs,
            AgreementUses uses,
            DatabaseWatch database,
            RunSettings settings) {
        this.uses = uses;
        this.contributions = contributions;
        this.transitions = transitions;
        this.units = units;
        this.runs = runs;

        this.database = database;
        this.settings = settings;
    }

    /** Empty if the comparison has ended, as it does here when a unit has broken off too often. */
    Optional<Units.Claim> claim(Run run, int number) {
        transitions.begin(run.id());
        Optional<Units.Claim> claim = units.claim(run.id(), number);
        boolean resumable = run.pairing().terms().isResumable();
        if (claim.isPresent()
                && (resumable ? isHopeless(run, claim.get()) : claim.get().attempt() > 1)) {
            runs.stop(run.id(), resumable ? Ending.CONNECTION_LOST : Ending.RUN_INTERRUPTED);
            return Optional.empty();
        }
        return claim;
    }

    /**
     * An invitation's comparison that has stored no round is given up soon, as its labs are there to start anew. Any other gets the
     * longest wait: nobody watches a query, and starting it anew would charge both labs again.
     */
    private boolean isHopeless(Run run, Units.Claim claim) {
        return claim.attempt() > QUICK_ATTEMPTS
                && units.sinceLastWrite(claim.comparison())
                        .or(() -> uses.age(run.id()))
                        .map(since -> since.compareTo(settings.longestWait()) > 0)
                        .orElse(true);
    }

    /** Blocks, and returns whether the unit has finished. */
    boolean run(Run run, Units.Claim claim, Capacity.Slot slot, PeerConnection connection) {
        Unit unit = run.units().get(claim.number());
        var attempt = new LiveUnit(claim, unit, slot, connection);
        live.add(attempt);
        log.debug("Unit {} of {} begins", unit.number(), run.id());
        try {
            Contribution own = Outages.retry(connection::isOpen, () -> contributions.to(run, unit))
                    .orElseThrow(() -> new IOException("The comparison has ended"));
            Journal journal = units.journal(run.id(), claim, connection::isOpen);
            Party.runUnit(unit, run.role(), own, journal, connection, patienceWith(attempt), attempt);
            live.remove(attempt);
            Outages.retry(connection::isOpen, () -> report(attempt, true));
            log.debug("Unit {} of {} is done", unit.number(), run.id());
            return true;
        } catch (CheatingException e) {
            runs.reportCheating(run.comparison(), e);
        } catch (MemoryLimitException _) {
            runs.stop(run.id(), Ending.MEMORY_LIMIT);
        } catch (ChangedShareException _) {
            runs.stop(run.id(), Ending.SHARE_CHANGED);
        } catch (IOException e) {
            log.info(
                    "Unit {} of {} broke off ({})",
                    unit.number(),
                    run.id(),
                    e.getClass().getSimpleName());
        } catch (RuntimeException | OutOfMemoryError e) {
            if (!Outages.isOutage(e)) {
                log.error("Unit {} of {} failed", unit.number(), run.id(), e);
                runs.stop(run.id(), Ending.INTERNAL_ERROR);
            }
        } finally {
            live.remove(attempt);
        }
        return false;
    }

    /** Breaks off the units that are under way. They will be run again, here or on another replica. */
    void breakOffAll() {
        live.forEach(attempt -> attempt.connection.close());
    }

    /** Stores progress and judges throughput on a timer, because a unit advances thousands of times a second. */
    @Scheduled(fixedDelay = 250)
    void watch() {
        long least = settings.minRate().toBytes() * settings.patience().toSeconds();
        for (LiveUnit attempt : live) {
            ThroughputCheck.Finding throughput = attempt.throughput.judge(patienceWith(attempt), least);
            database.ifUp(() -> {
                if (throughput == ThroughputCheck.Finding.SLOW) {
                    runs.stop(attempt.claim.comparison(), Ending.LINK_TOO_SLOW);
                }
                if (!report(attempt, false) && live.contains(attempt)) {
                    attempt.connection.close();
                }
            });
            if (throughput != ThroughputCheck.Finding.FINE) {
                attempt.connection.close();
            }
        }
    }

    private Duration patienceWith(LiveUnit attempt) {
        return settings.patience().plus(attempt.timeToCompute);
    }

    /** Returns whether the attempt may go on. */
    private boolean report(LiveUnit attempt, boolean done) {
        UUID id = attempt.claim.comparison();
        boolean claimed = units.report(
                attempt.claim, attempt.progress().bytes(), attempt.progress().totalBytes(), done);
        if (claimed && attempt.hasMovedSinceLastAsked()) {
            transitions.advance(id);
            if (!done && units.totalBytes(id) > settings.maxBytes().toBytes()) {
                runs.stop(id, Ending.BYTE_LIMIT);
                return false;
            }
        }
        return claimed;
    }
}
