package org.blindstrand.node.access;

import java.io.Serializable;
import java.util.UUID;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;

/** Someone who uses this node and owns datasets and comparisons on it. */
public record Account(UUID id, String name, boolean isAdministrator) implements Serializable {
    /** The owner of the comparisons that this node runs for guests. */
    public static final UUID GUESTS = new UUID(0, 0);

    /** The account behind the request that this thread serves, as it stood when the request came. */
    public static Account caller() {
        Authentication authentication = SecurityContextHolder.getContext().getAuthentication();
        if (authentication != null && authentication.getPrincipal() instanceof Account account) {
            return account;
        }
        throw new IllegalStateException("The route is not behind the sign-in");
    }
}
