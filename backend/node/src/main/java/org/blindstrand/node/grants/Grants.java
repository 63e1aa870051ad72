package org.blindstrand.node.grants;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Coded;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of grants. Their secrets are stored sealed. */
@Component
public record Grants(JdbcClient db, Vault vault) {
    private static final int MAX_PLANNINGS = 20;

    public void add(Grant grant) {
        db.sql("""
                insert into grants (id, owner_id, role, terms, proposer_lengths, dataset_id, selection,
                                    invited_fingerprint, expires_at, sealed_invitation)
                values (?, ?, ?, ?, ?, ?, ?::jsonb, ?, ?, ?)""")
                .params(grant.id(), grant.owner(), Coded.of(grant.role()), grant.canonicalTerms())
                .param(grant.proposerLengths().toArray(Integer[]::new))
                .param(grant.datasetId())
                .param(Columns.toJson(grant.selection()))
                .param(grant.invitedFingerprint())
                .param(grant.expiresAt().atOffset(ZoneOffset.UTC))
                .param(seal(grant.id(), grant.invitation().reveal()))
                .update();
    }

    /** The database deletes the link when the comparison ends. */
    public void addGuestLink(UUID id, String link) {
        db.sql("update grants set sealed_link = ? where id = ?")
                .params(seal(id, link), id)
                .update();
    }

    public Optional<Grant> find(UUID id) {
        return db.sql("select * from grants where id = ?")
                .param(id)
                .query((row, _) -> read(id, row))
                .optional();
    }

    public Optional<String> guestLink(UUID id) {
        return db.sql("select sealed_link from grants where id = ? and sealed_link is not null")
                .param(id)
                .query((row, _) -> open(id, row.getBytes(1)))
                .optional();
    }

    /** A refused acceptance leaves the grant unused, so its holder could otherwise keep this node planning. */
    public boolean allowPlanning(UUID id) {
        return db.sql("update grants set plannings = plannings + 1 where id = ? and plannings < ?")
                        .params(id, MAX_PLANNINGS)
                        .update()
                > 0;
    }

    /** Those of the grants that had expired at that time. */
    public List<UUID> expiredAt(Instant time, List<UUID> ids) {
        return db.sql("select id from grants where expires_at <= ? and id = any (?)")
                .params(time.atOffset(ZoneOffset.UTC), ids.toArray(UUID[]::new))
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
    }

    /** The grant's comparisons go with it. */
    public void delete(UUID id) {
        db.sql("delete from grants where id = ?").param(id).update();
    }

    private Grant read(UUID id, ResultSet row) throws SQLException {
        try {
            return new Grant(
                    id,
                    row.getObject("owner_id", UUID.class),
                    Coded.parse(Role.class, row.getString("role")),
                    row.getString("terms"),
                    Columns.integers(row, "proposer_lengths"),
                    row.getObject("dataset_id", UUID.class),
                    Columns.json(row, "selection", Selection.class),
                    row.getString("invited_fingerprint"),
                    row.getObject("expires_at", OffsetDateTime.class).toInstant(),
                    Invitation.parse(open(id, row.getBytes("sealed_invitation"))));
        } catch (RefusedException e) {
            throw new IllegalStateException("Only whole invitations are stored", e);
        }
    }

    private byte[] seal(UUID id, String secret) {
        return vault.seal(id, secret.getBytes(US_ASCII));
    }

    private String open(UUID id, byte[] sealed) {
        return new String(vault.open(id, sealed), US_ASCII);
    }
}
