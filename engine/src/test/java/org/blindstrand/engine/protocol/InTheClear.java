package org.blindstrand.engine.protocol;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Map;
import org.blindstrand.engine.gates.CleartextGates;
import org.blindstrand.engine.gates.CountingGates;
import org.blindstrand.engine.gates.FedGates;
import org.blindstrand.engine.gates.InputBits;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.gates.Wires;

/** Runs a whole circuit without a protocol, on input bits that a test is free to forge. */
final class InTheClear {
    private InTheClear() {}

    /** The bits that an honest party enters. */
    static byte[] inputOf(WholeCircuit circuit, Side side, WholeCircuit.Entry entry, byte[] salt) {
        ByteBuffer bits = ByteBuffer.allocate(circuit.shape().inputs(side));
        entry.enter().accept(new CountingGates(salt, new SecureRandom(), bits::put));
        return bits.array();
    }

    static byte[] output(WholeCircuit circuit, byte[] garblers, byte[] evaluators) {
        var gates = new CleartextGates();
        Wires wires = circuit.run(new FedGates(
                gates, Map.of(Side.GARBLER, InputBits.of(garblers), Side.EVALUATOR, InputBits.of(evaluators))));
        byte[] bits = new byte[circuit.shape().outputs()];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = (byte) (gates.share(wires, i) ? 1 : 0);
        }
        return bits;
    }
}
