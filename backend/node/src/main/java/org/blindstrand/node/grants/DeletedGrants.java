package org.blindstrand.node.grants;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.messages.Cause;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.web.Coded;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Answers for the comparisons that this node proposed and has deleted. A partner learns of an end only when it next calls. */
@Component
public record DeletedGrants(JdbcClient db, Clock clock) {
    /** Past the invitation's expiry, and as long as a partner can be set to wait. */
    private static final Duration KEEP = Duration.ofDays(31);

    /** The partner is the key that answered the invitation, if one did. */
    public void add(UUID comparison, Grant grant, @Nullable String partner, Refusal refusal, Cause cause) {
        String secret = grant.invitation().secret();
        Instant keepUntil =
                Collections.max(List.of(grant.expiresAt(), clock.instant())).plus(KEEP);
        db.sql(
                        "insert into deleted_grants (id, secret_hash, partner_hash, refusal, cause, keep_until) values (?, ?, ?, ?, ?, ?) on conflict do nothing")
                .params(comparison, hash(secret))
                .param(partner == null ? null : hash(secret + partner))
                .params(refusal.code(), cause.code(), keepUntil.atOffset(ZoneOffset.UTC))
                .update();
    }

    /** The reply that the request would have had before the deletion. Empty for a caller without the secret. */
    public Optional<Reply> replyTo(Request request, String peer) {
        return db.sql(
                        "select refusal, cause, partner_hash = ? as is_partner from deleted_grants where id = ? and secret_hash = ?")
                .params(hash(request.secret() + peer), request.comparisonId(), hash(request.secret()))
                .query((row, _) -> read(request.action(), row))
                .optional();
    }

    public void forgetOld() {
        db.sql("delete from deleted_grants where keep_until < ?")
                .param(clock.instant().atOffset(ZoneOffset.UTC))
                .update();
    }

    private static Reply read(Request.Action action, ResultSet row) throws SQLException {
        return switch (action) {
            case Request.Preview _, Request.Accept _, Request.Decline _ ->
                new Reply.Refused(Coded.parse(Refusal.class, row.getString("refusal")));
            default ->
                row.getBoolean("is_partner")
                        ? new Reply.Ended(Coded.parse(Cause.class, row.getString("cause")))
                        : new Reply.Refused(Refusal.INVITATION_NOT_FOR_YOU);
        };
    }

    private static byte[] hash(String text) {
        return Hashes.sha256().digest(text.getBytes(UTF_8));
    }
}
