package db.migration;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import org.blindstrand.node.comparisons.Notes;
import org.blindstrand.node.comparisons.Sealed;
import org.blindstrand.node.receipts.Receipt;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.SealingMigration;
import org.blindstrand.node.storage.Upgrade;
import org.blindstrand.node.storage.Vault;
import org.jspecify.annotations.Nullable;

/** Encrypts the comparisons' names, results and receipts. */
public final class V30_1__Seal_comparisons extends SealingMigration {
    /** A row can hold 100,000 names, and a page 10,000 pairs. */
    private static final int ROWS_AT_ONCE = 4;

    @Override
    protected void migrate(Upgrade upgrade) throws SQLException {
        upgrade.copy("""
                select id, label, findings, case when dataset_id is null then dataset_name end as dataset_name,
                       case when dataset_id is null then record_names end as own_names,
                       partner_record_names, result, paged_pairs, masked_result, signature, receipt -> 'signatures' as signatures
                from comparisons""", ROWS_AT_ONCE, """
                update comparisons
                set (sealed_notes, quoted_records, sealed_dataset_name, sealed_own_names, sealed_partner_names, sealed_result,
                     sealed_paged_pairs, sealed_masked_result, sealed_signature, sealed_signatures) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                where id = ?""", row -> seal(upgrade.vault(), row));
        upgrade.dropColumns(
                "comparisons",
                "label",
                "dataset_name",
                "findings",
                "record_names",
                "partner_record_names",
                "result",
                "paged_pairs",
                "masked_result",
                "signature",
                "receipt");

        upgrade.copy(
                "select comparison_id, number, page from result_pages",
                ROWS_AT_ONCE,
                "update result_pages set sealed_page = ? where comparison_id = ? and number = ?",
                row -> {
                    UUID id = row.getObject("comparison_id", UUID.class);
                    int number = row.getInt("number");
                    Result page = Columns.json(row, "page", Result.class);
                    return new Object[] {Sealed.page(number).seal(upgrade.vault(), id, page), id, number};
                });
        upgrade.dropColumns("result_pages", "page");
        upgrade.db()
                .sql("alter table result_pages alter column sealed_page set not null")
                .update();
    }

    private static @Nullable Object[] seal(Vault vault, ResultSet row) throws SQLException {
        UUID id = row.getObject("id", UUID.class);
        var notes = new Notes(row.getString("label"), Columns.findings(row));
        Receipt.Signature[] signatures = Columns.json(row, "signatures", Receipt.Signature[].class);
        return new @Nullable Object[] {
            Sealed.NOTES.seal(vault, id, notes),
            notes.quotedRecords(),
            Sealed.DATASET_NAME.seal(vault, id, row.getString("dataset_name")),
            Sealed.OWN_NAMES.seal(vault, id, Columns.texts(row, "own_names")),
            Sealed.PARTNER_NAMES.seal(vault, id, Columns.texts(row, "partner_record_names")),
            Sealed.RESULT.seal(vault, id, Columns.json(row, "result", Result.class)),
            Sealed.PAGED_PAIRS.seal(vault, id, row.getObject("paged_pairs", Integer.class)),
            Sealed.MASKED_RESULT.seal(vault, id, row.getString("masked_result")),
            Sealed.SIGNATURE.seal(vault, id, Columns.json(row, "signature", Receipt.Signature.class)),
            Sealed.SIGNATURES.seal(vault, id, signatures == null ? null : List.of(signatures)),
            id
        };
    }
}
