package org.blindstrand.node.link;

import java.io.IOException;

/** The address policy forbids dialling a host. The message is for this node's user. */
public final class AddressRefusedException extends IOException {
    private static final long serialVersionUID = 1L;

    AddressRefusedException(String message) {
        super(message);
    }
}
