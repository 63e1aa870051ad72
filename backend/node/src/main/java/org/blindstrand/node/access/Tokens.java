package org.blindstrand.node.access;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.api.NewTokenDto;
import org.blindstrand.node.api.TokenDto;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** API tokens. One can do whatever its owner can at the time. */
@Component
class Tokens {
    private final JdbcClient db;
    private final Audit audit;

    Tokens(JdbcClient db, Audit audit) {
        this.db = db;
        this.audit = audit;
    }

    NewTokenDto create(Account owner, String name) {
        var token = new NewTokenDto(UUID.randomUUID(), name, "bst_" + Secrets.draw());
        db.sql("insert into api_tokens (id, owner_id, name, hash) values (?, ?, ?, ?)")
                .params(token.getId(), owner.id(), name, Secrets.hash(token.getToken()))
                .update();
        audit.record(owner.name(), "token.created", token.getId(), name);
        return token;
    }

    List<TokenDto> list(Account owner) {
        return db.sql("select * from api_tokens where owner_id = ? order by created_at desc")
                .param(owner.id())
                .query((row, _) -> new TokenDto(
                                row.getObject("id", UUID.class),
                                row.getString("name"),
                                row.getObject("created_at", OffsetDateTime.class))
                        .lastUsedAt(row.getObject("last_used_at", OffsetDateTime.class)))
                .list();
    }

    void revoke(Account owner, UUID id) {
        String name = db.sql("delete from api_tokens where owner_id = ? and id = ? returning name")
                .params(owner.id(), id)
                .query(String.class)
                .optional()
                .orElseThrow(() -> Problem.notFound("token"));
        audit.record(owner.name(), "token.revoked", id, name);
    }

    /** Notes the use to the minute, so that most requests write nothing. */
    Optional<Proof> use(String secret) {
        return db.sql("""
                        with token as (select id from api_tokens where hash = ?),
                        noted as (
                            update api_tokens set last_used_at = now()
                            where id = (select id from token)
                                and (last_used_at is null or last_used_at < now() - interval '1 minute'))
                        select id from token""")
                .param(Secrets.hash(secret))
                .query(UUID.class)
                .optional()
                .map(Proof.ByToken::new);
    }
}
