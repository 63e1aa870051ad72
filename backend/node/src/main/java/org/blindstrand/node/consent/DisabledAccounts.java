package org.blindstrand.node.consent;

import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.access.AccountDisabled;
import org.blindstrand.node.access.Owners;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.runs.Runs;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** A disabled account's consent no longer stands. So its invitations are withdrawn, and its runs are stopped. */
@Component
public record DisabledAccounts(Owners owners, Comparisons comparisons, Runs runs) {
    @EventListener
    void withdrawAll(AccountDisabled disabled) {
        comparisons.openOf(disabled.id()).forEach(id -> runs.stop(id, Ending.ACCOUNT_DISABLED));
    }

    /** For an invitation that was made just as its account was disabled, or whose account an earlier release disabled. */
    public void withdrawIfDisabled(Grant grant, UUID comparison) {
        if (!grant.owner().equals(Account.GUESTS)
                && owners.ifEnabled(grant.owner()).isEmpty()) {
            runs.stop(comparison, Ending.ACCOUNT_DISABLED);
        }
    }
}
