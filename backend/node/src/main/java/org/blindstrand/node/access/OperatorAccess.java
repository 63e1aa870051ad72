package org.blindstrand.node.access;

import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.blindstrand.node.audit.Audit;
import org.springframework.stereotype.Component;

/** The ways in for whoever started the node. Links and tokens are secret: print them, never log them. */
@Component
public record OperatorAccess(
        Accounts accounts, SignInLinks links, Tokens tokens, Optional<OidcSignIn> oidc, Audit audit) {

    /** Whether an enabled administrator has a password, or comes from the provider that is set up now. */
    public boolean anAdministratorCanSignIn() {
        return accounts.all().stream()
                .filter(account -> account.administrator() && !account.disabled())
                .anyMatch(account -> account.passwordHash() != null
                        || oidc.filter(provider -> provider.knows(account)).isPresent());
    }

    /** A link that signs the first administrator in once, within a day. */
    public URI newSignInLink() {
        return URI.create(links.issue(firstAdministrator(), null).url());
    }

    /** A new API token of the first administrator, which replaces any of that name. */
    public String newToken(String name) {
        Account owner = firstAdministrator().account();
        tokens.revokeNamed(owner, name);
        return tokens.create(owner, name).secret();
    }

    /** If only the provider's accounts administer the node, the node's first account becomes one again. */
    private AccountRow firstAdministrator() {
        List<AccountRow> local =
                accounts.all().stream().filter(account -> !account.isExternal()).toList();
        return local.stream()
                .filter(account -> account.administrator() && !account.disabled())
                .findFirst()
                .orElseGet(() -> reinstate(local.getFirst()));
    }

    private AccountRow reinstate(AccountRow account) {
        audit.record(null, "account.reinstated", account.id(), account.name() + ", administrator");
        return accounts.setStanding(account.id(), true, false);
    }
}
