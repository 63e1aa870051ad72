package org.blindstrand.node.link;

import java.io.IOException;

/** The node that answered is not the one that was meant. It was shown neither data nor this node's certificate. */
public final class WrongKeyException extends IOException {
    private static final long serialVersionUID = 1L;

    WrongKeyException(Fingerprint expected) {
        super("The node that answered does not hold the key " + expected + ".");
    }
}
