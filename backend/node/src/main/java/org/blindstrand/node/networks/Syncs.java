package org.blindstrand.node.networks;

import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.blindstrand.node.agreements.NetworkAgreements;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.lab.ThisLab;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Begins syncs, when a user asks and by the schedule. The schedule counts from the last sync, so a lab's own job is not doubled. */
@Component
record Syncs(
        ThisLab lab,
        LabNetworks networks,
        NetworkMembers members,
        Memberships memberships,
        NetworkAgreements agreements,
        TaskQueue tasks,
        TransactionTemplate transaction,
        Clock clock)
        implements BackgroundTask {
    private static final String TASK = "sync-network";

    /** Returns the query. A lab that has paused syncs too, so that its withdrawals travel. */
    UUID begin(UUID id) {
        return transaction.execute(_ -> begin(networks.lock(id), memberships.standing(id)));
    }

    /** Counts from now. Call it with the network locked. The tasks of an earlier schedule find that they are not due. */
    void schedule(UUID id, Membership.Schedule schedule) {
        Duration wait = Duration.ofHours(schedule.everyHours());
        OffsetDateTime next =
                wait.isZero() ? null : OffsetDateTime.now(clock).plus(wait).truncatedTo(ChronoUnit.MILLIS);
        memberships.setSchedule(id, new Membership.Schedule(schedule.everyHours(), next, schedule.lastQuery()));
        if (next != null) {
            tasks.add(TASK, key(id, next), wait);
        }
    }

    @Override
    public String name() {
        return TASK;
    }

    @Override
    public boolean run(String key, Duration age) {
        UUID id = UUID.fromString(key.substring(0, key.indexOf('/')));
        transaction.executeWithoutResult(_ -> {
            LabNetwork network = networks.lock(id);
            memberships.findStanding(id).ifPresent(membership -> {
                OffsetDateTime due = membership.schedule().nextAt();
                if (due != null && key(id, due).equals(key)) {
                    begin(network, membership);
                }
            });
        });
        return true;
    }

    private UUID begin(LabNetwork network, Membership membership) {
        List<Lab> others = members.of(network.id()).stream()
                .filter(member -> !member.is(lab.fingerprint()) && !member.hasLeft())
                .map(member -> member.entry().lab())
                .toList();
        UUID query = agreements.query(membership.sideIn(network), others);
        schedule(network.id(), new Membership.Schedule(membership.schedule().everyHours(), null, query));
        return query;
    }

    private static String key(UUID id, OffsetDateTime due) {
        return id + "/" + due.toInstant().toEpochMilli();
    }
}
