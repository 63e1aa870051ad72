package org.blindstrand.node.guests;

import java.util.Locale;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.storage.DatabaseWatch;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** How much this node does for guests, and how long it keeps anything of theirs. */
@Component
public class Hospitality {
    private static final String FORGET = """
            with forgotten as (
                update guest_parts set (key_hash, briefing) = (null, null) where key_hash is not null and %s returning comparison_id)
            update comparisons set masked_result = null where id in (select comparison_id from forgotten)""";

    private final JdbcClient db;
    private final DatabaseWatch database;
    private final Policy policy;
    private final GuestSettings settings;

    Hospitality(JdbcClient db, DatabaseWatch database, Policy policy, GuestSettings settings) {
        this.db = db;
        this.database = database;
        this.policy = policy;
        this.settings = settings;
    }

    /** Call it again in the transaction that stores the run, where its lock makes racing guests count each other. */
    public void requireQuota(Guest guest) {
        db.sql("select pg_advisory_xact_lock(hashtext('guest quota'))").query(_ -> {});
        boolean hasRoom = db.sql("""
                        select count(*) < ? and count(*) filter (where address = ?) < ?
                        from guest_parts join comparisons on id = comparison_id
                        where address is not null and created_at > now() - interval '1 day'""")
                .params(settings.runsPerDay(), guest.address(), settings.runsPerAddress())
                .query(Boolean.class)
                .single();
        if (!hasRoom) {
            throw new Problem(
                    ErrorCode.GUEST_QUOTA,
                    "This helper has taken as many comparisons as it takes in a day. Try again tomorrow, or use another helper.");
        }
    }

    public void requireWilling(Pairing pairing) {
        policy.requireHelping();
        if (pairing.plan().maxBytes() > settings.maxBytes().toBytes()) {
            throw new Problem(
                    ErrorCode.COMPARISON_TOO_LARGE,
                    String.format(
                            Locale.ROOT,
                            "The comparison takes %,d bytes, and this helper gives a guest at most %,d. Ask for a threshold, or compare shorter sequences.",
                            pairing.plan().maxBytes(),
                            settings.maxBytes().toBytes()));
        }
    }

    public void forget(UUID id) {
        db.sql(String.format(FORGET, "comparison_id = ?")).param(id).update();
    }

    /**
     * A row stays until its invitation has expired, so that nobody can have the same envelopes run twice. It stays a day
     * longer, since an acceptance that began just before the expiry can be made to take minutes.
     */
    @Scheduled(fixedDelay = 600_000, initialDelay = 10_000)
    public void forgetOldRuns() {
        String old = "ended_at < now() - ? * interval '1 s'";
        long seconds = settings.keep().toSeconds();
        database.ifUp(() -> {
            db.sql(String.format(FORGET, old)).param(seconds).update();
            db.sql(
                            "delete from comparisons using guest_parts where id = comparison_id and owner_id = ? and expires_at < now() - interval '1 day' and "
                                    + old)
                    .params(Account.GUESTS, seconds)
                    .update();
        });
    }
}
