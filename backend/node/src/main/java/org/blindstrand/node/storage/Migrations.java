package org.blindstrand.node.storage;

import java.sql.SQLException;
import java.util.Arrays;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.stereotype.Component;

/** Brings the database up to this release, however long that takes, and refuses one that is ahead of it. */
@Component
final class Migrations extends BaseCallback implements FlywayMigrationStrategy {
    @Override
    public void migrate(Flyway flyway) {
        if (flyway.migrate().migrationsExecuted == 0
                && Arrays.stream(flyway.info().applied())
                        .anyMatch(migration -> migration.getState() == MigrationState.FUTURE_SUCCESS)) {
            throw new IllegalStateException("A later release has upgraded this database. Start that release,"
                    + " or restore the backup from before the upgrade.");
        }
    }

    @Override
    public boolean supports(Event event, Context context) {
        return event == Event.BEFORE_EACH_MIGRATE;
    }

    /** Rewriting a large table may outlast the pool's time-out, which the connection gets back when it is returned. */
    @Override
    public void handle(Event event, Context context) {
        try {
            context.getConnection().setNetworkTimeout(Runnable::run, 0);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
