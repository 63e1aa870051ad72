package org.blindstrand.engine.mpc.sharing;

import org.blindstrand.engine.mpc.gates.Tally;

/** Where a layer of ANDs goes. */
interface Multiplier {
    /** Replaces the first shares of {@code x} with shares of x ∧ y. It blocks until the other party has answered. */
    void multiply(Bits x, Bits y, int count);

    default void expect(Tally gates) {}
}
