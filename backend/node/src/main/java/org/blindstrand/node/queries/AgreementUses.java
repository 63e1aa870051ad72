package org.blindstrand.node.queries;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.node.comparisons.ComparisonEnded;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.NewComparison;
import org.blindstrand.node.grants.Block;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The comparisons that have run under agreements. A use goes when its comparison is deleted, but its bits stay spent. */
@Component
public record AgreementUses(JdbcClient db, Queries queries, Comparisons comparisons, Attempts attempts) {
    /** So one querier cannot fill the holder's queue. */
    private static final int MOST_AT_ONCE = 8;

    private static final String COLUMNS =
            "comparison_id, shared_id, agreement_id, dataset_id, query_id, holder_from, holder_to, querier_records, skipped, state";

    /** The shared id is the holder's. The state is the comparison's, even if it has been dropped. */
    public record Use(
            UUID comparison,
            UUID sharedId,
            UUID agreement,
            UUID dataset,
            @Nullable UUID query,
            Block block,
            ComparisonState state) {
        /** How many records that side has in it. */
        public int records(Role role) {
            return role == Role.PROPOSER ? block.offered() : block.records().cardinality();
        }
    }

    public record Totals(
            int comparisons,
            long pairs,
            long bytes,
            @Nullable OffsetDateTime lastUsedAt) {}

    /** Call it in the transaction that stores the comparison, with the grant locked. Throws a {@link Problem} if it is not to begin now. */
    public void add(NewComparison comparison, UUID sharedId, Block block, Optional<Query> query) {
        UUID agreement = comparison.grant().id();
        if (comparison.grant().role() == Role.PROPOSER && running(agreement).size() >= MOST_AT_ONCE) {
            throw new Problem(ErrorCode.QUEUE_FULL, "The agreement has too many comparisons running.");
        } else if (query.isPresent() && !queries.isWaiting(query.get().id(), agreement)) {
            throw new Problem(ErrorCode.ALREADY_ENDED, "The query was cancelled.");
        } else if (query.isPresent() && taken(query.get(), agreement).stream().anyMatch(block::overlaps)) {
            throw new Problem(ErrorCode.NODE_BUSY, "Another query has just taken some of these pairs.");
        } else if (comparison.grant().role() == Role.RESPONDER && !attempts.complete(comparison.id())) {
            throw new Problem(
                    ErrorCode.NODE_BUSY, "The query took too long to begin, and its charge has been taken back.");
        }
        db.sql("""
                insert into agreement_uses (comparison_id, agreement_id, dataset_id, query_id, holder_from, holder_to, querier_records, pairs, shared_id, skipped)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""")
                .params(
                        comparison.id(),
                        agreement,
                        comparison.own().orElseThrow().datasetId())
                .param(query.map(Query::id)
                        .or(() -> comparison.grant().role() == Role.PROPOSER
                                ? queries.awaiting(agreement)
                                : Optional.empty())
                        .orElse(null))
                .params(
                        block.from(),
                        block.to(),
                        block.records().toByteArray(),
                        block.pairs(),
                        sharedId,
                        block.skipped().toByteArray())
                .update();
    }

    /** The blocks that a query need not compare. Its own count even if they failed, or a lasting fault would spend the whole limit. */
    public List<Block> taken(Query query, UUID agreement) {
        List<Use> earlier = query.onlyNew() ? covering(agreement, query.dataset()) : List.of();
        return Stream.concat(earlier.stream(), ofPart(query.id(), agreement).stream())
                .map(Use::block)
                .toList();
    }

    /** Whether an earlier query of the same dataset is still under way. */
    public boolean isBehindAnother(Query query, UUID agreement) {
        return queries.isBehindAnother(query, agreement)
                || covering(agreement, query.dataset()).stream()
                        .anyMatch(use -> use.state() == ComparisonState.RUNNING
                                && !query.id().equals(use.query()));
    }

    /** Those that have compared pairs of this dataset, or are doing so. */
    private List<Use> covering(UUID agreement, UUID dataset) {
        return where("agreement_id = ? and dataset_id = ? and state in ('running', 'succeeded')", agreement, dataset);
    }

    public List<Use> ofPart(UUID query, UUID agreement) {
        return where("query_id = ? and agreement_id = ?", query, agreement);
    }

    public List<Use> running(UUID agreement) {
        return where("agreement_id = ? and state = 'running'", agreement);
    }

    public Optional<Use> find(UUID comparison) {
        return where("comparison_id = ?", comparison).stream().findFirst();
    }

