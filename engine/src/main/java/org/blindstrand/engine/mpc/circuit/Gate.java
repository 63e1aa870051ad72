package org.blindstrand.engine.mpc.circuit;

import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Projection;
import org.blindstrand.engine.mpc.gates.Wires;

/** One step of a kernel. It ignores the operands that it does not have. */
public interface Gate {
    /** Unlike {@link #constant}, these are the same gate each time, so that one wire serves all uses. */
    Gate ZERO = constant(false);

    Gate ONE = constant(true);
    Gate NOT = (gates, a, b, out, lanes) -> gates.not(a, out, lanes);
    Gate XOR = Gates::xor;
    Gate AND = Gates::and;
    Gate ADD = (gates, a, b, out, lanes) -> gates.numbers().add(a, b, out, lanes);
    Gate SUBTRACT = (gates, a, b, out, lanes) -> gates.numbers().subtract(a, b, out, lanes);
    Gate FROM_BIT = (gates, a, b, out, lanes) -> gates.numbers().fromBit(a, out, lanes);

    void apply(Gates gates, Wires a, Wires b, Wires out, int lanes);

    static Gate constant(boolean value) {
        return (gates, a, b, out, lanes) -> gates.constant(value, out, lanes);
    }

    static Gate constant(int value) {
        return (gates, a, b, out, lanes) -> gates.numbers().constant(value, out, lanes);
    }

    static Gate addConstant(int value) {
        return (gates, a, b, out, lanes) -> gates.numbers().addConstant(a, value, out, lanes);
    }

    static Gate andKnown(byte[] bits) {
        return (gates, a, b, out, lanes) -> gates.known().andKnown(a, b, bits, out, lanes);
    }

    static Gate project(Projection projection) {
        return (gates, a, b, out, lanes) -> gates.numbers().project(projection, a, null, out, lanes);
    }

    static Gate projectKnown(Projection projection) {
        return (gates, a, b, out, lanes) -> gates.numbers().project(projection, a, b, out, lanes);
    }
}
