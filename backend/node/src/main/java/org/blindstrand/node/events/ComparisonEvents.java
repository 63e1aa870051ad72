package org.blindstrand.node.events;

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
import org.blindstrand.node.api.EventDto;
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
 * The one way by which news of a comparison travels from whoever changed it to whoever waits for it, on any replica. It goes
 * through PostgreSQL's NOTIFY, so it leaves with the commit and in the commits' order. News during an outage is lost.
 */
@Component
public final class ComparisonEvents implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(ComparisonEvents.class);
    private static final String CHANNEL = "comparison_events";
    private static final int WAIT_MILLIS = 2000;
    private static final Duration PAUSE = Duration.ofMillis(250);

    private record News(UUID owner, EventDto event) {}

    private final Set<Subscription> subscriptions = ConcurrentHashMap.newKeySet();
    private final JdbcClient db;
    private final DatabaseWatch database;
    private volatile boolean closed;

    ComparisonEvents(JdbcClient db, DatabaseWatch database) {
        this.db = db;
        this.database = database;
    }

    public void publish(UUID owner, EventDto event) {
        db.sql("select pg_notify(?, ?)")
                .params(CHANNEL, Json.MAPPER.writeValueAsString(new News(owner, event)))
                .query(_ -> {});
    }

    /** All listeners run on one thread, so none may block. */
    public Subscription subscribe(UUID owner, Consumer<EventDto> listener) {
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
                    News news = Json.MAPPER.readValue(notice.getParameter(), News.class);
                    subscriptions.stream()
                            .filter(subscription -> subscription.owner.equals(news.owner()))
                            .forEach(subscription -> subscription.listener.accept(news.event()));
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
        private final Consumer<EventDto> listener;

        private Subscription(UUID owner, Consumer<EventDto> listener) {
            this.owner = owner;
            this.listener = listener;
        }

        @Override
        public void close() {
            subscriptions.remove(this);
        }
    }
}
