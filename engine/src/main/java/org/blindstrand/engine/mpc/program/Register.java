package org.blindstrand.engine.mpc.program;

import org.blindstrand.engine.mpc.circuit.Range;

/** Names an unsigned value that can change from one turn of a loop to the next. */
public final class Register {
    final Range range;

    Register(int bits) {
        range = Range.unsigned(bits);
    }
}
