package org.blindstrand.node.agreements;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.access.Owners;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.disclosures.Ledger;
import org.blindstrand.node.grants.Budget;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of what a lab notes about its grants for many uses. */
@Component
public record Agreements(JdbcClient db, Grants grants, Ledger ledger, Audit audit, Owners owners) {
    private static final int MOST_FINDINGS = 200;

    /** Throws a {@link Problem} if the owner has no such agreement. */
    Agreement get(UUID owner, UUID id) {
        return find(id).filter(found -> found.grant().owner().equals(owner))
                .orElseThrow(() -> Problem.notFound("agreement"));
    }

    public Optional<Agreement> find(UUID id) {
        return grants.find(id).filter(grant -> grant.uses() == Grant.Uses.MANY).map(this::of);
    }

    Agreement of(Grant grant) {
        return db.sql("select * from agreements where id = ?")
                .param(grant.id())
                .query((row, _) -> read(grant, row))
                .single();
    }

    /** Newest first. */
    List<Agreement> ownedBy(UUID owner) {
        return grants.agreementsOf(owner).stream()
                .map(this::of)
                .sorted(Comparator.comparing(Agreement::createdAt).reversed())
                .toList();
    }

    /** Newest first. */
    List<Agreement> in(UUID network) {
        return db
                .sql("select id from agreements where network_id = ? order by created_at desc")
                .param(network)
                .query((row, _) -> row.getObject(1, UUID.class))
                .list()
                .stream()
                .flatMap(id -> find(id).stream())
                .toList();
    }

    public Budget budget(Agreement agreement) {
        return new Budget(agreement.holder().bits(), ledger.spent(agreement.grant()));
    }

    /** Stores the grant too. Throws a {@link Problem} if this node has joined the agreement before. */
    void add(Grant grant, @Nullable UUID network, OwnSide side, List<Finding> findings) {
        grants.add(grant);
        try {
            db.sql(
                            "insert into agreements (id, name_sharing, findings, label, joined_invitation, network_id) values (?, ?, ?::jsonb, ?, ?, ?)")
                    .params(grant.id(), Coded.of(side.names()), Columns.toJson(findings))
                    .param(side.label())
                    .param(grant.role() == Role.RESPONDER ? grant.invitation().key() : null)
                    .param(network)
                    .update();
        } catch (DuplicateKeyException _) {
            throw new Problem(ErrorCode.INVITATION_USED, "This node has joined that agreement already.");
        }
    }

    /** Returns false if it had been joined. */
    boolean join(UUID id, String partnerName) {
        return change("partner_name = ? where id = ? and partner_name is null", partnerName, id);
    }

    void setWaiting(UUID id, Waiting waiting) {
        change(
                "waiting_partner_records = ?, waiting_own_records = ? where id = ?",
                waiting.partnerRecords(),
                waiting.ownRecords(),
                id);
    }

    void setRecords(UUID id, int records) {
        change("records = greatest(records, ?) where id = ?", records, id);
    }

    void setLastBits(UUID id, long bits) {
        change("last_bits = ? where id = ?", bits, id);
    }

    /** Returns false if the owner has been warned of this limit before. */
    boolean markWarned(UUID id, long limitBits) {
        return change(
                "warned_limit_bits = ? where id = ? and warned_limit_bits is distinct from ?",
                limitBits,
                id,
                limitBits);
    }

    OffsetDateTime linksCountedFrom(UUID id) {
        return db.sql("select links_counted_from from agreements where id = ?")
                .param(id)
                .query(OffsetDateTime.class)
                .single();
    }

    /** If the node has paused it for many links, the owner has now seen them. */
    void countLinksAnew(UUID id) {
        change("""
                links_counted_from = clock_timestamp(),
                findings = jsonb_path_query_array(findings, '$[*] ? (@.code != $code)', jsonb_build_object('code', ?::text))
                where id = ? and findings @> jsonb_build_array(jsonb_build_object('code', ?::text))""", LinkWatch.CODE, id, LinkWatch.CODE);
    }

    /** The querier keeps what the holder says, apart from this lab's own limits. */
    void follow(Grant grant, Reply.AgreementStatus status) {
        change(
                "partner_limit_bits = ?, partner_records_per_week = ?, partner_expires_at = ?, is_paused_by_partner = ?, records = ? where id = ?",
                status.limitBits(),
                status.recordsPerWeek(),
                Instant.ofEpochMilli(status.expiresAtMillis()).atOffset(ZoneOffset.UTC),
                status.paused(),
                status.offer().lengths().size(),
                grant.id());
        ledger.setSpent(grant, status.spentBits());
    }

    /** Tells the owner something, once. Only the latest findings are kept. */
    void addFinding(UUID id, Finding finding) {
        String json = Columns.toJson(List.of(finding));
        change(
                "findings = (case when jsonb_array_length(findings) < ? then findings else findings - 0 end) || ?::jsonb where id = ? and not findings @> ?::jsonb",
                MOST_FINDINGS,
                json,
                id,
                json);
    }

    /** Writes to the audit log, under the owner's name. */
    void log(Grant grant, String action, String detail) {
        audit.record(
                owners.name(grant.owner()),
                "agreement." + action,
                grant.id(),
                "partner " + grant.key().orElseThrow() + "; " + detail);
    }

    private boolean change(String assignments, Object... values) {
        return db.sql("update agreements set " + assignments).params(values).update() > 0;
    }

    private static Agreement read(Grant grant, ResultSet row) throws SQLException {
        return new Agreement(
                grant,
                row.getString("label"),
                Coded.parse(NameSharing.class, row.getString("name_sharing")),
                row.getString("partner_name"),
                grant.role() == Role.PROPOSER
                        ? new Agreement.HolderLimits(
                                grant.limits().bits(),
                                grant.limits().recordsPerWeek(),
                                grant.expiresAt(),
                                grant.stops().isPaused())
                        : new Agreement.HolderLimits(
                                row.getLong("partner_limit_bits"),
                                row.getInt("partner_records_per_week"),
                                row.getObject("partner_expires_at", OffsetDateTime.class)
                                        .toInstant(),
                                row.getBoolean("is_paused_by_partner")),
                new Waiting(row.getInt("waiting_partner_records"), row.getInt("waiting_own_records")),
                row.getInt("records"),
                row.getLong("last_bits"),
                Columns.findings(row),
                row.getObject("created_at", OffsetDateTime.class).toInstant(),
                row.getObject("network_id", UUID.class),
                new Agreement.Contact(
                        row.getObject("last_contact_at", OffsetDateTime.class),
                        row.getLong("pairs_left"),
                        row.getString("refusal_code") == null
                                ? null
                                : new Agreement.Refused(
                                        row.getString("refusal_code"), row.getString("refusal_detail"))));
    }
}
