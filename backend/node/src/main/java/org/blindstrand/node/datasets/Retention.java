package org.blindstrand.node.datasets;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.blindstrand.node.storage.DatabaseWatch;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Withdraws the records that are older than their dataset's retention period. */
@Component
public class Retention {
    private static final Logger log = LoggerFactory.getLogger(Retention.class);
    private static final int MOST_DAYS = 36_500;
    private static final String EXPIRED =
            "r.dataset_id = d.id and r.withdrawn_at is null and r.added_at <= now() - d.retention_days * interval '24 hours'";

    private final JdbcClient db;
    private final DatabaseWatch database;
    private final RecordChanges changes;
    private final List<DatasetUses> uses;

    Retention(JdbcClient db, DatabaseWatch database, RecordChanges changes, List<DatasetUses> uses) {
        this.db = db;
        this.database = database;
        this.changes = changes;
        this.uses = uses;
    }

    /** Null for no period, which the API writes as 0. */
    static @Nullable Integer days(@Nullable Integer given) {
        if (given != null && (given < 0 || given > MOST_DAYS)) {
            throw Problem.invalidField(
                    "retentionDays", "`retentionDays` must be from 1 to 36,500, or 0 for no period.");
        }
        return given == null || given == 0 ? null : given;
    }

    /** Every replica does this. Each chooses the records under the dataset's lock, so only one withdraws them. */
    @Scheduled(initialDelay = 5, fixedDelay = 60, timeUnit = TimeUnit.SECONDS)
    public void withdrawExpired() {
        database.ifUp(() -> db.sql(
                        "select owner_id, id from datasets d where retention_days is not null and exists (select from records r where "
                                + EXPIRED + ")")
                .query((row, _) -> Map.entry(row.getObject(1, UUID.class), row.getObject(2, UUID.class)))
                .list()
                .forEach(dataset -> {
                    try {
                        if (!waitsForARun(dataset.getValue())) {
                            withdrawExpired(dataset.getKey(), dataset.getValue());
                        }
                    } catch (Problem | IllegalStateException e) {
                        // A dataset that is damaged, or has just been deleted, must not hold up the others.
                        log.warn(
                                "The expired records of dataset {} were not withdrawn ({})",
                                dataset.getValue(),
                                e.getClass().getSimpleName());
                    }
                }));
    }

    /**
     * A withdrawal cancels the runs that hold the record. Records that a nightly job appended expire just as its query runs, so that
     * would fail every night. They wait for a day at most.
     */
    private boolean waitsForARun(UUID id) {
        return uses.stream().anyMatch(some -> some.isRunningWith(id))
                && db.sql("select not exists (select from datasets d, records r where d.id = ? and " + EXPIRED
                                + " - interval '24 hours')")
                        .param(id)
                        .query(Boolean.class)
                        .single();
    }

    void withdrawExpired(UUID owner, UUID id) {
        changes.withdraw(owner, id, "record.expired", _ -> {
            var numbers = new BitSet();
            db.sql("select r.number from datasets d, records r where d.id = ? and " + EXPIRED)
                    .param(id)
                    .query(row -> {
                        numbers.set(row.getInt(1));
                    });
            return numbers;
        });
    }
}
