package org.blindstrand.engine;

/** The connection between two parties, as a plan is chosen for it. */
public record Network(int megabits, int roundTripMs) {
    /** Two institutions on the internet. It is assumed where nothing is known. */
    public static final Network USUAL = new Network(100, 30);

    public static final int MOST_MEGABITS = 100_000;
    public static final int MOST_ROUND_TRIP_MS = 2000;

    public Network {
        if (megabits < 1 || roundTripMs < 0) {
            throw new IllegalArgumentException("no network has these figures");
        }
    }
}
