package org.blindstrand.node.background;

import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.stereotype.Component;

/** Queues {@link BackgroundTask}s in the caller's transaction. A key that is in the queue already stays as it is. */
@Component
public class TaskQueue {
    static final String TABLE = "background_tasks";

    private final SchedulerClient client;
    private final Clock clock;

    TaskQueue(DataSource database, Clock clock) {
        this.clock = clock;
        client = SchedulerClient.Builder.create(new TransactionAwareDataSourceProxy(database))
                .tableName(TABLE)
                .build();
    }

    public void add(String task, String key) {
        add(task, key, Duration.ZERO);
    }

    public void add(String task, String key, Duration delay) {
        Instant due = clock.instant().plus(delay);
        client.scheduleIfNotExists(new TaskInstance<>(task, key, due.toEpochMilli()), due);
    }
}
