package org.blindstrand.engine;

import java.util.Locale;

/** What a method's privacy may rest on, beside AES, SHA-256 and the curve P-256. Later releases add constants. */
public enum Assumption {
    /** Learning parity with regular noise is hard. Silent transfers need it. */
    LPN,
    /** Learning with errors over a ring of degree 2,048 is hard. The method {@code lattice} needs it. */
    RING_LWE;

    /** The name used in a policy. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
