package org.blindstrand.node.agreements;

import java.time.OffsetDateTime;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import org.blindstrand.node.comparisons.ComparisonEnded;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.disclosures.Disclosures;
import org.blindstrand.node.web.Coded;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The comparisons that have run under agreements. A use goes when its comparison is deleted, but its bits stay spent. */
@Component
public record AgreementUses(JdbcClient db, Agreements agreements) {
    public record Use(UUID comparison, @Nullable UUID query, Block block, ComparisonState state) {}

    record Totals(int comparisons, long pairs, @Nullable OffsetDateTime lastUsedAt) {}

    /** Call it in the transaction that stores the comparison, with the agreement locked. */
    public void add(UUID agreement, UUID dataset, Use use, long bits) {
        Block block = use.block();
        db.sql("""
                insert into agreement_uses
                    (comparison_id, agreement_id, dataset_id, query_id, holder_from, holder_to, querier_records, pairs, bits)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?)""")
                .params(use.comparison(), agreement, dataset)
                .param(use.query())
                .params(block.from(), block.to(), block.records().toByteArray(), block.pairs(), bits)
                .update();
        agreements.charge(agreement, bits, bits);
    }

    /** Those that have compared pairs of this dataset, or are doing so. */
    public List<Use> covering(UUID agreement, UUID dataset) {
        return where("agreement_id = ? and dataset_id = ? and state in ('running', 'succeeded')", agreement, dataset);
    }

    public List<Use> ofPart(UUID query, UUID agreement) {
        return where("query_id = ? and agreement_id = ?", query, agreement);
    }

    List<Use> running(UUID agreement) {
        return where("agreement_id = ? and state = 'running'", agreement);
    }

    Totals totals(UUID agreement) {
        return db.sql("""
                select count(*) as comparisons, coalesce(sum(pairs), 0) as pairs, max(ended_at) as last_used_at
                from agreement_uses where agreement_id = ? and state = 'succeeded'""")
                .param(agreement)
                .query(new DataClassRowMapper<>(Totals.class))
                .single();
    }

    /** A late receipt brings the partner's names, so the links are then read again. */
    @EventListener
    void end(ComparisonEnded ended) {
        db.sql(
                        "update agreement_uses set state = ?, ended_at = coalesce(ended_at, clock_timestamp()), has_links_read = false where comparison_id = ?")
                .params(ended.state().code(), ended.id())
                .update();
    }

    @EventListener
    void refund(Disclosures.Refunded refunded) {
        db.sql("select agreement_id, bits from agreement_uses where comparison_id = ?")
                .param(refunded.comparison())
                .query(row -> {
                    agreements.refund(row.getObject(1, UUID.class), row.getLong(2));
                });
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
