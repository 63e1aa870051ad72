package org.blindstrand.engine.mpc.run;

/** The link that a run is planned for. */
public record Network(int megabits, int roundTripMs) {
    /** How much of the shorter of waiting and working does not hide behind the longer. */
    private static final double UNHIDDEN = 0.2;

    /** About how long a run takes. The parties mostly speak in turn, so the bytes of both directions add up. */
    public double seconds(Cost cost) {
        double waiting = cost.bytes() * (double) Byte.SIZE / (megabits * 1e6) + cost.rounds() * (roundTripMs / 1e3);
        return Math.max(waiting, cost.work()) + UNHIDDEN * Math.min(waiting, cost.work());
    }
}
