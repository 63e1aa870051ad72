package org.blindstrand.node.networks;

import java.net.URI;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/**
 * A network without its members.
 *
 * @param terms as the coordinator has signed them
 * @param version that of the latest roster that this node has seen
 */
record LabNetwork(
        UUID id,
        UUID owner,
        UUID nonce,
        String name,
        Terms terms,
        Lab coordinator,
        URI coordinatorUrl,
        long version,
        OffsetDateTime createdAt) {
    /** It holds no secret, since only the keys on the roster are answered. */
    Invitation invitation() {
        return Invitation.toNetwork(coordinatorUrl, id, new Fingerprint(coordinator.fingerprint()));
    }

    boolean isCoordinatedBy(Fingerprint key) {
        return coordinator.fingerprint().equals(key.hex());
    }

    /** Throws a {@link Problem} if a request was made for another roster than the latest. */
    static void requireVersion(@Nullable Long read, long latest) {
        if (read != null && read != latest) {
            throw new Problem(ErrorCode.CHANGED_MEANWHILE, "The roster has changed since it was read. Read it again.");
        }
    }
}
