package org.blindstrand.engine.mpc.run;

import org.blindstrand.engine.mpc.gates.SharedGates;
import org.blindstrand.engine.mpc.gates.Tally;

/**
 * A back end that can run gates piece by piece and leave their outputs as shares. Shares can be stored and opened later, so
 * a run that breaks off can go on. That is safe only between parties that follow the protocol.
 */
public interface ResumableBackEnd extends BackEnd {
    /** The salt is 16 random bytes that both parties know, and is new for each set-up. */
    @SuppressWarnings("ArrayRecordComponent") // Set-ups are never compared.
    record SetUp(SharedGates gates, byte[] salt) {}

    /** Draws fresh secrets, and sets up with the other party. */
    SetUp setUp(Run run);

    Cost setUpCost();

    /** Of gates that run after the set-up. */
    Cost cost(Tally tally);
}
