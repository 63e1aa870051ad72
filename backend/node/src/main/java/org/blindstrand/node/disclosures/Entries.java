package org.blindstrand.node.disclosures;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.lab.Lab;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The ledger's entries: one for each comparison that began. They are found by the hashes of their records. */
@Component
record Entries(JdbcClient db) {
    record Entry(
            UUID comparisonId,
            String partnerName,
            String partnerFingerprint,
            long bits,
            OffsetDateTime at,
            boolean isOwn) {}

    void add(Grant grant, UUID comparison, Lab partner, Exposure exposure, long grantBits) {
        List<Integer> selected = exposure.selected();
        db.sql("""
                insert into disclosures
                    (comparison_id, owner_id, dataset_id, partner_name, partner_fingerprint, bits, bits_per_record, record_count,
                    grant_id, grant_bits, selected)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""")
                .params(comparison, grant.owner(), exposure.datasetId(), partner.name(), partner.fingerprint())
                .params(exposure.bits(), exposure.bitsPerRecord(), exposure.records(), grant.id(), grantBits)
                .param(selected == null ? null : selected.toArray(Integer[]::new))
                .update();
    }

    long spent(UUID grant) {
        return db.sql("""
                select least(greatest(0, sum(bits)), :most)
                from (select grant_id, grant_bits as bits from disclosures union all table unlisted_bits) spent where grant_id = :grant""")
                .param("grant", grant)
                .param("most", Long.MAX_VALUE)
                .query(Long.class)
                .single();
    }

    void setSpent(UUID grant, long bits) {
        db.sql("""
                insert into unlisted_bits select :grant, :bits - coalesce(sum(grant_bits), 0) from disclosures where grant_id = :grant
                on conflict (grant_id) do update set bits = excluded.bits""").param("grant", grant).param("bits", bits).update();
    }

    void remove(UUID comparison) {
        db.sql("delete from disclosures where comparison_id = ?")
                .param(comparison)
                .update();
    }

    /**
     * The entries about a dataset's records, newest first, each with only those records' bits. Records that share a limit
     * with them count too, or splitting a dataset would multiply its limit.
     */
    List<Entry> about(UUID owner, UUID dataset) {
        return db.sql("""
                        with own as (select hash from dataset_records where dataset_id = :dataset),
                        counted as (
                            select hash from own
                            union
                            select hash from record_limits
                            where limit_id in (select limit_id from record_limits join own using (hash))),
                        shares as (
                            select comparison_id, sum(bits) as bits
                            from disclosed_records join counted using (hash) group by comparison_id)
                        select comparison_id, partner_name, partner_fingerprint, at, least(d.bits, shares.bits) as bits,
                               (d.owner_id = :owner or d.dataset_id = :dataset) is true as is_own
                        from disclosures d join shares using (comparison_id) order by at desc""")
                .param("owner", owner)
                .param("dataset", dataset)
                .query(new DataClassRowMapper<>(Entry.class))
                .list();
    }

    /** The bits so far for each of the dataset's records that has an entry, by the record's number. */
    Map<Integer, Long> bitsByRecord(UUID dataset) {
        return db
                .sql("""
                        with sums as materialized (
                            select hash, sum(bits) as bits
                            from (select distinct comparison_id, hash, bits from disclosed_records
                                  where hash in (select hash from dataset_records where dataset_id = :dataset)) once
                            group by hash)
                        select number, bits from dataset_records join sums using (hash) where dataset_id = :dataset""")
                .param("dataset", dataset)
                .query((row, _) -> Map.entry(row.getInt("number"), row.getLong("bits")))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
