package org.blindstrand.node.access;

import java.io.Serializable;
import java.util.UUID;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;

/** What a caller showed. It holds no secret, and the database says at any time whether it still counts. */
sealed interface Proof extends Serializable {
    record ByToken(UUID tokenId) implements Proof {}

    record BySession(UUID accountId, int generation, boolean fromLink) implements Proof {}

    static Proof ofCaller() {
        Authentication authentication = SecurityContextHolder.getContext().getAuthentication();
        if (authentication != null && authentication.getCredentials() instanceof Proof proof) {
            return proof;
        }
        throw new IllegalStateException("The route is not behind the sign-in");
    }

    default boolean waivesCurrentPassword() {
        return this instanceof BySession session && session.fromLink();
    }
}
