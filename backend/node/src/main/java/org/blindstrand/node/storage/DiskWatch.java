package org.blindstrand.node.storage;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Knows whether the database's disk is full, and takes the node's readiness down until there is room again. */
@Component("disk")
final class DiskWatch implements HealthIndicator {
    private static final Logger log = LoggerFactory.getLogger(DiskWatch.class);

    private final DataSource pool;
    private final Optional<EmbeddedDatabase> embedded;
    private volatile boolean refusesWrites;
    private boolean wasFull;

    DiskWatch(DataSource pool, Optional<EmbeddedDatabase> embedded) {
        this.pool = pool;
        this.embedded = embedded;
    }

    boolean isFull() {
        return refusesWrites || embedded.filter(database -> !database.hasRoom()).isPresent();
    }

    void note(Throwable failure) {
        if (DiskSpace.isFull(failure)) {
            refusesWrites = true;
        }
    }

    @Override
    public Health health() {
        return (isFull() ? Health.down() : Health.up()).build();
    }

    /** A node that is not ready may get no request, so it must find out by itself that there is room again. */
    @Scheduled(fixedDelay = 2, timeUnit = TimeUnit.SECONDS)
    synchronized void check() {
        if (isFull() != wasFull) {
            wasFull = !wasFull;
            log.warn(wasFull ? "The database's disk is full. Make room there." : "The database's disk has room again");
        }
        if (refusesWrites) {
            try (Connection connection = pool.getConnection()) {
                DiskSpace.requireInDatabase(connection);
                refusesWrites = false;
            } catch (IOException | SQLException _) {
                // The database is still full, or does not answer.
            }
        }
    }
}
