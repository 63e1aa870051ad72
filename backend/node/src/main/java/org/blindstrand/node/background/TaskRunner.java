package org.blindstrand.node.background;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import javax.sql.DataSource;
import org.blindstrand.node.storage.Outages;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Runs what the {@link TaskQueue} holds (db-scheduler). The older a task is, the less often it is tried. */
@Component
class TaskRunner {
    private static final Logger log = LoggerFactory.getLogger(TaskRunner.class);

    /** Most of them wait for another host, and one that is down must not hold up the rest. */
    private static final int THREADS = 32;

    private static final Duration POLL = Duration.ofMillis(500);
    private static final Duration HEARTBEAT = Duration.ofSeconds(3);
    private static final long LONGEST_PAUSE_MILLIS = Duration.ofMinutes(5).toMillis();

    private final Scheduler scheduler;
    private final Clock clock;

    TaskRunner(DataSource database, List<BackgroundTask> tasks, Clock clock) {
        this.clock = clock;
        scheduler = Scheduler.create(
                        database, tasks.stream().<Task<?>>map(this::adapt).toList())
                .tableName(TaskQueue.TABLE)
                .clock(clock::instant)
                .threads(THREADS)
                .pollUsingLockAndFetch(0.5, 1)
                .pollingInterval(POLL)
                .heartbeatInterval(HEARTBEAT)
                .shutdownMaxWait(Duration.ofSeconds(1))
                .build();
    }

    @EventListener(ApplicationStartedEvent.class)
    void start() {
        scheduler.start();
    }

    @TransactionalEventListener(classes = TaskQueue.Urged.class, fallbackExecution = true)
    void wake() {
        scheduler.triggerCheckForDueExecutions();
    }

    @EventListener(ContextClosedEvent.class)
    void stop() {
        if (scheduler.getSchedulerState().isStarted()) {
            scheduler.stop();
        }
    }

    private Task<Long> adapt(BackgroundTask task) {
        return Tasks.custom(task.name(), Long.class).onDeadExecutionRevive().execute((instance, _) -> {
            Duration age = Duration.ofMillis(clock.millis() - instance.getData());
            boolean isDone = attempt(task, instance.getId(), age);
            return (complete, queue) -> {
                if (isDone) {
                    queue.stop();
                } else {
                    long pause = Math.clamp(age.toMillis() / 10, 1000, LONGEST_PAUSE_MILLIS);
                    queue.reschedule(complete, clock.instant().plusMillis(pause));
                }
            };
        });
    }

    private static boolean attempt(BackgroundTask task, String key, Duration age) {
        try {
            return task.run(key, age);
        } catch (RuntimeException e) {
            if (Outages.isOutage(e)) {
                return false;
            }
            // The exception's text may quote a row, with its result.
            log.error(
                    "The task {} of {} failed ({})",
                    task.name(),
                    key,
                    e.getClass().getName());
            return age.toDays() > 0;
        }
    }
}
