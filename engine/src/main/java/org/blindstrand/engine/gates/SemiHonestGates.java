package org.blindstrand.engine.gates;

import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/**
 * Cheaper gates that rely on the garbler following the protocol. A <em>known</em> wire has no label: it holds a small
 * private number, such as a symbol, that the garbler knows and uses to choose what it garbles.
 */
public interface SemiHonestGates extends SharedGates {
    int SALT_BYTES = 16;

    /** Random bytes that both parties know, and that are new for each run. */
    byte[] salt();

    /** This party's own randomness, for inputs that need some. */
    SecureRandom secrets();

    /** Takes the garbler's unsigned values. The evaluator passes none. */
    void inputKnown(byte @Nullable [] values, Wires out, int count);

    /** {@code a AND bits[known]}, for one ciphertext instead of two. */
    void andKnown(Wires a, Wires known, byte[] bits, Wires out, int lanes);

    NumberGates numbers();
}
