package org.blindstrand.node.networks;

import java.net.URI;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.blindstrand.node.agreements.Agreement;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The tables of the labs that are on a roster, and of those that this node has removed from one. */
@Component
record NetworkMembers(JdbcClient db, Clock clock) {
    /** With the roster that dropped it. */
    record Removed(URI url, long version, String signedRoster) {}

    Optional<Member> find(UUID network, String key) {
        return where("network_id = ? and fingerprint = ?", network, key).stream()
                .findAny();
    }

    /** In the roster's order. */
    List<Member> of(UUID network) {
        return where("network_id = ? order by place", network);
    }

    /** What was noted about a key, consent included, lasts only while it stays listed. Returns those that are listed no more. */
    List<Member> replace(UUID network, List<Roster.Entry> entries) {
        List<Member> before = of(network);
        Map<String, Long> listed =
                entries.stream().collect(Collectors.toMap(Roster.Entry::fingerprint, Roster.Entry::since));
        List<Member> dropped = before.stream()
                .filter(member ->
                        !Objects.equals(listed.get(member.key()), member.entry().since()))
                .toList();
        db.sql("delete from network_members where network_id = ? and fingerprint = any (?)")
                .params(network, dropped.stream().map(Member::key).toArray(String[]::new))
                .update();
        for (int place = 0; place < entries.size(); place++) {
            Roster.Entry entry = entries.get(place);
            db.sql("""
                    insert into network_members values (?, ?, ?, ?, ?, ?, ?)
                    on conflict (network_id, fingerprint) do update set place = excluded.place, name = excluded.name, url = excluded.url""")
                    .params(
                            network,
                            entry.fingerprint(),
                            place,
                            entry.name(),
                            entry.url().toString(),
                            entry.since())
                    .param(before.stream()
                            .filter(member -> member.entry().name().equals(entry.name()))
                            .map(Member::key)
                            .filter(key -> !key.equals(entry.fingerprint()))
                            .findAny()
                            .orElse(null))
                    .update();
        }
        return dropped.stream()
                .filter(member -> !listed.containsKey(member.key()))
                .toList();
    }

    /** Returns the keys that had no consent before. */
    List<String> consentToAll(UUID network) {
        return db.sql(
                        "update network_members set is_consented = true where network_id = ? and not is_consented returning fingerprint")
                .param(network)
                .query((row, _) -> row.getString(1))
                .list();
    }

    /** For a new membership of this lab, which meets every member anew. */
    void forgetMeetings(UUID network) {
        db.sql(
                        "update network_members set first_records = null, refusal_code = null, refusal_detail = null where network_id = ?")
                .param(network)
                .update();
    }

    /** Only a member's first word counts. */
    void noteFirstRecords(UUID network, Roster.Entry member, int records) {
        db.sql(
                        "update network_members set first_records = ? where network_id = ? and fingerprint = ? and since = ? and first_records is null")
                .params(records, network, member.fingerprint(), member.since())
                .update();
    }

    /** Returns false if that was known. */
    boolean markAsLeft(UUID network, Roster.Entry member) {
        return db.sql(
                                "update network_members set has_left = true where network_id = ? and fingerprint = ? and since = ? and not has_left")
                        .params(network, member.fingerprint(), member.since())
                        .update()
                > 0;
    }

    void noteReached(UUID network, String key) {
        db.sql("update network_members set last_reached_at = ? where network_id = ? and fingerprint = ?")
                .params(OffsetDateTime.now(clock), network, key)
                .update();
    }

    /** Only for a call that has failed. Its text is stored in the clear and outlives a withdrawal, so it must name no record. */
    void setRefusal(UUID network, String key, @Nullable Problem refusal) {
        db.sql(
                        "update network_members set refusal_code = ?, refusal_detail = ? where network_id = ? and fingerprint = ?")
                .param(refusal == null ? null : refusal.code().code())
                .param(refusal == null ? null : refusal.detail())
                .params(network, key)
                .update();
    }

    /** Returns false if that was known. A lab that has left reports nothing. */
    boolean setReportsClusters(UUID network, String key, boolean reports) {
        return db.sql("""
                        update network_members set reports_clusters = :reports
                        where network_id = :network and fingerprint = :key and reports_clusters <> :reports and not (:reports and has_left)""")
                        .param("reports", reports)
                        .param("network", network)
                        .param("key", key)
                        .update()
                > 0;
    }

    /** Whether the coordinator holds a report of that member, as of now. */
    void setReported(UUID network, String key, boolean isHeld) {
        db.sql("update network_members set reported_at = ? where network_id = ? and fingerprint = ?")
                .param(isHeld ? OffsetDateTime.now(clock) : null)
                .params(network, key)
                .update();
    }

    void addRemoved(Member member, Roster.Verified by) {
        db.sql("""
                insert into removed_members values (?, ?, ?, ?, ?) on conflict (network_id, fingerprint)
                do update set url = excluded.url, version = excluded.version, signed_roster = excluded.signed_roster""")
                .params(
                        by.id(),
                        member.key(),
                        member.entry().url().toString(),
                        by.roster().version(),
                        by.text())
                .update();
    }

    Optional<Removed> findRemoved(UUID network, String key) {
        return db.sql(
                        "select url, version, signed_roster from removed_members where network_id = ? and fingerprint = ?")
                .params(network, key)
                .query((row, _) -> new Removed(URI.create(row.getString(1)), row.getLong(2), row.getString(3)))
                .optional();
    }

    private List<Member> where(String condition, Object... values) {
        return db.sql("select * from network_members where " + condition)
                .params(values)
                .query((row, _) -> new Member(
                        new Roster.Entry(
                                row.getString("name"),
                                row.getString("fingerprint"),
                                URI.create(row.getString("url")),
                                row.getLong("since")),
                        row.getString("earlier_fingerprint"),
                        row.getBoolean("is_consented"),
                        row.getBoolean("has_left"),
                        row.getObject("first_records", Integer.class),
                        row.getObject("last_reached_at", OffsetDateTime.class),
                        row.getString("refusal_code") == null
                                ? null
                                : new Agreement.Refused(row.getString("refusal_code"), row.getString("refusal_detail")),
                        row.getBoolean("reports_clusters"),
                        row.getObject("reported_at", OffsetDateTime.class)))
                .list();
    }
}
