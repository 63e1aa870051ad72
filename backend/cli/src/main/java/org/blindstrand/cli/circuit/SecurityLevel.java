package org.blindstrand.cli.circuit;

import java.util.Locale;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.library.Protocol;

/** The library's protocols, by the names that commands take. */
public enum SecurityLevel {
    SEMI_HONEST,
    COVERT,
    MALICIOUS,
    TWO_ROW;

    /** This many circuits give a deterrence of 0.75. */
    private static final int COVERT_CIRCUITS = 4;

    public Protocol protocol(Signatures proposersKey) {
        return switch (this) {
            case SEMI_HONEST -> Protocol.SEMI_HONEST;
            case COVERT -> Protocol.covert(COVERT_CIRCUITS, proposersKey);
            case MALICIOUS -> Protocol.MALICIOUS;
            case TWO_ROW -> Protocol.TWO_ROW;
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
