package org.blindstrand.node.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Knows whether the database answers, so that nobody need wait for the pool to find out, and has the embedded one
 * started again. It has a connection of its own: a pool that is merely busy is no outage.
 */
@Component
public final class DatabaseWatch implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(DatabaseWatch.class);
    private static final Duration INTERVAL = Duration.ofMillis(250);
    private static final int TIMEOUT_SECONDS = 10;

    /** A server that is shutting down still answers old connections, and waits for them to end. */
    private static final int PROBES_PER_CONNECTION = 60;

    private final HikariDataSource pool;
    private final Optional<EmbeddedDatabase> embedded;
    private final DiskWatch disk;
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile boolean up = true;
    private volatile long upSince = System.nanoTime();

    DatabaseWatch(HikariDataSource pool, Optional<EmbeddedDatabase> embedded, DiskWatch disk) {
        this.disk = disk;
        this.pool = pool;
        this.embedded = embedded;
    }

    public boolean isUp() {
        return up;
    }

    /** How long this process has had the database without a break. */
    public Duration upFor() {
        return up ? Duration.ofNanos(System.nanoTime() - upSince) : Duration.ZERO;
    }

    /** Runs periodic work, and skips it during an outage. */
    public void ifUp(Runnable work) {
        try {
            if (up) {
                work.run();
            }
        } catch (RuntimeException e) {
            if (!Outages.isOutage(e)) {
                throw e;
            }
            disk.note(e);
        }
    }

    @EventListener(ApplicationStartedEvent.class)
    void start() {
        Thread.ofPlatform().name("database-watch").daemon().start(() -> {
            try {
                while (closed.getCount() > 0) {
                    watch();
                }
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
        });
    }

    private void watch() throws InterruptedException {
        try (Connection connection = connect()) {
            if (!up) {
                log.info("The database is back");
                upSince = System.nanoTime();
                up = true;
            }
            for (int probe = 0; probe < PROBES_PER_CONNECTION && pause(); probe++) {
                if (!connection.isValid(TIMEOUT_SECONDS)) {
                    throw new SQLException("The connection broke");
                }
            }
        } catch (SQLException e) {
            if (up && closed.getCount() > 0) {
                up = false;
                log.warn("The database is away: {}", e.getMessage());
                pool.getHikariPoolMXBean().softEvictConnections();
            }
            // The pause also lets the workers of a killed server notice and leave.
            if (pause()) {
                embedded.ifPresent(DatabaseWatch::revive);
            }
        }
    }

    private boolean pause() throws InterruptedException {
        return !closed.await(INTERVAL.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** A connection from outside the pool, for a caller that keeps it. */
    public Connection connect() throws SQLException {
        var properties = new Properties();
        properties.putAll(pool.getDataSourceProperties());
        Optional.ofNullable(pool.getUsername()).ifPresent(user -> properties.setProperty("user", user));
        Optional.ofNullable(pool.getPassword()).ifPresent(password -> properties.setProperty("password", password));
        properties.setProperty("loginTimeout", String.valueOf(TIMEOUT_SECONDS));
        return DriverManager.getConnection(pool.getJdbcUrl(), properties);
    }

    private static void revive(EmbeddedDatabase database) {
        try {
            database.reviveIfDead();
        } catch (IOException | RuntimeException e) {
            log.error("The embedded database did not start. See postgres.log in the data folder: {}", e.toString());
        }
    }

    @Override
    public void close() {
        closed.countDown();
    }
}
