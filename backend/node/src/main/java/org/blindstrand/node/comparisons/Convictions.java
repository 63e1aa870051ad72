package org.blindstrand.node.comparisons;

import org.blindstrand.engine.CheatingException;
import org.blindstrand.node.audit.Audit;
import org.blindstrand.node.partners.Partners;
import org.springframework.stereotype.Component;

/** Records that a partner was caught cheating. */
@Component
public class Convictions {
    private final Changes changes;
    private final Ledger ledger;
    private final Partners partners;
    private final Audit audit;

    Convictions(Changes changes, Ledger ledger, Partners partners, Audit audit) {
        this.ledger = ledger;
        this.changes = changes;
        this.partners = partners;
        this.audit = audit;
    }

    /** It replaces an earlier ending, or a cheat could hide by cancelling just before it is caught. */
    public boolean record(Agreed agreed, CheatingException caught) {
        String cheat = agreed.partner().getFingerprint();
        return changes.atomically(() -> {
            ledger.end(agreed.id(), Ending.CHEATING_DETECTED);
            partners.markAsCheat(cheat);
            audit.record(null, "partner.cheated", cheat, "comparison " + agreed.id() + "; " + caught.getMessage());
            return changes.write(
                    "update comparisons set state = 'failed', error_code = ?, error_detail = ?, evidence = ?, evidence_version = ? where id = ? and state in ('failed', 'cancelled')",
                    Ending.CHEATING_DETECTED.code(),
                    Ending.CHEATING_DETECTED.detail(),
                    caught.evidence().orElse(null),
                    agreed.suite().number(),
                    agreed.id());
        });
    }
}
