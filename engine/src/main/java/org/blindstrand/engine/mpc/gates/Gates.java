package org.blindstrand.engine.mpc.gates;

import org.blindstrand.engine.Role;
import org.jspecify.annotations.Nullable;

/**
 * What a circuit is written against. A gate acts on the first {@code lanes} wires of its vectors, at most {@link #lanes()},
 * and its output may be one of its inputs. Both parties must make the same calls in the same order, so no call may depend on a
 * private value.
 */
public interface Gates {
    /** Every back end takes at least so many lanes at once. */
    int LEAST_LANES = 256;

    /** The widest batch. It sets the order of the bytes on the channel. */
    default int lanes() {
        return LEAST_LANES;
    }

    Wires allocate(int count);

    /**
     * Enters any number of private bits.
     *
     * @param bits each 0 or 1; null if this party is not the owner, or if the back end was given its input beforehand
     */
    void input(Role owner, byte @Nullable [] bits, Wires out, int count);

    /** Gives a public bit a fresh random label in every lane. */
    void constant(boolean value, Wires out, int lanes);

    void not(Wires a, Wires out, int lanes);

    void xor(Wires a, Wires b, Wires out, int lanes);

    void and(Wires a, Wires b, Wires out, int lanes);

    /** Only semi-honest garbling has these gates. */
    default KnownGates known() {
        throw new UnsupportedOperationException("this back end has no gates on known values");
    }

    /** Only semi-honest garbling has these gates. */
    default NumberGates numbers() {
        throw new UnsupportedOperationException("this back end has no arithmetic labels");
    }

    /** Runs a body that has the same gates each time, so that a count need run it only once. */
    default void repeat(long times, Runnable body) {
        for (long turn = 0; turn < times; turn++) {
            body.run();
        }
    }

    /** Runs the steps. A count runs {@code inBulk} instead, which must have the same gates, in any order and on any wires. */
    default void runOrCount(Runnable steps, Runnable inBulk) {
        steps.run();
    }

    /** Runs steps that only move wires, which a count can skip. */
    default void route(Runnable moves) {
        runOrCount(moves, () -> {});
    }
}
