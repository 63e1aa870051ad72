package org.blindstrand.node.comparisons;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Suite;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.datasets.DatasetUses;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.partners.PartnerHistory;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.receipts.Receipt;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads comparisons for the node's own work. {@link Transitions} changes them, and {@link ComparisonView} shows them. */
@Component
public record Comparisons(JdbcClient db, Grants grants) implements DatasetUses, PartnerHistory {
    /** A peer can make this node read these as often as it likes, so it could time the reading of a result among them. */
    private static final String SELECT_FOR_PEERS = """
            select owner_id, role, state, dataset_id, selection, record_names, share_names, partner_fingerprint, facts, suite
            from comparisons where id = ? and\s""";

    public Optional<Proposal> findProposal(UUID id) {
        return one(
                SELECT_FOR_PEERS + "role = 'proposer'",
                id,
                (row, _) -> new Proposal(id, state(row), row.getString("partner_fingerprint"), suite(row)));
    }

    public Optional<AcceptedComparison> findAccepted(UUID id) {
        return one("select grant_id from comparisons where id = ?", id, (row, _) -> row.getObject(1, UUID.class))
                .flatMap(grants::find)
                .flatMap(
                        grant -> one(SELECT_FOR_PEERS + "facts is not null", id, (row, _) -> accepted(id, grant, row)));
    }

    /** Throws a {@link Problem} if the owner has no such comparison. */
    public ComparisonState state(UUID owner, UUID id) {
        return db.sql("select state from comparisons where owner_id = ? and id = ?")
                .params(owner, id)
                .query((row, _) -> state(row))
                .optional()
                .orElseThrow(() -> Problem.notFound("comparison"));
    }

    public boolean isRunning(UUID id) {
        return countWhere("id = ? and state = 'running'", id) > 0;
    }

    /** Whether it is running, or has succeeded without a receipt. */
    public boolean awaitsReceipt(UUID id) {
        return countWhere("id = ? and state in ('running', 'succeeded') and receipt is null", id) > 0;
    }

    /** This node's own for the receipt, once it has been made. */
    public Optional<Receipt.Signature> signature(UUID id) {
        return one(
                "select signature from comparisons where id = ? and state in ('running', 'succeeded') and signature is not null",
                id,
                (row, _) -> Json.MAPPER.readValue(row.getString(1), Receipt.Signature.class));
    }

    /** Without what the partner added to it. */
    public Optional<Success> success(UUID id) {
        return one(
                "select result, stats, masked_result from comparisons where id = ? and state = 'succeeded'",
                id,
                (row, _) -> new Success(
                        Columns.json(row, "result", Result.class),
                        Json.MAPPER.readValue(row.getString("stats"), Success.Stats.class),
                        null,
                        List.of(),
                        row.getString("masked_result")));
    }

    public Optional<Ending> ending(UUID id) {
        return one(
                "select error_code from comparisons where id = ? and error_code is not null",
                id,
                (row, _) -> Ending.ofCode(row.getString(1)));
    }

    /** The running comparisons whose partner has not been heard from for so long. */
    public List<UUID> silentFor(Duration time) {
        return db.sql("select id from comparisons where state = 'running' and heard_at < now() - ? * interval '1 ms'")
                .param(time.toMillis())
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
    }

    public long count(ComparisonState state) {
        return countWhere("state = ?", state.code());
    }

    public long totalBytes() {
        return db.sql("select coalesce(sum(bytes), 0) from comparisons")
                .query(Long.class)
                .single();
    }

    @Override
    public List<String> describeOpenWith(UUID dataset) {
        return db.sql("""
                        select coalesce('the run with ' || partner_name, 'the invitation')
                               || to_char(created_at at time zone 'UTC', '" of "YYYY-MM-DD HH24:MI" UTC"') || ' (' || id || ')'
                        from comparisons where dataset_id = ? and state in ('invited', 'running') order by created_at""").param(dataset).query((row, _) -> row.getString(1)).list();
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
                row.getBoolean("share_names") ? Columns.texts(row, "record_names") : List.of(),
                Json.MAPPER.readValue(row.getString("facts"), Facts.class),
                suite(row),
                grant.invitation());
    }

    private static ComparisonState state(ResultSet row) throws SQLException {
        return Coded.parse(ComparisonState.class, row.getString("state"));
    }

    private static Suite suite(ResultSet row) throws SQLException {
        return Suite.of(row.getInt("suite"))
                .orElseThrow(() -> new IllegalStateException("A newer release accepted this comparison"));
    }
}
