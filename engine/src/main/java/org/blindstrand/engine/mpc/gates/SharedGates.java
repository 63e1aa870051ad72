package org.blindstrand.engine.mpc.gates;

/** Gates on which the parties open a wire by trading their shares of it. */
public interface SharedGates extends Gates {
    /** This party's share of a wire. The two shares XOR to its value, and each alone is uniform. */
    boolean share(Wires wires, int index);

    /** The shares of up to 64 wires from a multiple of 64 on, as the low bits of a word. Its other bits mean nothing. */
    default long shares(Wires wires, int first, int count) {
        long shares = 0;
        for (int i = 0; i < count; i++) {
            shares |= (share(wires, first + i) ? 1L : 0) << i;
        }
        return shares;
    }

    /** Announces all the gates that will run before the next {@link #share}, for a back end that prepares for them. */
    default void expect(Tally gates) {}
}
