package org.blindstrand.node.runs;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiFunction;
import javax.sql.DataSource;
import org.blindstrand.engine.Plan;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.comparisons.RunSettings;
import org.blindstrand.node.comparisons.Units;
import org.blindstrand.node.storage.Outages;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.stereotype.Component;

/**
 * The responder's queue, which all its replicas take from (db-scheduler). Only the responder can dial, so it alone
 * schedules. A comparison's units are dealt into a few lanes, each a task that runs one unit and then queues again. So
 * comparisons take turns, and a task whose replica dies is taken over.
 */
@Component
public class Dispatcher {
    private static final Logger log = LoggerFactory.getLogger(Dispatcher.class);
    private static final int LANES = 32;
    private static final Duration POLL = Duration.ofMillis(400);
    private static final Duration HEARTBEAT = Duration.ofSeconds(2);
    private static final int MISSED_HEARTBEATS = 5;

    /** What a task does after a step. */
    enum Next {
        STOP,
        GO_ON,
        TRY_LATER,
        /** Tries again after a longer time, because the fault has lasted. */
        PAUSE
    }

    private final SecureRandom random = new SecureRandom();
    private final CustomTask<Void> lane;
    private final CustomTask<Void> conclusion;
    private final Scheduler scheduler;
    private final Units units;
    private final UnitCalls unitCalls;
    private final Runs runs;
    private final Clock clock;
    private final Duration pause;

    Dispatcher(
            DataSource database,
            Units units,
            UnitCalls unitCalls,
            Conclusion concluding,
            Runs runs,
            RunSettings settings,
            Clock clock) {
        this.clock = clock;
        pause = settings.callInterval();
        this.units = units;
        this.unitCalls = unitCalls;
        this.runs = runs;
        lane = task("lane", this::runLane);
        conclusion = task("conclusion", (id, _) -> concluding.call(id));
        scheduler = Scheduler.create(new TransactionAwareDataSourceProxy(database), lane, conclusion)
                .clock(clock::instant)
                .threads(settings.slots())
                .pollUsingLockAndFetch(0.99, 1) // A replica takes only what it can start now.
                .pollingInterval(POLL)
                .heartbeatInterval(HEARTBEAT)
                .missedHeartbeatsLimit(MISSED_HEARTBEATS)
                .shutdownMaxWait(Duration.ofSeconds(3))
                .build();
    }

    /** Joins the caller's transaction. Call {@link #wake} once that has committed. */
    public void enqueue(UUID id, Plan plan) {
        for (int number = 0; number < Math.min(LANES, plan.units().size()); number++) {
            scheduler.scheduleIfNotExists(lane.instance(id + "/" + number), clock.instant());
        }
    }

    public void wake() {
        scheduler.triggerCheckForDueExecutions();
    }

    @EventListener(ApplicationStartedEvent.class)
    void start() {
        scheduler.start();
    }

    void pause() {
        scheduler.pause();
    }

    void stop() {
        if (scheduler.getSchedulerState().isStarted()) {
            scheduler.stop();
        }
    }

    private Next runLane(UUID id, int number) {
        List<Integer> unfinished = units.unfinished(id);
        Optional<Integer> next =
                unfinished.stream().filter(unit -> unit % LANES == number).findFirst();
        if (next.isPresent()) {
            return unitCalls.run(id, next.get(), unfinished);
        }
        if (unfinished.isEmpty()) {
            scheduler.scheduleIfNotExists(conclusion.instance(id + "/0"), clock.instant());
        }
        return Next.STOP;
    }

    private CustomTask<Void> task(String name, BiFunction<UUID, Integer, Next> step) {
        return Tasks.custom(name, Void.class).onDeadExecutionRevive().execute((instance, _) -> {
            String[] parts = instance.getId().split("/", 2);
            Next next = attempt(UUID.fromString(parts[0]), Integer.parseInt(parts[1]), step);
            return (complete, queue) -> {
                switch (next) {
                    case STOP -> queue.stop();
                    case GO_ON -> queue.reschedule(complete, clock.instant());
                    case PAUSE -> queue.reschedule(complete, clock.instant().plus(pause));
                    case TRY_LATER ->
                        queue.reschedule(complete, clock.instant().plusMillis(random.nextLong(300, 1000)));
                }
                wake();
            };
        });
    }

    private Next attempt(UUID id, int number, BiFunction<UUID, Integer, Next> step) {
        try {
            return step.apply(id, number);
        } catch (RuntimeException | OutOfMemoryError e) {
            if (Outages.isOutage(e)) {
                return Next.TRY_LATER;
            }
            // The exception's text may quote a row, with its result.
            log.error("A task of comparison {} failed ({})", id, e.getClass().getName());
            runs.stop(id, Ending.INTERNAL_ERROR);
            return Next.STOP;
        }
    }
}
