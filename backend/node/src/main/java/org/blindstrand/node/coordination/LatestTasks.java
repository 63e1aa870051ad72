package org.blindstrand.node.coordination;

import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.blindstrand.node.background.TaskQueue;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Tasks that work from a network's present state. Only the one that was queued last runs, so none pile up while a node is down. */
@Component
class LatestTasks {
    private final Set<String> running = ConcurrentHashMap.newKeySet();
    private final JdbcClient db;
    private final TaskQueue tasks;
    private final TransactionTemplate transaction;

    LatestTasks(JdbcClient db, TaskQueue tasks, TransactionTemplate transaction) {
        this.db = db;
        this.tasks = tasks;
        this.transaction = transaction;
    }

    /** This locks a row, so it comes last in the caller's transaction. */
    void add(String task, UUID network) {
        String key = network + "/" + UUID.randomUUID();
        transaction.executeWithoutResult(_ -> {
            db.sql("""
                    insert into latest_tasks values (?, ?, ?)
                    on conflict (task, network_id) do update set task_key = excluded.task_key""").params(task, network, key).update();
            tasks.add(task, key, Duration.ZERO);
        });
    }

    boolean isLatest(String task, String key) {
        return db.sql("select exists (select from latest_tasks where task = ? and network_id = ? and task_key = ?)")
                .params(task, networkOf(key), key)
                .query(Boolean.class)
                .single();
    }

    /** The work returns false to be tried again, and so does this. On another replica, a later task may begin before it ends. */
    boolean run(String task, String key, Predicate<UUID> work) {
        UUID network = networkOf(key);
        if (!isLatest(task, key)) {
            return true;
        } else if (!running.add(task + network)) {
            return false;
        }
        try {
            return work.test(network);
        } finally {
            running.remove(task + network);
        }
    }

    private static UUID networkOf(String key) {
        return UUID.fromString(key.substring(0, key.indexOf('/')));
    }
}
