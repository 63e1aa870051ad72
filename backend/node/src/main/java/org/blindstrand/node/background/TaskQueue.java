package org.blindstrand.node.background;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import javax.sql.DataSource;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.stereotype.Component;

/** Queues {@link BackgroundTask}s in the caller's transaction. A key that is in the queue already stays as it is. */
@Component
public class TaskQueue {
    static final String TABLE = "background_tasks";

    private final SchedulerClient client;
    private final Clock clock;
    private final ApplicationEventPublisher events;

    record Urged() {}

    TaskQueue(DataSource database, Clock clock, ApplicationEventPublisher events) {
        this.clock = clock;
        this.events = events;
        client = SchedulerClient.Builder.create(new TransactionAwareDataSourceProxy(database))
                .tableName(TABLE)
                .build();
    }

    public void add(String task, String key) {
        add(task, key, Duration.ZERO);
    }

    /** For work that somebody waits for. It begins when the transaction commits, and not at the next poll. */
    public void addUrgent(String task, String key) {
        add(task, key);
        events.publishEvent(new Urged());
    }

    public void add(String task, String key, Duration delay) {
        Instant due = clock.instant().plus(delay);
        client.scheduleIfNotExists(new TaskInstance<>(task, key, due.toEpochMilli()), due);
    }
}
