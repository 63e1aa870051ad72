package org.blindstrand.engine;

import java.util.Locale;

/** How far a party may depart from the protocol without gaining by it, from the least to the most. It is the term {@code security}. */
public enum Adversary {
    SEMI_HONEST,
    COVERT,
    MALICIOUS;

    /** The name used in terms. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
