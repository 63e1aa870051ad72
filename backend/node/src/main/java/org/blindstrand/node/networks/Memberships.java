package org.blindstrand.node.networks;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.grants.Budget;
import org.blindstrand.node.grants.OwnLimits;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of this lab's memberships. */
@Component
record Memberships(JdbcClient db) {
    Optional<Membership> find(UUID network) {
        return db.sql("select * from memberships where network_id = ?")
                .param(network)
                .query((row, _) -> read(row))
                .optional();
    }

    Optional<Membership> findStanding(UUID network) {
        return find(network).filter(membership -> !membership.hasEnded());
    }

    /** Throws a {@link Problem} unless this lab has joined, and has neither left nor been removed. */
    Membership standing(UUID network) {
        return findStanding(network)
                .orElseThrow(() -> new Problem(
                        ErrorCode.NOT_A_MEMBER,
                        "Your lab has not joined this network, has left it, or was removed from it."));
    }

    /** The networks in which the dataset takes part. */
    List<UUID> using(UUID dataset) {
        return db.sql("select network_id from memberships where dataset_id = ? and state in ('active', 'paused')")
                .param(dataset)
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
    }

    /** It takes the place of one that has ended. */
    void add(UUID network, Membership added) {
        db.sql("delete from memberships where network_id = ?").param(network).update();
        db.sql("insert into memberships values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, null, null, ?::jsonb, ?)")
                .params(network, added.since())
                .param(added.dataset())
                .params(added.terms().canonical(), Coded.of(added.names()))
                .param(added.limits().acknowledged().codes().toArray(String[]::new))
                .params(
                        added.limits().recordsPerWeek(),
                        added.limits().pauseAtLinks(),
                        added.expiresAt().atOffset(ZoneOffset.UTC))
                .params(added.state().code(), added.schedule().everyHours())
                .params(Columns.toJson(added.findings()), added.firstRecords())
                .update();
    }

    void setState(UUID network, Membership.State state) {
        db.sql("update memberships set state = ? where network_id = ?")
                .params(state.code(), network)
                .update();
    }

    void setLimits(UUID network, OwnLimits limits, int firstRecords, Instant expiresAt) {
        db.sql(
                        "update memberships set records_per_week = ?, pause_at_links = ?, first_records = ?, expires_at = ? where network_id = ?")
                .params(
                        limits.recordsPerWeek(),
                        limits.pauseAtLinks(),
                        firstRecords,
                        expiresAt.atOffset(ZoneOffset.UTC),
                        network)
                .update();
    }

    void setSchedule(UUID network, Membership.Schedule schedule) {
        db.sql("update memberships set sync_every_hours = ?, next_sync_at = ?, last_query_id = ? where network_id = ?")
                .param(schedule.everyHours())
                .param(schedule.nextAt())
                .param(schedule.lastQuery())
                .param(network)
                .update();
    }

    private static Membership read(ResultSet row) throws SQLException {
        return new Membership(
                row.getLong("since"),
                row.getObject("dataset_id", UUID.class),
                JsonTree.parseTerms(row.getString("terms")),
                Coded.parse(NameSharing.class, row.getString("name_sharing")),
                new OwnLimits(
                        Budget.NO_LIMIT,
                        row.getInt("records_per_week"),
                        row.getInt("pause_at_links"),
                        Acknowledged.of(Columns.texts(row, "acknowledged"))),
                row.getInt("first_records"),
                row.getObject("expires_at", OffsetDateTime.class).toInstant(),
                Coded.parse(Membership.State.class, row.getString("state")),
                new Membership.Schedule(
                        row.getInt("sync_every_hours"),
                        row.getObject("next_sync_at", OffsetDateTime.class),
                        row.getObject("last_query_id", UUID.class)),
                Columns.findings(row));
    }
}
