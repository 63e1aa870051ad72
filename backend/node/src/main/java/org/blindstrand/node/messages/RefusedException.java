package org.blindstrand.node.messages;

import java.io.IOException;

/** The conversation ended for a known reason, found by either node. */
public final class RefusedException extends IOException {
    private static final long serialVersionUID = 1L;

    private final Refusal refusal;

    public RefusedException(Refusal refusal) {
        super(refusal.code());
        this.refusal = refusal;
    }

    public Refusal refusal() {
        return refusal;
    }
}
