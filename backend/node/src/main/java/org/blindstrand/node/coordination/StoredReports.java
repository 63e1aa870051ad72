package org.blindstrand.node.coordination;

import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.MemberReport;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.storage.Vault;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The coordinator's table of each member's latest report, and of the answer to it. Change it with the network locked. */
@Component
record StoredReports(JdbcClient db, Vault vault, Clock clock) {
    /** @param sinceMillis when each record was first reported, by its id */
    record Stored(MemberReport report, Map<String, Long> sinceMillis) {}

    /** What is known of a report without opening it. */
    record Heading(String digest, boolean lacksOwnLinks) {}

    /** By the member's key. */
    Map<String, Heading> headings(UUID network) {
        Map<String, Heading> headings = new HashMap<>();
        db.sql("select fingerprint, digest, lacks_own_links from member_reports where network_id = ?")
                .param(network)
                .query(row -> {
                    headings.put(row.getString(1), new Heading(row.getString(2), row.getBoolean(3)));
                });
        return headings;
    }

    boolean holds(UUID network, String member, Request.Report request) {
        return new Heading(request.digest(), request.lacksOwnLinks())
                .equals(headings(network).get(member));
    }

    long bytesOfOthers(UUID network, String member) {
        return db.sql(
                        "select coalesce(sum(length(sealed_report)), 0) from member_reports where network_id = ? and fingerprint <> ?")
                .params(network, member)
                .query(Long.class)
                .single();
    }

    Optional<Stored> find(UUID network, String member) {
        return db.sql("select sealed_report from member_reports where network_id = ? and fingerprint = ?")
                .params(network, member)
                .query((row, _) -> vault.openJson(place(network, member, "report"), row.getBytes(1), Stored.class))
                .optional();
    }

    void replace(UUID network, String member, Request.Report request, MemberReport report) {
        Map<String, Long> before =
                find(network, member).map(Stored::sinceMillis).orElse(Map.of());
        Map<String, Long> since = new HashMap<>();
        long now = clock.millis();
        report.records().forEach(entry -> since.put(entry.id(), before.getOrDefault(entry.id(), now)));
        db.sql("""
                insert into member_reports values (?, ?, ?, ?, ?) on conflict (network_id, fingerprint) do update
                set digest = excluded.digest, lacks_own_links = excluded.lacks_own_links, sealed_report = excluded.sealed_report""")
                .params(network, member, request.digest(), request.lacksOwnLinks())
                .param(vault.sealJson(place(network, member, "report"), new Stored(report, since)))
                .update();
    }

    void erase(UUID network, String member) {
        db.sql("delete from member_reports where network_id = ? and fingerprint = ?")
                .params(network, member)
                .update();
    }

    void keepOnly(UUID network, List<Lab> members) {
        db.sql("delete from member_reports where network_id = ? and fingerprint <> all (?)")
                .params(network, members.stream().map(Lab::fingerprint).toArray(String[]::new))
                .update();
    }

    MemberReport.Names namesFor(UUID network, String member) {
        return db.sql(
                        "select sealed_names from member_reports where network_id = ? and fingerprint = ? and sealed_names is not null")
                .params(network, member)
                .query((row, _) ->
                        vault.openJson(place(network, member, "names"), row.getBytes(1), MemberReport.Names.class))
                .optional()
                .orElse(MemberReport.Names.NONE);
    }

    void setNames(UUID network, String member, MemberReport.Names names) {
        db.sql("update member_reports set sealed_names = ? where network_id = ? and fingerprint = ?")
                .params(vault.sealJson(place(network, member, "names"), names), network, member)
                .update();
    }

    private static UUID place(UUID network, String member, String part) {
        return Vault.place(network, member + " " + part);
    }
}
