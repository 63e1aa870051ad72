package org.blindstrand.engine.mpc.gates;

import java.nio.ByteBuffer;

/** One party's input, handed over as the circuit asks for it. */
public interface InputBits {
    /** Each is 0 or 1. */
    byte[] next(int count);

    static InputBits of(byte[] bits) {
        ByteBuffer rest = ByteBuffer.wrap(bits);
        return count -> {
            byte[] next = new byte[count];
            rest.get(next);
            return next;
        };
    }
}
