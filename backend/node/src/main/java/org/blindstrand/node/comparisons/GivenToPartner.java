package org.blindstrand.node.comparisons;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.disclosures.Given;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Coded;
import org.blindstrand.node.web.JsonTree;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads from a stored comparison what its terms and this lab's choices gave the partner. */
@Component
record GivenToPartner(JdbcClient db, Vault vault) {
    record Stored(Role role, Given given) {}

    /** Empty unless both nodes agreed on the comparison, and it is still stored. */
    Optional<Stored> of(UUID id) {
        return db.sql("""
                        select role, state, stage, terms, agreement_id, share_names, share_linked_names,
                               sealed_signatures is not null as has_receipt
                        from comparisons where id = ? and facts is not null""").param(id).query((row, _) -> read(row)).optional();
    }

    List<String> partnerNames(UUID id) {
        return db.sql("select sealed_partner_names from comparisons where id = ?")
                .param(id)
                .query((row, _) -> Sealed.PARTNER_NAMES.open(vault, id, row).orElse(List.of()))
                .optional()
                .orElse(List.of());
    }

    private static Stored read(ResultSet row) throws SQLException {
        Role role = Coded.parse(Role.class, row.getString("role"));
        Terms terms = JsonTree.parseTerms(row.getString("terms"));
        boolean isDue = terms.isDue(role == Role.PROPOSER ? Role.RESPONDER : Role.PROPOSER);
        return new Stored(
                role,
                new Given(
                        row.getString("state"),
                        row.getObject("agreement_id", UUID.class),
                        terms.metric(),
                        isDue ? Coded.of(terms.revealed()) : Given.NOTHING,
                        isDue && terms.revealsSites(),
                        names(row)));
    }

    /** Names are traded with the signatures, so a receipt shows that they went out. */
    private static Given.Names names(ResultSet row) throws SQLException {
        boolean sharesAll = row.getBoolean("share_names");
        if (!sharesAll && !row.getBoolean("share_linked_names")) {
            return Given.Names.NONE;
        } else if (row.getBoolean("has_receipt")) {
            return sharesAll ? Given.Names.ALL : Given.Names.LINKED;
        }
        // Under an agreement, a later contact sends what the conclusion could not.
        boolean mayFollow =
                row.getObject("agreement_id") != null && row.getString("state").equals("succeeded");
        return mayFollow || row.getString("stage").equals("signing") ? Given.Names.PERHAPS : Given.Names.NONE;
    }
}
