package org.blindstrand.node.disclosures;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The ledger's entries about one record. They outlast the record and the comparisons. */
@Component
public record RecordEntries(JdbcClient db, CarryOver carryOver, Records records) {
    /**
     * One comparison.
     *
     * @param datasetId the dataset that took part, which may be one with a copy of the record
     * @param number the record's, in that dataset
     * @param position the record's index among those that this lab brought to the comparison
     * @param given null while the comparison is stored, and for one that an earlier release deleted
     */
    public record Entry(
            UUID comparisonId,
            String partnerName,
            String partnerFingerprint,
            OffsetDateTime at,
            long bits,
            UUID datasetId,
            int number,
            int position,
            @Nullable Given given) {}

    /** Throws a {@link Problem} unless the owner's dataset has, or once had, that record. */
    public void require(UUID owner, UUID dataset, int number) {
        carryOver.complete(owner, dataset);
        if (!records.live(dataset).get(number) && !records.withdrawn(dataset).get(number)) {
            throw Problem.notFound("record");
        }
    }

    /** Call it as a comparison is deleted, which until then tells this itself. */
    public void keep(UUID comparison, Given given) {
        db.sql("update disclosures set given = ?::jsonb where comparison_id = ?")
                .params(Columns.toJson(given), comparison)
                .update();
    }

    /** Newest first. An equal record of the same dataset is another sample, while one of another dataset counts as a copy. */
    public List<Entry> about(UUID owner, UUID dataset, int number, Paging paging) {
        return db.sql("""
                        with copies as materialized (
                            select dataset_id, number from dataset_records
                            where hash = (select hash from dataset_records where dataset_id = :dataset and number = :number)
                              and (dataset_id <> :dataset or number = :number))
                        select distinct on (at, comparison_id)
                               comparison_id, partner_name, partner_fingerprint, at, coalesce(bits_per_record, bits) as bits,
                               dataset_id, number, given, coalesce(array_position(selected, number) - 1, number) as position
                        from disclosures join copies using (dataset_id)
                        where owner_id = :owner and (at, comparison_id) < (:at, :id)
                          and coalesce(number = any(selected), number < record_count, true)
                        order by at desc, comparison_id desc, number limit :rows""")
                .param("owner", owner)
                .param("dataset", dataset)
                .param("number", number)
                .param("at", paging.createdAt())
                .param("id", paging.id())
                .param("rows", paging.rowsToFetch())
                .query((row, _) -> new Entry(
                        row.getObject("comparison_id", UUID.class),
                        row.getString("partner_name"),
                        row.getString("partner_fingerprint"),
                        row.getObject("at", OffsetDateTime.class),
                        row.getLong("bits"),
                        row.getObject("dataset_id", UUID.class),
                        row.getInt("number"),
                        row.getInt("position"),
                        Columns.json(row, "given", Given.class)))
                .list();
    }
}
