package org.blindstrand.node.access;

import java.time.OffsetDateTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An account as it is stored. */
record AccountRow(
        UUID id,
        String name,
        boolean administrator,
        boolean disabled,
        @Nullable String passwordHash,
        @Nullable String oidcIssuer,
        int generation,
        OffsetDateTime createdAt) {
    boolean isExternal() {
        return oidcIssuer != null;
    }

    String role() {
        return administrator ? "administrator" : "member";
    }

    Account account() {
        return new Account(id, name, administrator);
    }

    @Override
    public String toString() {
        return name;
    }
}
