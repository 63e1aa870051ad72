package org.blindstrand.node.datasets;

import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.blindstrand.node.storage.Vault;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Tells an owner how far the uploads and layings that take over a second have come. */
@Component
public record Preparations(JdbcClient db, Vault vault, Clock clock) {
    private static final Duration INTERVAL = Duration.ofSeconds(1);

    /** @param dataset null for a new one */
    Progress reading(UUID owner, @Nullable UUID dataset, @Nullable String name) {
        return new Progress(owner, "reading", dataset, name, null);
    }

    Progress laying(UUID owner, UUID dataset, int total) {
        return new Progress(owner, "laying", dataset, null, total);
    }

    record Preparation(
            UUID id,
            String activity,
            @Nullable UUID datasetId,
            @Nullable String name,
            int done,
            @Nullable Integer total,
            OffsetDateTime startedAt) {}

    /** A node that was killed leaves its rows behind, so only recent ones count. */
    List<Preparation> of(UUID owner) {
        db.sql("delete from preparations where seen_at < now() - interval '2 minutes'")
                .update();
        return db.sql("select * from preparations where owner_id = ? order by started_at")
                .param(owner)
                .query((row, _) -> new Preparation(
                        row.getObject("id", UUID.class),
                        row.getString("activity"),
                        row.getObject("dataset_id", UUID.class),
                        vault.openJson(row.getObject("id", UUID.class), row.getBytes("sealed_name"), String.class),
                        row.getInt("done"),
                        row.getObject("total", Integer.class),
                        row.getObject("started_at", OffsetDateTime.class)))
                .list();
    }

    /** Not for several threads. */
    final class Progress implements AutoCloseable {
        private final UUID id = UUID.randomUUID();
        private final OffsetDateTime startedAt = OffsetDateTime.now(clock);
        private final UUID owner;
        private final String activity;
        private final @Nullable UUID dataset;
        private final @Nullable String name;
        private final @Nullable Integer total;
        private long shownAt = System.nanoTime();
        private boolean isShown;
        private int done;

        private Progress(
                UUID owner, String activity, @Nullable UUID dataset, @Nullable String name, @Nullable Integer total) {
            this.owner = owner;
            this.activity = activity;
            this.dataset = dataset;
            this.name = name;
            this.total = total;
        }

        /** Called with no new records, it only shows that the work is still alive. */
        void advance(int records) {
            done += records;
            if (System.nanoTime() - shownAt >= INTERVAL.toNanos()) {
                db.sql("""
                                insert into preparations (id, owner_id, activity, dataset_id, sealed_name, done, total, started_at)
                                values (?, ?, ?, ?, ?, ?, ?, ?) on conflict (id) do update set done = excluded.done, seen_at = now()""")
                        .params(id, owner, activity)
                        .param(dataset)
                        .param(vault.sealJson(id, name))
                        .param(done)
                        .param(total)
                        .param(startedAt)
                        .update();
                shownAt = System.nanoTime();
                isShown = true;
            }
        }

        @Override
        public void close() {
            if (isShown) {
                db.sql("delete from preparations where id = ?").param(id).update();
            }
        }
    }
}
