package org.blindstrand.engine.mpc.gates;

/** Gates on which the parties open a wire by trading their shares of it. */
public interface SharedGates extends Gates {
    /** This party's share of a wire. The two shares XOR to its value, and each alone is uniform. */
    boolean share(Wires wires, int index);

    /** Announces all the gates that will run before the next {@link #share}, for a back end that prepares for them. */
    default void expect(Tally gates) {}
}
