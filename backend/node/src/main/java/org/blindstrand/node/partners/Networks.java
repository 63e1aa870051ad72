package org.blindstrand.node.partners;

import java.util.Optional;
import org.blindstrand.engine.Network;
import org.blindstrand.engine.Role;
import org.blindstrand.node.messages.Measurement;
import org.blindstrand.node.web.Coded;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The network to each partner, as probes have measured it. A busy moment can only lower a probe, so the best of a day counts. */
@Component
public record Networks(JdbcClient db) {
    private static final int PROBES_A_DAY = 3;

    /** Falls back on what was measured in the other role. */
    public Optional<Network> to(String fingerprint, Role role) {
        return db.sql(
                        "select megabits, round_trip_ms from partner_networks where fingerprint = ? order by role = ? desc limit 1")
                .params(fingerprint, Coded.of(role))
                .query((row, _) -> new Network(row.getInt(1), row.getInt(2)))
                .optional();
    }

    /** A probe straight after the day's first would only meet the same busy moment. */
    public boolean needsProbe(String fingerprint) {
        return db.sql("""
                        select not exists (select from partner_networks
                            where fingerprint = ? and role = 'responder' and since > now() - interval '1 day'
                                and (probes >= ? or since > now() - interval '1 minute'))""")
                .params(fingerprint, PROBES_A_DAY)
                .query(Boolean.class)
                .single();
    }

    public void note(String fingerprint, Role role, Measurement found) {
        db.sql("delete from partner_networks where fingerprint = ? and role = ? and since <= now() - interval '1 day'")
                .params(fingerprint, Coded.of(role))
                .update();
        db.sql("""
                        insert into partner_networks as known values (?, ?, ?, ?, 1, now())
                        on conflict (fingerprint, role) do update
                        set megabits = greatest(known.megabits, excluded.megabits),
                            round_trip_ms = least(known.round_trip_ms, excluded.round_trip_ms), probes = known.probes + 1""")
                .params(fingerprint, Coded.of(role), found.megabits(), found.roundTripMs())
                .update();
    }
}
