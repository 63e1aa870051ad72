package org.blindstrand.node.webhooks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.net.URI;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of webhooks. Their addresses and secrets are stored sealed. */
@Component
record Webhooks(JdbcClient db, Vault vault) {
    private static final int MOST_FOR_AN_ACCOUNT = 10;

    Webhook add(UUID owner, URI url, List<String> events) {
        if (of(owner).size() >= MOST_FOR_AN_ACCOUNT) {
            throw new Problem(
                    ErrorCode.TOO_LARGE,
                    "An account has at most " + MOST_FOR_AN_ACCOUNT + " webhooks. Delete one first.");
        }
        UUID id = UUID.randomUUID();
        db.sql("insert into webhooks (id, owner_id, sealed_url, sealed_secret, events) values (?, ?, ?, ?, ?)")
                .params(
                        id,
                        owner,
                        vault.seal(id, url.toASCIIString().getBytes(US_ASCII)),
                        vault.seal(id, Webhook.newSecret().getBytes(US_ASCII)))
                .param(events.toArray(String[]::new))
                .update();
        return find(id).orElseThrow();
    }

    Optional<Webhook> find(UUID id) {
        return where("id = ?", id).stream().findFirst();
    }

    List<Webhook> of(UUID owner) {
        return where("owner_id = ?", owner);
    }

    /** The webhooks of all accounts that want this event. */
    List<Webhook> wanting(EventType type) {
        return where("? = any (events)", type.code);
    }

    void noteTry(UUID id, @Nullable String failure) {
        db.sql("update webhooks set last_tried_at = now(), last_failure = ? where id = ? and not gone")
                .param(failure)
                .param(id)
                .update();
    }

    void noteGone(UUID id) {
        db.sql("update webhooks set gone = true, last_tried_at = now(), last_failure = ? where id = ?")
                .params("It answered with HTTP status 410, so nothing more is sent. To go on, add it anew.", id)
                .update();
    }

    void pause(UUID id, Instant until) {
        db.sql("update webhooks set paused_until = greatest(paused_until, ?) where id = ?")
                .params(until.atOffset(ZoneOffset.UTC), id)
                .update();
    }

    void delete(UUID owner, UUID id) {
        if (db.sql("delete from webhooks where owner_id = ? and id = ?")
                        .params(owner, id)
                        .update()
                == 0) {
            throw Problem.notFound("webhook");
        }
    }

    private List<Webhook> where(String condition, Object value) {
        return db.sql("select * from webhooks where " + condition + " order by created_at")
                .param(value)
                .query((row, _) -> read(row))
                .list();
    }

    private Webhook read(ResultSet row) throws SQLException {
        UUID id = row.getObject("id", UUID.class);
        return new Webhook(
                id,
                row.getObject("owner_id", UUID.class),
                URI.create(new String(vault.open(id, row.getBytes("sealed_url")), US_ASCII)),
                new String(vault.open(id, row.getBytes("sealed_secret")), US_ASCII),
                Columns.texts(row, "events"),
                row.getObject("last_tried_at", OffsetDateTime.class),
                row.getString("last_failure"),
                row.getBoolean("gone"),
                row.getObject("paused_until", OffsetDateTime.class),
                row.getObject("created_at", OffsetDateTime.class));
    }
}
