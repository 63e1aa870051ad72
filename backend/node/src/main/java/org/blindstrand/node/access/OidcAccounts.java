package org.blindstrand.node.access;

import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.node.audit.Audit;
import org.springframework.security.oauth2.core.oidc.user.OidcUser;
import org.springframework.stereotype.Component;

/** Finds the account for a sign-in by its issuer and subject. Names only label a new account. */
@Component
record OidcAccounts(Accounts accounts, Audit audit) {
    private static final int MAX_NAME_LENGTH = 55;

    AccountRow findOrAdd(String issuer, OidcUser user) {
        String subject = Objects.requireNonNull(user.getSubject());
        String name = suggestedName(user);
        String spare = name + "-" + UUID.randomUUID().toString().substring(0, 8);
        return accounts.external(issuer, subject)
                .or(() -> add(name, issuer, subject))
                .or(() -> add(spare, issuer, subject))
                .or(() -> accounts.external(issuer, subject)) // Another tab was quicker.
                .orElseThrow();
    }

    private Optional<AccountRow> add(String name, String issuer, String subject) {
        Optional<AccountRow> added = accounts.addExternal(name, issuer, subject);
        added.ifPresent(
                account -> audit.record(name, "account.created", account.id(), name + ", member, from " + issuer));
        return added;
    }

    private static String suggestedName(OidcUser user) {
        return Stream.of("preferred_username", "email")
                .map(claim -> Objects.toString(user.getClaims().get(claim), ""))
                .filter(name -> name.length() <= MAX_NAME_LENGTH && Usernames.isValid(name))
                .findFirst()
                .orElse("user");
    }
}
