package org.blindstrand.node.storage;

import java.sql.SQLException;
import org.flywaydb.core.api.migration.BaseJavaMigration;
import org.flywaydb.core.api.migration.Context;

/**
 * A migration that encrypts what an earlier release stored in the clear. Flyway finds it in the package {@code db.migration},
 * and runs it like one in SQL: in one transaction, on one replica, and before the node serves.
 */
public abstract class SealingMigration extends BaseJavaMigration {
    /** The Flyway placeholder that names the storage key's file. */
    public static final String KEY_FILE = "storageKeyFile";

    protected abstract void migrate(Upgrade upgrade) throws SQLException;

    @Override
    public final void migrate(Context context) throws SQLException {
        migrate(new Upgrade(
                context.getConnection(),
                context.getConfiguration().getPlaceholders().getOrDefault(KEY_FILE, "")));
    }
}
