package org.blindstrand.node.link;

import java.time.Duration;

/**
 * What a slow or hostile peer can tie up.
 *
 * @param handshake the time to connect, and again the time for the whole TLS handshake
 * @param stall the time for which one read or write may wait
 * @param connections how many incoming connections are served at once
 */
record ConnectionLimits(Duration handshake, Duration stall, int connections) {
    static final ConnectionLimits DEFAULT = new ConnectionLimits(Duration.ofSeconds(15), Duration.ofMinutes(2), 64);

    /** How many of them one address may hold. */
    int connectionsPerSource() {
        return Math.ceilDiv(connections, 2);
    }
}
