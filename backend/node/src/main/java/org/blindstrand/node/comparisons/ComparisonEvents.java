package org.blindstrand.node.comparisons;

import jakarta.annotation.PostConstruct;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.blindstrand.node.storage.DatabaseWatch;
import org.blindstrand.node.web.Json;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;

/**
 * Carries events from whoever changes a comparison to whoever waits for it, on any replica. They go through PostgreSQL's
 * NOTIFY, so they leave with the commit and in the commits' order. Events during an outage are lost.
 */
@Component
public final class ComparisonEvents implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(ComparisonEvents.class);
    private static final String CHANNEL = "comparison_events";
    private static final int WAIT_MILLIS = 2000;
    private static final Duration PAUSE = Duration.ofMillis(250);

    private final Set<Subscription> subscriptions = ConcurrentHashMap.newKeySet();
    private final JdbcClient db;
    private final DatabaseWatch database;
    private volatile boolean closed;

    ComparisonEvents(JdbcClient db, DatabaseWatch database) {
        this.db = db;
        this.database = database;
    }

    void publish(ComparisonEvent event) {
        db.sql("select pg_notify(?, ?)")
                .params(CHANNEL, Json.MAPPER.writeValueAsString(event))
                .query(_ -> {});
    }

    /** All listeners run on one thread, so none may block. */
    public Subscription subscribe(UUID owner, Consumer<ComparisonEvent> listener) {
        var subscription = new Subscription(owner, listener);
        subscriptions.add(subscription);
        return subscription;
    }

    @PostConstruct
    void start() {
        Thread.ofPlatform().name("comparison-events").daemon().start(() -> {
            while (!closed) {
                try (Connection connection = database.connect()) {
                    listen(connection);
                } catch (SQLException | JacksonException e) {
                    log.debug("No events until the database is back", e);
                    LockSupport.parkNanos(PAUSE.toNanos());
                }
            }
        });
    }

    private void listen(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            while (!closed) {
                statement.execute("listen " + CHANNEL); // Repeated, which finds out a connection that has gone silent.
                for (PGNotification notice :
                        connection.unwrap(PGConnection.class).getNotifications(WAIT_MILLIS)) {
                    ComparisonEvent event = Json.MAPPER.readValue(notice.getParameter(), ComparisonEvent.class);
                    subscriptions.stream()
                            .filter(subscription -> subscription.owner.equals(event.owner()))
                            .forEach(subscription -> subscription.listener.accept(event));
                }
            }
        }
    }

    @Override
    public void close() {
        closed = true;
    }

    public final class Subscription implements AutoCloseable {
        private final UUID owner;
        private final Consumer<ComparisonEvent> listener;

        private Subscription(UUID owner, Consumer<ComparisonEvent> listener) {
            this.owner = owner;
            this.listener = listener;
        }

        @Override
        public void close() {
            subscriptions.remove(this);
        }
    }
}
