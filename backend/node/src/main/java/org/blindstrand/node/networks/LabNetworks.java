package org.blindstrand.node.networks;

import java.net.URI;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.access.Owners;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of the networks that this node coordinates or has joined. */
@Component
record LabNetworks(JdbcClient db, Audit audit, Owners owners) {
    private static final String SELECT =
            "select id, owner_id, nonce, name, terms, coordinator_name, coordinator_fingerprint, coordinator_url, version, created_at from lab_networks ";

    Optional<LabNetwork> find(UUID id) {
        return where("where id = ?", id).stream().findAny();
    }

    /** Throws a {@link Problem} if the owner has no such network. */
    LabNetwork get(UUID owner, UUID id) {
        return find(id).filter(found -> found.owner().equals(owner)).orElseThrow(() -> Problem.notFound("network"));
    }

    /** Until the caller's transaction ends, its roster and this lab's consent stay as they are, on every replica. */
    LabNetwork lock(UUID id) {
        return where("where id = ? for no key update", id).getFirst();
    }

    /** Newest first. */
    List<LabNetwork> ownedBy(UUID owner) {
        return where("where owner_id = ? order by created_at desc", owner);
    }

    List<LabNetwork> all() {
        return where("");
    }

    /** It has no roster until one is set. A network that is known stays as it is. */
    void add(UUID owner, Roster.Verified signed) {
        Roster roster = signed.roster();
        db.sql("insert into lab_networks values (?, ?, ?, ?, ?, ?, ?, ?, 0, '') on conflict do nothing")
                .params(signed.id(), owner, roster.nonce(), roster.name(), roster.terms(), roster.coordinatorName())
                .params(signed.coordinator().hex(), roster.coordinatorUrl().toString())
                .update();
    }

    void setRoster(Roster.Verified signed) {
        Roster roster = signed.roster();
        db.sql(
                        "update lab_networks set coordinator_name = ?, coordinator_url = ?, version = ?, signed_roster = ? where id = ?")
                .params(
                        roster.coordinatorName(),
                        roster.coordinatorUrl().toString(),
                        roster.version(),
                        signed.text(),
                        signed.id())
                .update();
    }

    String signedRoster(UUID id) {
        return db.sql("select signed_roster from lab_networks where id = ?")
                .param(id)
                .query(String.class)
                .single();
    }

    /** Writes to the audit log, under the owner's name. */
    void log(LabNetwork network, String action, String detail) {
        audit.record(owners.name(network.owner()), "network." + action, network.id(), detail);
    }

    private List<LabNetwork> where(String clause, Object... values) {
        return db.sql(SELECT + clause)
                .params(values)
                .query((row, _) -> new LabNetwork(
                        row.getObject("id", UUID.class),
                        row.getObject("owner_id", UUID.class),
                        row.getObject("nonce", UUID.class),
                        row.getString("name"),
                        JsonTree.parseTerms(row.getString("terms")),
                        new Lab(row.getString("coordinator_name"), row.getString("coordinator_fingerprint")),
                        URI.create(row.getString("coordinator_url")),
                        row.getLong("version"),
                        row.getObject("created_at", OffsetDateTime.class)))
                .list();
    }
}
