package org.blindstrand.node.idempotency;

import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.blindstrand.node.storage.Vault;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The keys in use. A request in flight holds its key by a lease, which runs out if the node dies. */
@Component
class IdempotencyKeys {
    private static final Logger log = LoggerFactory.getLogger(IdempotencyKeys.class);
    private static final String LEASE = "now() + interval '30 seconds'";

    private final JdbcClient db;
    private final Vault vault;
    private final Set<UUID> held = ConcurrentHashMap.newKeySet();

    IdempotencyKeys(JdbcClient db, Vault vault) {
        this.db = db;
        this.vault = vault;
    }

    /** Empty if the key is taken. Otherwise the caller must {@link #keep} or {@link #release} the claim. */
    Optional<UUID> claim(UUID owner, String key) {
        UUID claim = UUID.randomUUID();
        int taken = db.sql("insert into idempotency_keys (owner_id, key, claim, expires_at) values (?, ?, ?, " + LEASE
                        + ") on conflict (owner_id, key) do update"
                        + " set claim = excluded.claim, expires_at = excluded.expires_at, sealed_reply = null"
                        + " where idempotency_keys.expires_at <= now()")
                .params(owner, key, claim)
                .update();
        if (taken == 0) {
            return Optional.empty();
        }
        held.add(claim);
        return Optional.of(claim);
    }

    Optional<FirstReply> firstReply(UUID owner, String key) {
        return db.sql("select * from idempotency_keys where owner_id = ? and key = ? and sealed_reply is not null")
                .params(owner, key)
                .query((row, _) ->
                        FirstReply.decode(vault.open(row.getObject("claim", UUID.class), row.getBytes("sealed_reply"))))
                .optional();
    }

    void keep(UUID claim, FirstReply reply) {
        held.remove(claim);
        attempt(
                "update idempotency_keys set sealed_reply = ?, expires_at = now() + interval '24 hours' where claim = ?",
                vault.seal(claim, reply.encode()),
                claim);
    }

    /** Frees the key, unless its reply was kept. */
    void release(UUID claim) {
        if (held.remove(claim)) {
            attempt("delete from idempotency_keys where claim = ?", claim);
        }
    }

    @Scheduled(fixedDelay = 5, timeUnit = TimeUnit.SECONDS)
    void renewLeases() {
        for (UUID claim : held) {
            attempt(
                    "update idempotency_keys set expires_at = " + LEASE + " where claim = ? and sealed_reply is null",
                    claim);
        }
    }

    @Scheduled(initialDelay = 1, fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    void forgetExpired() {
        attempt("delete from idempotency_keys where expires_at <= now()");
    }

    /** The caller is owed the route's own reply even if the database has just gone. The lease then frees the key. */
    private void attempt(String statement, Object... values) {
        try {
            db.sql(statement).params(values).update();
        } catch (DataAccessException e) {
            log.warn("Idempotency keys could not be updated: {}", e.getClass().getSimpleName());
        }
    }
}
