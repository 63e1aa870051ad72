package org.blindstrand.node.comparisons;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.datasets.DatasetUses;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.partners.PartnerHistory;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.receipts.Receipt;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads comparisons for the node's own work. {@link Transitions} changes them, and {@link ComparisonView} shows them. */
@Component
public record Comparisons(JdbcClient db, Vault vault, OwnNames ownNames, Grants grants)
        implements DatasetUses, PartnerHistory {

    private static final String SELECT = """
            select owner_id, role, state, dataset_id, selection, facts, suite, plan_spec
            from comparisons where id = ? and\s""";

    public Optional<Proposal> findProposal(UUID id) {
        return one(
                "select state, partner_fingerprint from comparisons where id = ? and role = 'proposer'",
                id,
                (row, _) -> new Proposal(id, state(row), row.getString("partner_fingerprint")));
    }

    public Optional<UUID> grantOf(UUID id) {
        return one("select grant_id from comparisons where id = ?", id, (row, _) -> row.getObject(1, UUID.class));
    }

    public Optional<AcceptedComparison> findAccepted(UUID id) {
        return grantOf(id)
                .flatMap(grants::find)
                .flatMap(grant -> one(SELECT + "facts is not null", id, (row, _) -> accepted(id, grant, row)));
    }

    /** Throws a {@link Problem} if the owner has no such comparison. */
    public ComparisonState state(UUID owner, UUID id) {
        return db.sql("select state from comparisons where owner_id = ? and id = ?")
                .params(owner, id)
                .query((row, _) -> state(row))
                .optional()
                .orElseThrow(() -> Problem.notFound("comparison"));
    }

    public Optional<Summary> summary(UUID id) {
        return one(
                "select state, terms, agreement_id from comparisons where id = ?",
                id,
                (row, _) -> new Summary(
                        id,
                        state(row),
                        JsonTree.parseTerms(row.getString("terms")),
                        row.getObject("agreement_id", UUID.class)));
    }

    public boolean isAccepted(UUID id) {
        return countWhere("id = ? and facts is not null", id) > 0;
    }

    public boolean isRunning(UUID id) {
        return countWhere("id = ? and state = 'running'", id) > 0;
    }

    /** Whether it is running, and its partner is away. */
    public boolean isWaiting(UUID id) {
        return countWhere("id = ? and state = 'running' and waiting_since is not null", id) > 0;
    }

    /** Whether it is running, and no unit has been claimed. */
    public boolean awaitsFirstUnit(UUID id) {
        return countWhere("id = ? and state = 'running' and began_at is null", id) > 0;
    }

    /** Those that an earlier release left running. */
    public List<UUID> runningInEarlierVersions() {
        return db.sql("select id from comparisons where state = 'running' and suite < ?")
                .param(Plan.PROTOCOL_VERSION)
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
    }

    public Optional<UUID> acceptedBy(UUID owner, Invitation invitation) {
        return db.sql("select id from comparisons where owner_id = ? and accepted_invitation = ?")
                .params(owner, invitation.key())
                .query((row, _) -> row.getObject(1, UUID.class))
                .optional();
    }

    /** The owner's invitations and runs. */
    public List<UUID> openOf(UUID owner) {
        return db.sql("select id from comparisons where owner_id = ? and state in ('invited', 'running')")
                .param(owner)
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
    }

    public boolean hasAccepted(Invitation invitation) {
        return countWhere("accepted_invitation = ?", invitation.key()) > 0;
    }

    /** Whether it is running, or has succeeded without a receipt. */
    public boolean awaitsReceipt(UUID id) {
        return countWhere("id = ? and state in ('running', 'succeeded') and sealed_signatures is null", id) > 0;
    }

    /** This node's own for the receipt, once it has been made. */
    public Optional<Receipt.Signature> signature(UUID id) {
        return one(
                "select sealed_signature from comparisons where id = ? and state in ('running', 'succeeded') and sealed_signature is not null",
                id,
                (row, _) -> Sealed.SIGNATURE.open(vault, id, row).orElseThrow());
    }

    /** For a comparison in which this lab brought records. */
    public Optional<ComparedRecords> comparedRecords(UUID id) {
        return one(
                "select " + OwnNames.COLUMNS + ", sealed_partner_names from comparisons where id = ?",
                id,
                (row, _) -> new ComparedRecords(
                        Columns.json(row, "selection", Selection.class),
                        ownNames.of(id, row),
                        Sealed.PARTNER_NAMES.open(vault, id, row).orElse(List.of())));
    }

    /** The numbers of this lab's records, in the comparison's order. There are none if it has been deleted. */
    public List<Integer> selectedRecords(UUID id) {
        return one(
                        "select " + OwnNames.COLUMNS + " from comparisons where id = ?",
                        id,
                        (row, _) -> OwnNames.numbers(row))
                .orElse(List.of());
    }

    public Optional<SharedNames> sharedNames(UUID id) {
        return one(
                "select share_names, share_linked_names, " + OwnNames.COLUMNS + " from comparisons where id = ?",
                id,
                (row, _) -> {
                    NameSharing otherwise =
                            row.getBoolean("share_linked_names") ? NameSharing.LINKED : NameSharing.NONE;
                    NameSharing sharing = row.getBoolean("share_names") ? NameSharing.ALL : otherwise;
                    return new SharedNames(sharing, sharing == NameSharing.NONE ? List.of() : ownNames.of(id, row));
                });
    }

    public Optional<Ending> ending(UUID id) {
        return one(
                "select error_code from comparisons where id = ? and error_code is not null",
                id,
                (row, _) -> Ending.ofCode(row.getString(1)));
    }

    /**
     * The running comparisons whose partner has been away for too long. One that can resume gets the longest wait, unless
     * it has its result and lacks only the receipt, or is a query that never began. That one holds bits of its agreement's limit.
     */
    public List<UUID> abandoned(Duration patience, Duration longestWait) {
        return db.sql("""
                        select id from comparisons
                        where state = 'running' and heard_at < now() - interval '1 ms' *
                              case when resumable and (began_at is not null or agreement_id is null or role = 'responder')
                                        and exists (select from units where comparison_id = id and not done)
                                   then ? else ? end
                        -- Many pairs take long to sign and to store, and the partner may have finished before.
                        and heard_at < now() - interval '10 microseconds' * cardinality(proposer_lengths) * cardinality(responder_lengths)""")
                .params(longestWait.toMillis(), patience.toMillis())
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
    }

    public Optional<Instant> beganAt(UUID id) {
        return one(
                "select coalesce(began_at, created_at) from comparisons where id = ?",
                id,
                (row, _) -> row.getObject(1, OffsetDateTime.class).toInstant());
    }

    public long count(ComparisonState state) {
        return countWhere("state = ?", state.code());
    }

    public long bytes(UUID id) {
        return one("select bytes from comparisons where id = ?", id, (row, _) -> row.getLong(1))
                .orElse(0L);
    }

    public long totalBytes() {
        return db.sql("select coalesce(sum(bytes), 0) from comparisons")
                .query(Long.class)
                .single();
    }

    List<UUID> openGrantsOf(UUID owner) {
        return db.sql("select grant_id from comparisons where owner_id = ? and state in ('invited', 'running')")
                .param(owner)
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
    }

    @Override
    public List<String> describeOpenWith(UUID dataset) {
        return db.sql("""
                        select coalesce('the run with ' || partner_name, 'the invitation')
                               || to_char(created_at at time zone 'UTC', '" of "YYYY-MM-DD HH24:MI" UTC"') || ' (' || id || ')'
                        from comparisons where dataset_id = ? and state in ('invited', 'running') order by created_at""").param(dataset).query((row, _) -> row.getString(1)).list();
    }

    @Override
    public boolean isRunningWith(UUID dataset) {
        return db.sql("select exists (select from comparisons where dataset_id = ? and state = 'running')")
                .param(dataset)
                .query(Boolean.class)
                .single();
    }

    @Override
    public List<String> partnerKeysOf(UUID account) {
        return db.sql(
                        "select distinct partner_fingerprint from comparisons where owner_id = ? and partner_fingerprint is not null")
                .param(account)
                .query((row, _) -> row.getString(1))
                .list();
    }

    private <T> Optional<T> one(String query, UUID id, RowMapper<T> mapper) {
        return db.sql(query).param(id).query(mapper).optional();
    }

    private long countWhere(String condition, Object value) {
        return db.sql("select count(*) from comparisons where " + condition)
                .param(value)
                .query(Long.class)
                .single();
    }

    private static AcceptedComparison accepted(UUID id, Grant grant, ResultSet row) throws SQLException {
        return new AcceptedComparison(
                id,
                row.getObject("owner_id", UUID.class),
                Coded.parse(Role.class, row.getString("role")),
                row.getObject("dataset_id", UUID.class),
                Columns.json(row, "selection", Selection.class),
                Json.MAPPER.readValue(row.getString("facts"), Facts.class),
                row.getInt("suite"),
                row.getString("plan_spec"),
                grant.invitation());
    }

    private static ComparisonState state(ResultSet row) throws SQLException {
        return Coded.parse(ComparisonState.class, row.getString("state"));
    }
}
