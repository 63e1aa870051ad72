package org.blindstrand.node.guests;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.storage.DatabaseWatch;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Deletes what this node keeps of its guests. */
@Component
public record GuestRetention(
        JdbcClient db,
        DatabaseWatch database,
        Transitions transitions,
        Grants grants,
        GuestSettings settings,
        Clock clock) {
    /** An acceptance that began just before the expiry can be made to take minutes. */
    private static final Duration PAST_EXPIRY = Duration.ofDays(1);

    /** The key goes last, so that a call that breaks off can be repeated. */
    public void forget(UUID id) {
        transitions.dropMaskedResult(id);
        db.sql("update guest_parts set (key_hash, briefing) = (null, null) where comparison_id = ?")
                .param(id)
                .update();
    }

    /** A row stays until its invitation has expired, so that nobody can have the same envelopes run twice. */
    @Scheduled(fixedDelay = 600_000, initialDelay = 10_000)
    public void forgetOldRuns() {
        database.ifUp(() -> {
            oldRuns("key_hash is not null").forEach(this::forget);
            grants.expiredAt(clock.instant().minus(PAST_EXPIRY), oldRuns("address is not null"))
                    .forEach(grants::delete);
        });
    }

    private List<UUID> oldRuns(String condition) {
        return db.sql("select comparison_id from guest_parts where ended_at < now() - ? * interval '1 s' and "
                        + condition)
                .param(settings.keep().toSeconds())
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
    }
}
