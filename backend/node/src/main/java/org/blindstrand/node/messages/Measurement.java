package org.blindstrand.node.messages;

/** What a probe has found of the network between two nodes. The bounds are those of the term {@code network}. */
public record Measurement(int megabits, int roundTripMs) {
    public Measurement {
        megabits = Math.clamp(megabits, 1, 100_000);
        roundTripMs = Math.clamp(roundTripMs, 0, 2000);
    }
}
