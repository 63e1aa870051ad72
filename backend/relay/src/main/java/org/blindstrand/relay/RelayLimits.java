package org.blindstrand.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What a relay gives, and to whom.
 *
 * @param token what a node must show to wait here; if empty, any may
 * @param connections the most sockets at once. A call takes two.
 * @param bytesPerDay what the calls to one mailbox may move
 * @param ringing how long a caller waits for the node to answer
 * @param idle how long a call may move nothing
 */
public record RelayLimits(
        String token, int connections, int connectionsPerSource, long bytesPerDay, Duration ringing, Duration idle) {
    public static final RelayLimits DEFAULT =
            new RelayLimits("", 256, 64, 10_000_000_000_000L, Duration.ofSeconds(10), Duration.ofMinutes(4));

    boolean admits(@Nullable String shown) {
        return token.isEmpty()
                || (shown != null && MessageDigest.isEqual(shown.getBytes(UTF_8), token.getBytes(UTF_8)));
    }

    @Override
    public String toString() {
        return "RelayLimits";
    }
}
