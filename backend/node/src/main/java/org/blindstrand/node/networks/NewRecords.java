package org.blindstrand.node.networks;

import java.time.Duration;
import java.util.UUID;
import org.blindstrand.node.agreements.MemberRecords;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.web.Problem;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Checks a member's records as they are appended. Another member can set off a query at any time, and could time the check there. */
@Component
record NewRecords(LabNetworks networks, Memberships memberships, MemberRecords records, TaskQueue tasks)
        implements BackgroundTask {
    private static final String TASK = "check-member-records";
    private static final Duration TIME_FOR_THE_APPENDER = Duration.ofSeconds(10);

    /** This covers a node that stops before it has checked the new records. */
    @EventListener
    void remember(Datasets.Appended appended) {
        checkLater(appended.id());
    }

    /** So a sync that follows an append's reply finds its records, on whichever member. */
    @EventListener
    void check(Datasets.Grown grown) {
        check(grown.id());
    }

    @EventListener
    void checkAgain(Datasets.CoverageDeclared declared) {
        checkLater(declared.id());
        check(declared.id());
    }

    /** A new release may lay records by other rules, and then has no verdicts yet. */
    @EventListener(ApplicationStartedEvent.class)
    void checkAll() {
        networks.all()
                .forEach(network -> memberships
                        .findStanding(network.id())
                        .ifPresent(own -> checkLater(own.sideIn(network).dataset())));
    }

    private void checkLater(UUID dataset) {
        if (!memberships.using(dataset).isEmpty()) {
            tasks.add(TASK, dataset + "/" + UUID.randomUUID(), TIME_FOR_THE_APPENDER);
        }
    }

    @Override
    public String name() {
        return TASK;
    }

    @Override
    public boolean run(String key, Duration age) {
        return check(UUID.fromString(key.substring(0, key.indexOf('/'))));
    }

    /** Returns false if the node was too busy. */
    private boolean check(UUID dataset) {
        try {
            for (UUID id : memberships.using(dataset)) {
                records.check(memberships.standing(id).sideIn(networks.find(id).orElseThrow()));
            }
            return true;
        } catch (Problem problem) {
            return !problem.code().mayPass();
        }
    }
}
