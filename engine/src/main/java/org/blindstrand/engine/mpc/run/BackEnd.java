package org.blindstrand.engine.mpc.run;

import java.io.IOException;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.InputBits;

/** A protocol that runs any {@link Circuit} between two parties. It brings its own {@link Gates}, wires and batch width. */
public interface BackEnd {
    /** The most input bits, of both parties together, that a run may hold at once. */
    int MOST_HELD_INPUTS = 1 << 26;

    /** How many times a circuit is taken to copy an input wire that it holds. */
    int INPUT_COPIES = 4;

    Cost cost(Circuit circuit);

    /** The memory that one wire takes. */
    double wireBytes();

    /** Its {@link Gates#lanes}, which a count for it must have. */
    default int lanes() {
        return Gates.LEAST_LANES;
    }

    /** Whether it takes all inputs before the first gate. Otherwise it reads them as the circuit asks. */
    default boolean holdsInputs() {
        return false;
    }

    /** Runs this party's half. It returns the output bits, or none to a party that is due none. */
    byte[] run(Circuit circuit, InputBits input, Run run) throws IOException;

    /** Whether a {@link CheatingException}'s evidence shows that the proposer cheated in the run with that digest. */
    default boolean convicts(Circuit circuit, byte[] digest, byte[] evidence, Signatures signatures) {
        return false;
    }
}
