package org.blindstrand.node.comparisons;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.blindstrand.engine.Journal;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Unit;
import org.blindstrand.node.storage.Outages;
import org.blindstrand.node.storage.Vault;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of work units. Only the latest attempt at a unit can write to it. */
@Component
public record Units(JdbcClient db, Vault vault) {
    private static final String CLAIMED = " where comparison_id = ? and number = ? and claim = ?";

    /** The attempt counts from the last one that stored something. */
    public record Claim(UUID comparison, int number, UUID token, int attempt) {}

    /** From the first unit's start to the last write, and from then to now. */
    public record Timing(Duration computing, Duration since) {}

    void add(UUID comparison, Plan plan) {
        db.sql(
                        "insert into units (comparison_id, number, total_bytes) select ?, n - 1, bytes from unnest(?) with ordinality u(bytes, n)")
                .param(comparison)
                .param(plan.units().stream().mapToLong(Unit::minBytes).toArray())
                .update();
    }

    /** Every replica then stops its attempts at them, as their next write fails. */
    void removeAll(UUID comparison) {
        db.sql("delete from units where comparison_id = ?").param(comparison).update();
    }

    /** Empty if the comparison has ended. */
    public Optional<Claim> claim(UUID comparison, int number) {
        UUID token = UUID.randomUUID();
        return db.sql(
                        "update units set claim = ?, done = false, attempts = attempts + 1 where comparison_id = ? and number = ? returning attempts")
                .params(token, comparison, number)
                .query((row, _) -> new Claim(comparison, number, token, row.getInt(1)))
                .optional();
    }

    /** In order. There are none once the comparison has ended. */
    public List<Integer> unfinished(UUID comparison) {
        return db.sql("select number from units where comparison_id = ? and not done order by number")
                .param(comparison)
                .query((row, _) -> row.getInt(1))
                .list();
    }

    /** Returns whether the claim still holds. */
    public boolean report(Claim claim, long bytes, long totalBytes, boolean done) {
        return db.sql("update units set bytes = ?, total_bytes = ?, done = ?" + CLAIMED + " and not done")
                        .params(bytes, totalBytes, done, claim.comparison(), claim.number(), claim.token())
                        .update()
                > 0;
    }

    public long totalBytes(UUID comparison) {
        return db.sql("select coalesce(sum(total_bytes), 0) from units where comparison_id = ?")
                .param(comparison)
                .query(Long.class)
                .single();
    }

    /** How long ago any of the comparison's units last stored something. Empty if none has. */
    public Optional<Duration> sinceLastWrite(UUID comparison) {
        return db.sql("select extract(epoch from now() - written_at) * 1000 from units"
                        + " where comparison_id = ? and written_at is not null order by written_at desc limit 1")
                .param(comparison)
                .query((row, _) -> Duration.ofMillis((long) row.getDouble(1)))
                .optional();
    }

    public Timing timing(UUID comparison) {
        return db.sql("""
                        select extract(epoch from max(written_at) - min(began_at)) * 1000, extract(epoch from now() - max(written_at)) * 1000
                        from units join comparisons on id = comparison_id where id = ?""")
                .param(comparison)
                .query((row, _) -> new Timing(
                        Duration.ofMillis((long) row.getDouble(1)), Duration.ofMillis((long) row.getDouble(2))))
                .single();
    }

    /** Waits out an outage while that is still wanted. It writes only under a claim. */
    public Journal journal(UUID comparison, @Nullable Claim claim, BooleanSupplier stillWanted) {
        return new Journal() {
            @Override
            public byte[] read(int unit) {
                return Outages.retry(
                        stillWanted,
                        () -> db.sql(
                                        "select sealed_state from units where comparison_id = ? and number = ? and sealed_state is not null")
                                .params(comparison, unit)
                                .query((row, _) -> vault.open(place(comparison, unit), row.getBytes(1)))
                                .optional()
                                .orElseGet(() -> new byte[0]));
            }

            @Override
            public void write(int unit, byte[] state) throws IOException {
                byte[] sealed = vault.seal(place(comparison, unit), state);
                UUID token = Objects.requireNonNull(claim).token();
                int written = Outages.retry(
                        stillWanted,
                        () -> db.sql("update units set sealed_state = ?, written_at = clock_timestamp(), attempts = 1"
                                        + CLAIMED)
                                .params(sealed, comparison, unit, token)
                                .update());
                if (written == 0) {
                    throw new IOException("The comparison has ended, or a later attempt has the unit");
                }
            }
        };
    }

    private static UUID place(UUID comparison, int unit) {
        return UUID.nameUUIDFromBytes((comparison + "/unit/" + unit).getBytes(US_ASCII));
    }
}
