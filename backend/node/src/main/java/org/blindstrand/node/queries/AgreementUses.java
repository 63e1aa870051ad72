package org.blindstrand.node.queries;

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
public record AgreementUses(JdbcClient db, Queries queries, Comparisons comparisons) {
    /** So one querier cannot fill the holder's queue. */
    private static final int MOST_AT_ONCE = 8;

    public record Use(UUID comparison, @Nullable UUID query, Block block, ComparisonState state) {}

    public record Totals(
            int comparisons,
            long pairs,
            long bytes,
            @Nullable OffsetDateTime lastUsedAt) {}

    /** Call it in the transaction that stores the comparison, with the grant locked. Throws a {@link Problem} if it is not to begin now. */
    public void add(NewComparison comparison, Block block, Optional<Query> query) {
        UUID agreement = comparison.grant().id();
        if (comparison.grant().role() == Role.PROPOSER && running(agreement).size() >= MOST_AT_ONCE) {
            throw new Problem(ErrorCode.QUEUE_FULL, "The agreement has too many comparisons running.");
        } else if (query.isPresent() && !queries.isWaiting(query.get().id(), agreement)) {
            throw new Problem(ErrorCode.ALREADY_ENDED, "The query was cancelled.");
        } else if (query.isPresent() && taken(query.get(), agreement).stream().anyMatch(block::overlaps)) {
            throw new Problem(ErrorCode.NODE_BUSY, "Another query has just taken some of these pairs.");
        }
        db.sql("""
                insert into agreement_uses (comparison_id, agreement_id, dataset_id, query_id, holder_from, holder_to, querier_records, pairs)
                values (?, ?, ?, ?, ?, ?, ?, ?)""")
                .params(
                        comparison.id(),
                        agreement,
                        comparison.own().orElseThrow().datasetId())
                .param(query.map(Query::id)
                        .or(() -> comparison.grant().role() == Role.PROPOSER
                                ? queries.awaiting(agreement)
                                : Optional.empty())
                        .orElse(null))
                .params(block.from(), block.to(), block.records().toByteArray(), block.pairs())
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

    public Totals totals(UUID agreement) {
        return db.sql("""
                select count(*) as comparisons, coalesce(sum(pairs), 0) as pairs, coalesce(sum(bytes), 0) as bytes, max(ended_at) as last_used_at
                from agreement_uses where agreement_id = ? and state = 'succeeded'""")
                .param(agreement)
                .query(new DataClassRowMapper<>(Totals.class))
                .single();
    }

    /** A late receipt brings the partner's names, so the links are then read again. */
    @EventListener
    void end(ComparisonEnded ended) {
        db.sql(
                        "update agreement_uses set state = ?, bytes = ?, ended_at = coalesce(ended_at, clock_timestamp()), has_links_read = false where comparison_id = ?")
                .params(ended.state().code(), comparisons.bytes(ended.id()), ended.id())
                .update();
    }

    private List<Use> where(String condition, Object... values) {
        return db.sql("select * from agreement_uses where " + condition + " order by created_at")
                .params(values)
                .query((row, _) -> new Use(
                        row.getObject("comparison_id", UUID.class),
                        row.getObject("query_id", UUID.class),
                        new Block(
                                row.getInt("holder_from"),
                                row.getInt("holder_to"),
                                BitSet.valueOf(row.getBytes("querier_records"))),
                        Coded.parse(ComparisonState.class, row.getString("state"))))
                .list();
    }
}
