package org.blindstrand.node.access;

import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** API tokens. One can do whatever its owner can at the time. */
@Component
record Tokens(JdbcClient db, Audit audit) {
    record Issued(UUID id, String secret) {}

    Issued create(Account owner, String name) {
        var token = new Issued(UUID.randomUUID(), "bst_" + Secrets.draw());
        db.sql("insert into api_tokens (id, owner_id, name, hash) values (?, ?, ?, ?)")
                .params(token.id(), owner.id(), name, Secrets.hash(token.secret()))
                .update();
        audit.record(owner.name(), "token.created", token.id(), name);
        return token;
    }

    void revokeNamed(Account owner, String name) {
        db.sql("delete from api_tokens where owner_id = ? and name = ? returning id")
                .params(owner.id(), name)
                .query(UUID.class)
                .list()
                .forEach(id -> audit.record(owner.name(), "token.revoked", id, name));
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
