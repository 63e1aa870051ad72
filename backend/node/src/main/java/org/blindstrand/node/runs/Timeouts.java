package org.blindstrand.node.runs;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.UUID;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.RunSettings;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.grants.DeletedGrants;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.storage.DatabaseWatch;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Ends comparisons that would otherwise stay open for ever. Every replica checks, and the database decides who acts. */
@Component
class Timeouts {
    private static final Logger log = LoggerFactory.getLogger(Timeouts.class);

    /** A partner counts as away once it has been silent for this many intervals between calls. */
    private static final int MISSED_CALLS = 3;

    private final Clock clock;
    private final DatabaseWatch database;
    private final Comparisons comparisons;
    private final Transitions transitions;
    private final Runs runs;
    private final ProposerClient calls;
    private final Conclusion conclusion;
    private final DeletedGrants deletedGrants;
    private final RunSettings settings;

    Timeouts(
            Clock clock,
            DatabaseWatch database,
            Comparisons comparisons,
            Transitions transitions,
            Runs runs,
            ProposerClient calls,
            Conclusion conclusion,
            DeletedGrants deletedGrants,
            RunSettings settings) {
        this.clock = clock;
        this.database = database;
        this.comparisons = comparisons;
        this.transitions = transitions;
        this.runs = runs;
        this.calls = calls;
        this.conclusion = conclusion;
        this.deletedGrants = deletedGrants;
        this.settings = settings;
    }

    /** While a comparison waits in the queue, a call tells each node that the other is still there. */
    @Scheduled(fixedDelay = 1000)
    void callSilentProposers() {
        database.ifUp(() -> transitions
                .claimSilent(settings.callInterval())
                .forEach(id -> Thread.ofVirtual().name("enquiry").start(() -> database.ifUp(() -> enquire(id)))));
    }

    /** After a start or an outage the silence may have been this node's own, so partners first get time to be heard. */
    @Scheduled(fixedDelay = 1000)
    void watchAbsentPartners() {
        Duration silence = settings.callInterval().multipliedBy(MISSED_CALLS);
        if (database.upFor().compareTo(silence) > 0) {
            database.ifUp(() -> transitions.startWaiting(silence));
        }
        if (database.upFor().compareTo(settings.patience().dividedBy(2)) > 0) {
            database.ifUp(() -> comparisons
                    .abandoned(settings.patience(), settings.longestWait())
                    .forEach(conclusion::giveUp));
        }
    }

    /** This only keeps the state current. Accepting checks the time by itself. */
    @Scheduled(fixedDelay = 1000)
    void expireInvitations() {
        database.ifUp(() -> transitions.expireInvitations(clock.instant()));
    }

    /** It is repeated, since a replica of the earlier release may have outlived this one's start. */
    @Scheduled(fixedDelay = 60_000)
    void endRunsOfEarlierReleases() {
        database.ifUp(() -> comparisons.runningInEarlierVersions().forEach(runs::find));
    }

    @Scheduled(fixedDelay = 3_600_000, initialDelay = 10_000)
    void forgetDeletedGrants() {
        database.ifUp(deletedGrants::forgetOld);
    }

    private void enquire(UUID id) {
        comparisons.findAccepted(id).ifPresent(comparison -> {
            try {
                runs.applyReply(id, calls.ask(comparison.invitation(), comparison.request(new Request.Enquire())));
            } catch (IOException e) {
                log.debug("The proposer of {} did not answer", id, e);
            }
        });
    }
}
