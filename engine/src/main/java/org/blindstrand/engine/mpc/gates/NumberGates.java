package org.blindstrand.engine.mpc.gates;

import org.jspecify.annotations.Nullable;

/** Gates on wires that carry small integers. Sums are free; all else is a {@link Projection}. */
public interface NumberGates {
    /** The largest magnitude of a constant, and of what goes into or comes out of a projection. */
    int MAX_MAGNITUDE = 1024;

    /** Gives a public number a fresh random label in every lane. */
    void constant(int value, Wires out, int lanes);

    void add(Wires a, Wires b, Wires out, int lanes);

    void subtract(Wires a, Wires b, Wires out, int lanes);

    void addConstant(Wires a, int constant, Wires out, int lanes);

    /** Turns a Boolean wire into the number 0 or 1, for one ciphertext. */
    void fromBit(Wires bit, Wires out, int lanes);

    /** If the projection has several tables, {@code known} picks one in each lane. */
    void project(Projection projection, Wires a, @Nullable Wires known, Wires out, int lanes);
}
