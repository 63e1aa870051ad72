package org.blindstrand.engine.mpc.gates;

import org.blindstrand.engine.Role;

/** Both parties' input wires, which were fixed before the first gate and are handed out in order. */
public final class EnteredInputs {
    private final Wires wires;
    private int nextOfProposer;
    private int nextOfResponder;

    /** The proposer's wires come first. */
    public EnteredInputs(Wires wires, int proposerInputs) {
        this.wires = wires;
        nextOfResponder = proposerInputs;
    }

    public void next(Role owner, Wires out, int count) {
        if (owner == Role.PROPOSER) {
            wires.copyTo(nextOfProposer, out, 0, count);
            nextOfProposer += count;
        } else {
            wires.copyTo(nextOfResponder, out, 0, count);
            nextOfResponder += count;
        }
    }
}
