package org.blindstrand.engine.compare.run;

import java.util.Map;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.gates.CleartextGates;
import org.blindstrand.engine.mpc.gates.FedGates;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.gates.Wires;

/** Runs a whole circuit without a protocol, on input bits that a test is free to forge. */
final class InTheClear {
    private InTheClear() {}

    static byte[] output(WholeCircuit circuit, byte[] garblers, byte[] evaluators) {
        var gates = new CleartextGates(Gates.LEAST_LANES);
        Wires wires = circuit.circuit()
                .run(new FedGates(
                        gates,
                        Map.of(Role.PROPOSER, InputBits.of(garblers), Role.RESPONDER, InputBits.of(evaluators))));
        byte[] bits = new byte[circuit.circuit().outputs()];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = (byte) (gates.share(wires, i) ? 1 : 0);
        }
        return bits;
    }
}
