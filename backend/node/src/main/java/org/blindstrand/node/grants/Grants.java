package org.blindstrand.node.grants;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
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
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of grants. Their secrets are stored sealed. */
@Component
public record Grants(JdbcClient db, Vault vault, ApplicationEventPublisher events) {
    private static final int MAX_PLANNINGS = 20;

    public void add(Grant grant) {
        OwnLimits limits = grant.limits();
        List<@Nullable Object> records = switch (grant.collection()) {
            case Grant.Selected own -> Arrays.asList(own.dataset(), Columns.toJson(own.selection()), null);
            case Grant.Growing own -> Arrays.asList(own.dataset(), null, own.collection());
            case Grant.Elsewhere _ -> Arrays.asList(null, null, null);
        };
        db.sql("""
                insert into grants (
                    dataset_id, selection, collection_id, proposer_lengths, id, owner_id, role, terms, uses, invited_fingerprint,
                    limit_bits, records_per_week, pause_at_links, acknowledged, expires_at, sealed_invitation)
                values (?, ?::jsonb, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""")
                .params(records)
                .param(grant.collection().lengths().toArray(Integer[]::new))
                .params(
                        grant.id(),
                        grant.owner(),
                        Coded.of(grant.role()),
                        grant.canonicalTerms(),
                        Coded.of(grant.uses()))
                .param(grant.key().orElse(null))
                .params(limits.bits(), limits.recordsPerWeek(), limits.pauseAtLinks())
                .param(limits.acknowledged().codes().toArray(String[]::new))
                .params(
                        grant.expiresAt().atOffset(ZoneOffset.UTC),
                        seal(grant.id(), grant.invitation().reveal()))
                .update();
        if (grant.role() == Role.RESPONDER) {
            events.publishEvent(new InvitationAnswered(grant.invitation()));
        }
    }

    /** The database deletes it when the comparison ends. */
    public void addGuestUrl(UUID id, String url) {
        change("sealed_link = ? where id = ?", seal(id, url), id);
    }

    public Optional<Grant> find(UUID id) {
        return where("id = ?", id).stream().findFirst();
    }

    /** Until the caller's transaction ends, no comparison begins under it on any replica, and nobody stops it. */
    public Grant lock(UUID id) {
        return where("id = ? for no key update", id).getFirst();
    }

    public List<Grant> agreementsOf(UUID owner) {
        return where("uses = 'many' and owner_id = ?", owner);
    }

    /** The agreements that this node has joined, and that are not revoked, and whose last day for this lab is after that time. */
    public List<Grant> joinedUntilAfter(Instant time) {
        return where(
                "uses = 'many' and role = 'responder' and revoked_by is null and expires_at > ?",
                time.atOffset(ZoneOffset.UTC));
    }

    /** The agreements that offer a dataset. An expired one counts, as its holder can extend it. */
    public List<Grant> offering(UUID dataset) {
        return where("uses = 'many' and dataset_id = ? and revoked_by is null", dataset);
    }

    /** Also those that have been revoked. */
    public List<Grant> everOffering(UUID dataset) {
        return where("uses = 'many' and dataset_id = ?", dataset);
    }

    public Optional<String> guestUrl(UUID id) {
        return db.sql("select sealed_link from grants where id = ? and sealed_link is not null")
                .param(id)
                .query((row, _) -> open(id, row.getBytes(1)))
                .optional();
    }

    /** A refused acceptance leaves the grant unused, so its holder could otherwise keep this node planning. */
    public boolean allowPlanning(UUID id) {
        return change("plannings = plannings + 1 where id = ? and plannings < ?", id, MAX_PLANNINGS);
    }

    /** Returns false if it was so already, or has been revoked. */
    public boolean setPaused(UUID id, boolean isPaused) {
        return change("is_paused = ? where id = ? and is_paused <> ? and revoked_by is null", isPaused, id, isPaused);
    }

    /** Returns false if it had been revoked. */
    public boolean revoke(UUID id, Role by) {
        return change("revoked_by = ? where id = ? and revoked_by is null", Coded.of(by), id);
    }

    public void setLimits(UUID id, OwnLimits limits, Instant expiresAt) {
        change(
                "limit_bits = ?, records_per_week = ?, pause_at_links = ?, expires_at = ? where id = ?",
                limits.bits(),
                limits.recordsPerWeek(),
                limits.pauseAtLinks(),
                expiresAt.atOffset(ZoneOffset.UTC),
                id);
    }

    /** For a proposer that has moved to another address. */
    public void setInvitation(UUID id, Invitation invitation) {
        change("sealed_invitation = ? where id = ?", seal(id, invitation.reveal()), id);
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

    private boolean change(String assignments, Object... values) {
        return db.sql("update grants set " + assignments).params(values).update() > 0;
    }

    private List<Grant> where(String condition, Object value) {
        return db.sql("select * from grants where " + condition)
                .param(value)
                .query((row, _) -> read(row))
                .list();
    }

    private Grant read(ResultSet row) throws SQLException {
        UUID id = row.getObject("id", UUID.class);
        String key = row.getString("invited_fingerprint");
        try {
            return new Grant(
                    id,
                    row.getObject("owner_id", UUID.class),
                    Coded.parse(Role.class, row.getString("role")),
                    key == null ? new Grant.Bearer() : new Grant.Key(key),
                    row.getString("terms"),
                    records(row),
                    new OwnLimits(
                            row.getLong("limit_bits"),
                            row.getInt("records_per_week"),
                            row.getInt("pause_at_links"),
                            Acknowledged.of(Columns.texts(row, "acknowledged"))),
                    Coded.parse(Grant.Uses.class, row.getString("uses")),
                    row.getObject("expires_at", OffsetDateTime.class).toInstant(),
                    new Grant.Stops(
                            row.getBoolean("is_paused"),
                            Optional.ofNullable(row.getString("revoked_by")).map(by -> Coded.parse(Role.class, by))),
                    Invitation.parse(open(id, row.getBytes("sealed_invitation"))));
        } catch (RefusedException e) {
            throw new IllegalStateException("Only whole invitations are stored", e);
        }
    }

    private static Grant.Records records(ResultSet row) throws SQLException {
        UUID dataset = row.getObject("dataset_id", UUID.class);
        UUID collection = row.getObject("collection_id", UUID.class);
        List<Integer> lengths = Columns.integers(row, "proposer_lengths");
        if (dataset == null) {
            return new Grant.Elsewhere(lengths);
        }
        return collection == null
                ? new Grant.Selected(dataset, Columns.json(row, "selection", Selection.class), lengths)
                : new Grant.Growing(collection, dataset);
    }

    private byte[] seal(UUID id, String secret) {
        return vault.seal(id, secret.getBytes(US_ASCII));
    }

    private String open(UUID id, byte[] sealed) {
        return new String(vault.open(id, sealed), US_ASCII);
    }
}