    /** How long ago it was admitted. Empty for a comparison under no agreement. */
    public Optional<Duration> age(UUID comparison) {
        return db.sql("select extract(epoch from now() - created_at) from agreement_uses where comparison_id = ?")
                .param(comparison)
                .query((row, _) -> Duration.ofSeconds((long) row.getDouble(1)))
                .optional();
    }

    /** Those that count as progress, or will if they succeed. */
    public List<Use> held(UUID agreement) {
        return where("agreement_id = ? and state in ('running', 'succeeded')", agreement);
    }

    /** Whether the comparison has succeeded, and still counts. */
    public boolean counts(UUID comparison) {
        return !where("comparison_id = ? and state = 'succeeded'", comparison).isEmpty();
    }

    /** Those under which the dataset has been compared. */
    public List<UUID> agreementsOn(UUID dataset) {
        return db.sql("select distinct agreement_id from agreement_uses where dataset_id = ?")
                .param(dataset)
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
    }

    /** This lab's datasets that have been compared. */
    public List<UUID> datasets(UUID agreement) {
        return db.sql("select distinct dataset_id from agreement_uses where agreement_id = ? and state = 'succeeded'")
                .param(agreement)
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
    }

    /** Also those whose comparisons have been dropped, and wait to be repeated. */
    public List<UUID> datasetsEver(UUID agreement) {
        return db.sql(
                        "select distinct dataset_id from agreement_uses where agreement_id = ? and state in ('succeeded', 'dropped') order by 1")
                .param(agreement)
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
    }

    /** It no longer counts as progress, and gives no links. Returns false if it had been dropped. */
    public boolean drop(UUID comparison) {
        return db.sql(
                                "update agreement_uses set state = 'dropped', unpaid_from = holder_from, sealed_legend = null where comparison_id = ? and state = 'succeeded'")
                        .param(comparison)
                        .update()
                > 0;
    }

    /** What the querier's weekly limit has yet to let in again of each dropped use, among the first so many places. */
    public List<Use> unpaid(UUID agreement, int places) {
        return db.sql(
                        "select " + COLUMNS
                                + ", unpaid_from from agreement_uses where agreement_id = ? and unpaid_from < least(holder_to, ?)")
                .params(agreement, places)
                .query((row, _) -> read(row, row.getInt("unpaid_from"), Math.min(places, row.getInt("holder_to"))))
                .list();
    }

    public void payUpTo(UUID agreement, int place) {
        db.sql("update agreement_uses set unpaid_from = ? where agreement_id = ? and unpaid_from < least(holder_to, ?)")
                .params(place, agreement, place)
                .update();
    }

    /** The pairs of those that are running, or have stopped short since that time. */
    public long unfinishedPairs(UUID agreement, OffsetDateTime since) {
        return db.sql(
                        "select coalesce(sum(pairs), 0) from agreement_uses where agreement_id = ? and (state = 'running' or state in ('failed', 'cancelled') and ended_at > ?)")
                .params(agreement, since)
                .query(Long.class)
                .single();
    }

    public Totals totals(UUID agreement) {
        return db.sql("""
                select count(*) as comparisons, coalesce(sum(pairs), 0) as pairs, coalesce(sum(bytes), 0) as bytes, max(ended_at) as last_used_at
                from agreement_uses where agreement_id = ? and state = 'succeeded'""")
                .param(agreement)
                .query(new DataClassRowMapper<>(Totals.class))
                .single();
    }

    @EventListener
    void end(ComparisonEnded ended) {
        db.sql(
                        "update agreement_uses set state = ?, bytes = ?, ended_at = clock_timestamp() where comparison_id = ? and state = 'running'")
                .params(ended.state().code(), comparisons.bytes(ended.id()), ended.id())
                .update();
    }

    private List<Use> where(String condition, Object... values) {
        return db.sql("select " + COLUMNS + " from agreement_uses where " + condition + " order by created_at")
                .params(values)
                .query((row, _) -> read(row, row.getInt("holder_from"), row.getInt("holder_to")))
                .list();
    }

    /** With only that range of its places. */
    private static Use read(ResultSet row, int from, int to) throws SQLException {
        int first = row.getInt("holder_from");
        String state = row.getString("state");
        return new Use(
                row.getObject("comparison_id", UUID.class),
                row.getObject("shared_id", UUID.class),
                row.getObject("agreement_id", UUID.class),
                row.getObject("dataset_id", UUID.class),
                row.getObject("query_id", UUID.class),
                new Block(
                        from,
                        to,
                        BitSet.valueOf(row.getBytes("querier_records")),
                        BitSet.valueOf(row.getBytes("skipped")).get(from - first, to - first)),
                state.equals("dropped") ? ComparisonState.SUCCEEDED : Coded.parse(ComparisonState.class, state));
    }
}
