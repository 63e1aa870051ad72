package org.blindstrand.engine.mpc.gates;

/** A vector of wires. Only the back end that made it knows what a wire holds, so a circuit can do nothing but move them. */
public interface Wires {
    /** The two ranges may overlap. */
    void copyTo(int from, Wires target, int to, int count);

    /** Copies the wires at {@code count} of the places, from place {@code first} on, to the start of the target. */
    void gather(int[] places, int first, int count, Wires target);

    /** The reverse of {@link #gather}. */
    void scatter(int[] places, int first, int count, Wires source);
}
