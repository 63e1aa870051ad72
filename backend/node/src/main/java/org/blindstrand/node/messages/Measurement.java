package org.blindstrand.node.messages;

import org.blindstrand.engine.Network;

/** What a probe has found of the network between two nodes. The bounds are those of the term {@code network}. */
public record Measurement(int megabits, int roundTripMs) {
    public Measurement {
        megabits = Math.clamp(megabits, 1, Network.MOST_MEGABITS);
        roundTripMs = Math.clamp(roundTripMs, 0, Network.MOST_ROUND_TRIP_MS);
    }
}
