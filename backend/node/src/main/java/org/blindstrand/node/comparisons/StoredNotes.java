package org.blindstrand.node.comparisons;

import java.util.BitSet;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.storage.Vault;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Changes the {@link Notes} of stored comparisons. Call it in a transaction. */
@Component
record StoredNotes(JdbcClient db, Vault vault) {
    /** Returns false if the invitation is no longer open, or has that finding already. */
    boolean addToInvited(UUID id, Finding finding) {
        return change(id, " and state = 'invited'", notes -> notes.with(finding));
    }

    /** It opens only the notes that name one of these records. */
    void eraseQuotes(UUID dataset, BitSet records) {
        db.sql("select id from comparisons where dataset_id = ? and quoted_records && ? order by id")
                .params(dataset, records.stream().toArray())
                .query((row, _) -> row.getObject(1, UUID.class))
                .list()
                .forEach(id -> change(id, "", notes -> notes.without(records)));
    }

    private boolean change(UUID id, String condition, UnaryOperator<Notes> change) {
        Optional<Notes> changed = db.sql(
                        "select sealed_notes from comparisons where id = ?" + condition + " for no key update")
                .param(id)
                .query((row, _) -> Sealed.NOTES.open(vault, id, row).orElse(Notes.NONE))
                .optional()
                .flatMap(before -> Optional.of(change.apply(before)).filter(after -> !after.equals(before)));
        changed.ifPresent(notes -> db.sql("update comparisons set sealed_notes = ?, quoted_records = ? where id = ?")
                .param(Sealed.NOTES.seal(vault, id, notes))
                .param(notes.quotedRecords())
                .param(id)
                .update());
        return changed.isPresent();
    }
}
