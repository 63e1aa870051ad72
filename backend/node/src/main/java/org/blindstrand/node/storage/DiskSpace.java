package org.blindstrand.node.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.springframework.core.env.Environment;
import org.springframework.util.unit.DataSize;

/** Tells whether the database has room. The embedded one's disk can be measured, and any other must be tried. */
final class DiskSpace {
    /** PostgreSQL's `disk_full`. */
    private static final String DISK_FULL = "53100";

    /** About 16 MB, the size of one file of the write-ahead log. The table is gone when the statement ends. */
    private static final String TRIAL = """
            create temporary table room_trial on commit drop as select repeat('x', 1000) from generate_series(1, 14000)""";

    private DiskSpace() {}

    /** PostgreSQL stops when it cannot extend its write-ahead log, so the disk counts as full a little earlier. */
    static void requireInFolder(Path folder, Environment settings) throws IOException {
        DataSize least = DataSize.parse(settings.getRequiredProperty("blindstrand.min-free-space"));
        DataSize free = DataSize.ofBytes(Files.getFileStore(folder).getUsableSpace());
        if (free.compareTo(least) < 0) {
            throw new IOException("The disk of " + folder + " is full: " + free.toMegabytes()
                    + " MB are free, and the database needs " + least.toMegabytes() + " MB. Make room there.");
        }
    }

    /** A trial that fails for another reason, such as a missing right, shows nothing. */
    static void requireInDatabase(Connection connection) throws IOException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(TRIAL);
        } catch (SQLException e) {
            if (isFull(e)) {
                throw new IOException("The database's disk is full. Make room there.", e);
            }
        }
    }

    static boolean isFull(Throwable failure) {
        return ExceptionUtils.stream(failure)
                .anyMatch(cause -> cause instanceof SQLException refusal && DISK_FULL.equals(refusal.getSQLState()));
    }
}
