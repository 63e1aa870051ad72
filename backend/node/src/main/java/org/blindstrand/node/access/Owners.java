package org.blindstrand.node.access;

import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** For work that goes on in an account's name while nobody is signed in. */
@Component
public record Owners(Accounts accounts) {
    /** Empty while the account is disabled. */
    public Optional<Account> ifEnabled(UUID id) {
        AccountRow row = accounts.get(id);
        return row.disabled() ? Optional.empty() : Optional.of(row.account());
    }

    public String name(UUID id) {
        return accounts.get(id).name();
    }
}
