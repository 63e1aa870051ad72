package org.blindstrand.node.access;

import java.time.OffsetDateTime;
import java.util.UUID;
import org.blindstrand.node.api.AccountDto;
import org.blindstrand.node.api.AccountRoleDto;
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

    AccountRoleDto role() {
        return administrator ? AccountRoleDto.ADMINISTRATOR : AccountRoleDto.MEMBER;
    }

    Account account() {
        return new Account(id, name, administrator);
    }

    AccountDto describe() {
        return new AccountDto(id, name, role(), disabled, isExternal(), createdAt);
    }

    @Override
    public String toString() {
        return name;
    }
}
