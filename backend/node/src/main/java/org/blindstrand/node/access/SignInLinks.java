package org.blindstrand.node.access;

import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.lab.ThisLab;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Links that sign an account in once, within a day. The code is in the fragment, which no proxy sees. */
@Component
record SignInLinks(JdbcClient db, ThisLab lab, Audit audit) {
    record Link(String url, OffsetDateTime expiresAt) {}

    /** With no issuer, the link is the node's own. It replaces the account's last link of the same kind. */
    Link issue(AccountRow owner, @Nullable Account issuer) {
        String code = Secrets.draw();
        db.sql("delete from sign_in_codes where expires_at <= now() or (owner_id = ? and (issuer_id is null) = ?)")
                .params(owner.id(), issuer == null)
                .update();
        OffsetDateTime expiresAt = db.sql("""
                        insert into sign_in_codes (hash, owner_id, issuer_id, expires_at)
                        values (?, ?, ?::uuid, now() + interval '24 hours') returning expires_at""")
                .params(Secrets.hash(code), owner.id())
                .param(issuer == null ? null : issuer.id())
                .query(OffsetDateTime.class)
                .single();
        audit.record(issuer == null ? null : issuer.name(), "link.created", owner.id(), "for " + owner.name());
        return new Link(lab.url() + "/#/sign-in?code=" + code, expiresAt);
    }

    Optional<AccountRow> redeem(String code) {
        return db.sql("""
                        delete from sign_in_codes c using accounts a
                        where a.id = c.owner_id and c.hash = ? and c.expires_at > now() and not a.disabled
                        returning a.*""").param(Secrets.hash(code)).query(AccountRow.class).optional();
    }

    void withdrawFor(UUID owner) {
        db.sql("delete from sign_in_codes where owner_id = ?").param(owner).update();
    }

    void withdrawIssuedBy(UUID issuer) {
        db.sql("delete from sign_in_codes where issuer_id = ?").param(issuer).update();
    }
}
