package org.blindstrand.node.guests;

import java.util.Locale;
import org.blindstrand.engine.Plan;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** How much work this node does for guests. */
@Component
public record GuestLimits(JdbcClient db, Policy policy, GuestSettings settings) {

    /** Call it again in the transaction that stores the run, where its lock makes racing guests count each other. */
    public void requireQuota(Guest guest) {
        db.sql("select pg_advisory_xact_lock(hashtext('guest quota'))").query(_ -> {});
        boolean hasRoom = db.sql("""
                select count(*) < ? and count(*) filter (where address = ?) < ?
                from guest_parts where address is not null and created_at > now() - interval '1 day'""")
                .params(settings.runsPerDay(), guest.address(), settings.runsPerAddress())
                .query(Boolean.class)
                .single();
        if (!hasRoom) {
            throw new Problem(
                    ErrorCode.GUEST_QUOTA,
                    "This helper has taken as many comparisons as it takes in a day. Try again tomorrow, or use another helper.");
        }
    }

    public void requireAllowed(Plan plan) {
        policy.requireHelping();
        if (plan.maxBytes() > settings.maxBytes().toBytes()) {
            throw new Problem(
                    ErrorCode.COMPARISON_TOO_LARGE,
                    String.format(
                            Locale.ROOT,
                            "The comparison takes %,d bytes, and this helper gives a guest at most %,d. Ask for a threshold, or compare shorter sequences.",
                            plan.maxBytes(),
                            settings.maxBytes().toBytes()));
        }
    }
}
