package org.blindstrand.node.disclosures;

import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.blindstrand.node.grants.Block;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.WeeklyRate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The ledger's count of when a partner's records first met this lab's. */
@Component
record Arrivals(JdbcClient db, Clock clock) {
    WeeklyRate rate(Grant grant) {
        return db.sql(
                        "select sum(newcomers) filter (where not is_repeat), sum(newcomers) filter (where arrived_at > ?) from agreement_arrivals where agreement_id = ?")
                .params(OffsetDateTime.now(clock).minusDays(7), grant.id())
                .query((row, _) -> new WeeklyRate(grant.limits().recordsPerWeek(), row.getInt(1), row.getInt(2)))
                .single();
    }

    void addShownAtConsent(Grant grant, int records) {
        db.sql("insert into agreement_arrivals values (?, ?, '-infinity')")
                .params(grant.id(), records)
                .update();
    }

    void addOffered(Grant grant, int newcomers) {
        db.sql("insert into agreement_arrivals values (?, ?, ?)")
                .params(grant.id(), newcomers, OffsetDateTime.now(clock))
                .update();
    }

    void addRepeated(Grant grant, int records) {
        db.sql("insert into agreement_arrivals (agreement_id, newcomers, arrived_at, is_repeat) values (?, ?, ?, true)")
                .params(grant.id(), records, OffsetDateTime.now(clock))
                .update();
    }

    void addQueried(Grant grant, int newcomers, UUID comparison, Block block) {
        db.sql("insert into agreement_arrivals values (?, ?, ?, ?, ?, ?, ?)")
                .params(grant.id(), newcomers, OffsetDateTime.now(clock), comparison)
                .params(block.from(), block.to(), block.records().cardinality())
                .update();
    }

    void remove(UUID comparison) {
        db.sql("delete from agreement_arrivals where comparison_id = ?")
                .param(comparison)
                .update();
    }

    /** The most of the querier's records that one record of the block has met. The count changes only where an earlier range begins or ends. */
    int mostMet(Grant grant, Block block) {
        return db.sql("""
                select coalesce(max(met), 0) from (
                    select sum(step) over (order by place) as met
                    from agreement_arrivals, lateral (values (holder_from, querier_records), (holder_to, -querier_records)) edges (place, step)
                    where agreement_id = ? and holder_from < ? and holder_to > ?) counts""")
                .params(grant.id(), block.to(), block.from())
                .query(Integer.class)
                .single();
    }
}
