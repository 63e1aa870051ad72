package org.blindstrand.node.runs;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Role;
import org.blindstrand.node.comparisons.AcceptedComparison;
import org.blindstrand.node.comparisons.CheatingReports;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.comparisons.RunSettings;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.messages.Cause;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.storage.Outages;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The comparisons that have been accepted. Their state is in the database alone, so any replica can carry one on. */
@Component
public class Runs {
    private static final Logger log = LoggerFactory.getLogger(Runs.class);

    /** The cache weighs a comparison by its records, and at least at this many. So it holds 64 small ones or 6 of 100,000. */
    private static final int PLAN_WEIGHT = 10_000;

    private final Cache<UUID, @Nullable Run> planned = Caffeine.newBuilder()
            .maximumWeight(64L * PLAN_WEIGHT)
            .weigher((UUID _, Run run) -> Math.max(
                    PLAN_WEIGHT,
                    run.pairing().proposerLengths().size()
                            + run.pairing().responderLengths().size()))
            .expireAfterAccess(Duration.ofMinutes(5))
            .build();
    private final Comparisons comparisons;
    private final Transitions transitions;
    private final CheatingReports cheatingReports;
    private final Planner planner;
    private final Capacity capacity;
    private final ProposerClient calls;
    private final RunSettings settings;

    Runs(
            Comparisons comparisons,
            Transitions transitions,
            CheatingReports cheatingReports,
            Planner planner,
            Capacity capacity,
            ProposerClient calls,
            RunSettings settings) {
        this.comparisons = comparisons;
        this.transitions = transitions;
        this.cheatingReports = cheatingReports;
        this.planner = planner;
        this.capacity = capacity;
        this.calls = calls;
        this.settings = settings;
    }

    /** Throws a {@link Problem} if the node takes no more comparisons. */
    public void requireRoom() {
        requireOpen();
        if (comparisons.count(ComparisonState.RUNNING) >= settings.queue()) {
            throw new Problem(
                    ErrorCode.QUEUE_FULL,
                    "This node takes " + settings.queue() + " comparisons at a time. Try again when some have ended.");
        }
    }

    public void requireOpen() {
        if (capacity.isClosed()) {
            throw new Problem(ErrorCode.SHUTTING_DOWN, "This node is stopping, and takes no new work.");
        }
    }

    /** Saves this replica the planning of a comparison that it has just stored. */
    public void remember(UUID id, Pairing pairing) {
        comparisons.findAccepted(id).ifPresent(comparison -> planned.put(id, new Run(comparison, pairing)));
    }

    /** Ends an invitation or a run, unless it has ended already. A responder tells the proposer, who cannot call to ask. */
    public void stop(UUID id, Ending ending) {
        if (end(id, ending)) {
            comparisons.findAccepted(id).ifPresent(comparison -> notifyProposer(comparison, ending));
        }
    }

    /** Waits out an outage of the database, since the evidence exists nowhere else. */
    void reportCheating(AcceptedComparison comparison, CheatingException caught) {
        log.warn("Comparison {} ended: cheating-detected ({})", comparison.id(), caught.getMessage());
        Outages.retry(() -> !capacity.isClosed(), () -> cheatingReports.record(comparison, caught));
        notifyProposer(comparison, Ending.CHEATING_DETECTED);
    }

    /** The responder's reading of a reply. Returns whether the proposer still carries the comparison on. */
    boolean applyReply(UUID id, Reply reply) {
        switch (reply) {
            case Reply.Ok _, Reply.Queued _ -> {
                transitions.heardFromPartner(id);
                return true;
            }
            case Reply.Refused(Refusal code)
            when code == Refusal.PARTNER_BUSY -> log.debug("The proposer of {} is busy", id);
            case Reply.Ended(Cause cause) -> end(id, Ending.fromPartner(cause));
            default -> end(id, Ending.CONNECTION_LOST);
        }
        return false;
    }

    /** A comparison runs by its stored plan or not at all. One that an earlier release left running has none, and ends here. */
    Optional<Run> find(UUID id) {
        Run known = planned.getIfPresent(id);
        if (known != null && comparisons.isAccepted(id)) {
            return Optional.of(known);
        }
        return comparisons.findAccepted(id).map(comparison -> {
            Run run = planned.get(
                    id,
                    _ -> planner.stored(comparison)
                            .map(pairing -> new Run(comparison, pairing))
                            .orElse(null));
            if (run == null) {
                end(id, Ending.UPGRADED);
            }
            return run;
        });
    }

    private boolean end(UUID id, Ending ending) {
        boolean ended = transitions.end(id, ending);
        if (ended) {
            log.info("Comparison {} ended: {}", id, ending.code());
        }
        return ended;
    }

    private void notifyProposer(AcceptedComparison comparison, Ending ending) {
        if (comparison.role() == Role.RESPONDER) {
            Thread.ofVirtual().name("notify-proposer").start(() -> tell(comparison, ending));
        }
    }

    /** Keeps trying for as long as the proposer would wait, since it has no other way to learn that the comparison has ended. */
    private void tell(AcceptedComparison comparison, Ending ending) {
        Duration wait = comparison.terms().isResumable() ? settings.longestWait() : settings.patience();
        long deadline = System.nanoTime() + wait.toNanos();
        try {
            while (!hasTold(comparison, ending) && deadline - System.nanoTime() > 0 && !capacity.isClosed()) {
                Thread.sleep(settings.callInterval());
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean hasTold(AcceptedComparison comparison, Ending ending) {
        try {
            Reply reply = calls.ask(comparison.invitation(), comparison.request(new Request.End(ending.told())));
            return !reply.equals(new Reply.Refused(Refusal.PARTNER_BUSY));
        } catch (IOException e) {
            log.debug("The proposer of {} could not be told", comparison.id(), e);
            return false;
        }
    }
}
