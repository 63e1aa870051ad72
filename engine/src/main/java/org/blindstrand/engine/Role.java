package org.blindstrand.engine;

/** The two parties to a computation. */
public enum Role {
    /** Sets the terms, and garbles. */
    PROPOSER,
    /** Accepts the terms, and evaluates. */
    RESPONDER;

    public Role other() {
        return this == PROPOSER ? RESPONDER : PROPOSER;
    }
}
