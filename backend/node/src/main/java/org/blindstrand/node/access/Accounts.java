package org.blindstrand.node.access;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.web.Problem;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of accounts. Rows are never deleted, since data and records refer to them. */
@Component
record Accounts(JdbcClient db) {
    private static final RowMapper<AccountRow> ROW = new DataClassRowMapper<>(AccountRow.class);

    /** Oldest first. */
    List<AccountRow> all() {
        return db.sql("select * from accounts where id <> ? order by created_at, id")
                .param(Account.GUESTS)
                .query(ROW)
                .list();
    }

    AccountRow get(UUID id) {
        return one("select * from accounts where id = ? and id <> ?", id, Account.GUESTS)
                .orElseThrow(() -> Problem.notFound("account"));
    }

    Optional<AccountRow> named(String username) {
        return Usernames.isValid(username)
                ? one("select * from accounts where lower(name collate \"C\") = ?", Usernames.fold(username))
                : Optional.empty();
    }

    /** The account that a proof stands for, if it still does. */
    Optional<AccountRow> behind(Proof proof) {
        return switch (proof) {
            case Proof.ByToken token ->
                one(
                        "select * from accounts where id = (select owner_id from api_tokens where id = ?) and not disabled",
                        token.tokenId());
            case Proof.BySession session ->
                one(
                        "select * from accounts where id = ? and generation = ? and not disabled",
                        session.accountId(),
                        session.generation());
        };
    }

    AccountRow addLocal(String username, boolean administrator) {
        return one(
                        "insert into accounts (name, administrator) values (?, ?) on conflict do nothing returning *",
                        username,
                        administrator)
                .orElseThrow(Usernames::taken);
    }

    Optional<AccountRow> external(String issuer, String subject) {
        return one("select * from accounts where oidc_issuer = ? and oidc_subject = ?", issuer, subject);
    }

    /** Empty if the name, or the subject, has an account already. */
    Optional<AccountRow> addExternal(String username, String issuer, String subject) {
        return one(
                "insert into accounts (name, oidc_issuer, oidc_subject) values (?, ?, ?) on conflict do nothing returning *",
                username,
                issuer,
                subject);
    }

    /** Voids the account's sessions. Empty if they were voided since the row was read. */
    Optional<AccountRow> setPassword(AccountRow account, String username, String hash) {
        try {
            return one("""
                    update accounts set name = ?, password_hash = ?, generation = generation + 1
                    where id = ? and generation = ? returning *""", username, hash, account.id(), account.generation());
        } catch (DuplicateKeyException e) {
            throw Usernames.taken();
        }
    }

    /** Disabling voids the account's sessions for good. */
    AccountRow setStanding(UUID id, boolean administrator, boolean disabled) {
        return one("""
                update accounts set administrator = ?, disabled = ?, generation = generation + ?
                where id = ? returning *""", administrator, disabled, disabled ? 1 : 0, id).orElseThrow();
    }

    /** Holds off other changes to accounts until the transaction ends. Reading goes on. */
    void lock() {
        db.sql("lock table accounts in share row exclusive mode").update();
    }

    private Optional<AccountRow> one(String sql, Object... parameters) {
        return db.sql(sql).params(parameters).query(ROW).optional();
    }
}
