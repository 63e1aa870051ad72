package org.blindstrand.node.agreements;

import java.util.List;
import java.util.UUID;
import org.blindstrand.node.disclosures.Ledger;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.Places;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Which of the holder's records the querier's weekly limit lets in. A holder that has lost a comparison could bring other records to
 * its places, so each place counts against the week again before those pairs are repeated.
 */
@Component
record Intake(Grants grants, Ledger ledger, AgreementUses uses, TransactionTemplate transaction) {
    /**
     * What is in.
     *
     * @param records so many of the first of the offered records
     * @param unpaid the dropped uses, each with only the places that still wait
     */
    record Admitted(int records, List<AgreementUses.Use> unpaid) {}

    Admitted letIn(UUID agreement, Places places) {
        return transaction.execute(_ -> {
            Grant grant = grants.lock(agreement);
            int[] unpaid = uses.unpaid(agreement, places.count()).stream()
                    .flatMapToInt(use -> use.block().places())
                    .distinct()
                    .sorted()
                    .toArray();
            int paid = ledger.chargeRepeated(grant, unpaid.length);
            uses.payUpTo(agreement, paid < unpaid.length ? unpaid[paid] : places.count());
            return new Admitted(
                    places.rank(ledger.chargeOffered(grant, places.count())), uses.unpaid(agreement, places.count()));
        });
    }
}
