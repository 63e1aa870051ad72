package org.blindstrand.node.comparisons;

import java.util.List;
import java.util.UUID;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.storage.Vault;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Erases withdrawn records' names from stored comparisons. Results and receipts know records only by index, so they stay valid. */
@Component
public record NameErasure(JdbcClient db, Vault vault, StoredNotes notes) {
    /** Only findings hold copies of this lab's names. See {@link OwnNames}. */
    @EventListener
    void eraseOwnNames(Datasets.Withdrawn withdrawn) {
        notes.eraseQuotes(withdrawn.dataset(), withdrawn.numbers());
    }

    /**
     * For when the partner has retracted or renamed a record. It does nothing if the comparison has been deleted.
     *
     * @param names one for each record that the partner brought, which is empty if it has none. An empty list erases all.
     */
    public void replacePartnerNames(UUID comparison, List<String> names) {
        db.sql("update comparisons set sealed_partner_names = ? where id = ?")
                .params(Sealed.PARTNER_NAMES.seal(vault, comparison, names), comparison)
                .update();
    }
}
