package org.blindstrand.engine.mpc.gates;

import org.jspecify.annotations.Nullable;

/**
 * Cheaper gates that rely on the proposer following the protocol. A <em>known</em> wire has no label. It holds a small private
 * number, such as a symbol, that the proposer knows and uses to choose what it garbles.
 */
public interface KnownGates {
    /** Takes the proposer's unsigned values. The responder passes none. */
    void inputKnown(byte @Nullable [] values, Wires out, int count);

    /** {@code a AND bits[known]}, for one ciphertext instead of two. */
    void andKnown(Wires a, Wires known, byte[] bits, Wires out, int lanes);
}
