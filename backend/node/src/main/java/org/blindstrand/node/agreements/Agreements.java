package org.blindstrand.node.agreements;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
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
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.SealedFindings;
import org.blindstrand.node.sharing.ColumnChoices;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The table of what a lab notes about its grants for many uses. */
@Component
public record Agreements(
        JdbcClient db,
        Grants grants,
        Ledger ledger,
        Audit audit,
        Owners owners,
        AgreementUses uses,
        ColumnChoices choices,
        Vault vault,
        TransactionTemplate transaction) {
    private static final int MOST_FINDINGS = 200;

    /** Throws a {@link Problem} if the owner has no such agreement. */
    public Agreement get(UUID owner, UUID id) {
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
    public List<Agreement> ownedBy(UUID owner) {
        return grants.agreementsOf(owner).stream()
                .map(this::of)
                .sorted(Comparator.comparing(Agreement::createdAt).reversed())
                .toList();
    }

    /** Newest first. */
    public List<Agreement> in(UUID network) {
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
                            "insert into agreements (id, name_sharing, sealed_findings, sealed_label, joined_invitation, network_id) values (?, ?, ?, ?, ?, ?)")
                    .params(grant.id(), Coded.of(side.names()))
                    .param(SealedFindings.seal(vault, grant.id(), findings))
                    .param(vault.sealJson(Vault.place(grant.id(), "label"), side.label()))
                    .param(grant.role() == Role.RESPONDER ? grant.invitation().key() : null)
                    .param(network)
                    .update();
        } catch (DuplicateKeyException _) {
            throw new Problem(ErrorCode.INVITATION_USED, "This node has joined that agreement already.");
        }
        if (network != null) {
            choices.follow(grant.id(), network);
        } else {
            shareColumns(grant, side.columns());
        }
    }

    void shareColumns(Grant grant, List<String> columns) {
        if (choices.set(grant.id(), columns)) {
            log(grant, "changed", ColumnChoices.inWords(columns));
        }
    }

    /** Returns false if it had been joined. */
    boolean join(UUID id, String partnerName) {
        return change("partner_name = ? where id = ? and partner_name is null", partnerName, id);
    }

    void setPartnerName(UUID id, String name) {
        change("partner_name = ? where id = ?", name, id);
    }

    void setWaiting(UUID id, Waiting waiting, long pairs) {
        change(
                "waiting_partner_records = ?, waiting_own_records = ?, pairs_left = ?, pairs_left_at = clock_timestamp() where id = ?",
                waiting.partnerRecords(),
                waiting.ownRecords(),
                pairs,
                id);
    }

    long pairsLeft(Agreement agreement) {
        return agreement.contact().pairsLeft()
                + uses.unfinishedPairs(agreement.id(), agreement.contact().pairsLeftAt());
    }

    void noteContact(UUID id, boolean isPausedThere, long expiresAtMillis) {
        change(
                "last_contact_at = now(), is_paused_by_partner = ?, partner_expires_at = ? where id = ?",
                isPausedThere,
                Instant.ofEpochMilli(expiresAtMillis).atOffset(ZoneOffset.UTC),
                id);
    }

    /** A client reads the links again when the time of contact moves. So it must move once more after they have changed. */
    void noteMended(UUID id) {
        change("last_contact_at = now() where id = ?", id);
    }

    /** Null once a query has been taken. */
    void setRefused(UUID id, @Nullable Problem why) {
        store(id, why == null ? null : new Agreement.Refused(why.code().code(), why.text()));
    }

    private void store(UUID id, Agreement.@Nullable Refused refused) {
        change("sealed_refusal = ? where id = ?", vault.sealJson(Vault.place(id, "refusal"), refused), id);
    }

    void addToRepeat(UUID id, long pairs) {
        change("pairs_to_repeat = least(pairs_to_repeat + ?, 1e15) where id = ?", pairs, id);
    }

    /** Call it in a transaction. Returns the pairs that no query has yet said it repeats. */
    long takeToRepeat(UUID id) {
        long pairs = db.sql("select pairs_to_repeat from agreements where id = ? for no key update")
                .param(id)
                .query(Long.class)
                .single();
        change("pairs_to_repeat = 0 where id = ? and pairs_to_repeat > 0", id);
        return pairs;
    }

    void setRecords(UUID id, int records) {
        change("records = ? where id = ?", records, id);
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
        changeFindings(id, findings -> {
            if (findings.removeIf(finding -> finding.code().equals(LinkWatch.CODE))) {
                change("links_counted_from = clock_timestamp() where id = ?", id);
            }
        });
    }

    /** The querier keeps what the holder says, apart from this lab's own limits. */
    void follow(Grant grant, Reply.AgreementStatus status) {
        change(
                "partner_limit_bits = ?, partner_records_per_week = ?, partner_expires_at = ?, is_paused_by_partner = ?, records = ? where id = ?",
                status.limitBits(),
                status.recordsPerWeek(),
                Instant.ofEpochMilli(status.expiresAtMillis()).atOffset(ZoneOffset.UTC),
                status.paused(),
                status.places() - status.withdrawn().bits().cardinality(),
                grant.id());
        ledger.setSpent(grant, status.spentBits());
    }

    /** Tells the owner something, once. Only the latest findings are kept. */
    void addFinding(UUID id, Finding finding) {
        changeFindings(id, findings -> {
            if (!findings.contains(finding)) {
                findings.add(finding);
                findings.subList(0, Math.max(0, findings.size() - MOST_FINDINGS))
                        .clear();
            }
        });
    }

    /** Forgets what was said of these records. A pause for many links keeps its finding, which resuming looks for. */
    void eraseNames(UUID id, BitSet records) {
        changeFindings(id, findings -> {
            findings.removeIf(
                    one -> !one.code().equals(LinkWatch.CODE) && SealedFindings.namesAny(one.text(), records));
            findings.replaceAll(one -> SealedFindings.without(records, one));
        });
        find(id).map(agreement -> agreement.contact().refused())
                .filter(refused -> SealedFindings.namesAny(refused.detail(), records))
                .ifPresent(refused -> store(
                        id, new Agreement.Refused(refused.code(), SealedFindings.without(records, refused.detail()))));
    }

    private void changeFindings(UUID id, Consumer<List<Finding>> edit) {
        transaction.executeWithoutResult(_ -> {
            List<Finding> before = db.sql("select sealed_findings from agreements where id = ? for no key update")
                    .param(id)
                    .query((row, _) -> SealedFindings.open(vault, id, row.getBytes(1)))
                    .single();
            List<Finding> after = new ArrayList<>(before);
            edit.accept(after);
            if (!after.equals(before)) {
                change("sealed_findings = ? where id = ?", SealedFindings.seal(vault, id, after), id);
            }
        });
    }

    /** Writes to the audit log, under the owner's name. */
    void log(Grant grant, String action, String detail) {
        audit.record(
                owners.name(grant.owner()),
                "agreement." + action,
                grant.id(),
                "partner " + grant.key().orElseThrow() + "; " + detail);
    }

    private boolean change(String assignments, @Nullable Object... values) {
        return db.sql("update agreements set " + assignments)
                        .params(Arrays.asList(values))
                        .update()
                > 0;
    }

    private Agreement read(Grant grant, ResultSet row) throws SQLException {
        OffsetDateTime partnersLastDay = row.getObject("partner_expires_at", OffsetDateTime.class);
        return new Agreement(
                grant,
                vault.openJson(Vault.place(grant.id(), "label"), row.getBytes("sealed_label"), String.class),
                Coded.parse(NameSharing.class, row.getString("name_sharing")),
                row.getString("partner_name"),
                grant.role() == Role.PROPOSER
                        ? new Agreement.HolderLimits(
                                grant.limits().bits(), grant.limits().recordsPerWeek())
                        : new Agreement.HolderLimits(
                                row.getLong("partner_limit_bits"), row.getInt("partner_records_per_week")),
                new Agreement.PartnerSide(
                        row.getBoolean("is_paused_by_partner"),
                        partnersLastDay == null ? null : partnersLastDay.toInstant()),
                new Waiting(row.getInt("waiting_partner_records"), row.getInt("waiting_own_records")),
                row.getInt("records"),
                row.getLong("last_bits"),
                SealedFindings.open(vault, grant.id(), row.getBytes("sealed_findings")),
                row.getObject("created_at", OffsetDateTime.class).toInstant(),
                row.getObject("network_id", UUID.class),
                new Agreement.Contact(
                        row.getObject("last_contact_at", OffsetDateTime.class),
                        row.getLong("pairs_left"),
                        row.getObject("pairs_left_at", OffsetDateTime.class),
                        vault.openJson(
                                Vault.place(grant.id(), "refusal"),
                                row.getBytes("sealed_refusal"),
                                Agreement.Refused.class)));
    }
}
