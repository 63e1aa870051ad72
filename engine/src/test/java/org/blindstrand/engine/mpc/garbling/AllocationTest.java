package org.blindstrand.engine.mpc.garbling;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.TwoParties;
import org.blindstrand.engine.mpc.gates.Projection;
import org.blindstrand.engine.mpc.gates.SharedGates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.junit.jupiter.api.Test;

class AllocationTest {
    private static final int BATCHES = 2000;

    /** A key change and a flush allocate a little; an object for each gate would take 16 bytes or more. */
    @Test
    void gatesAllocateNothing() throws Exception {
        TwoParties<Double, Double> bytesPerGate = TwoParties.run(
                link -> bytesPerGate(TwoParties.gates(Role.PROPOSER, link)),
                link -> bytesPerGate(TwoParties.gates(Role.RESPONDER, link)));
        assertThat(List.of(bytesPerGate.garbler(), bytesPerGate.evaluator())).allMatch(bytes -> bytes < 2);
    }

    private static double bytesPerGate(SharedGates gates) {
        Wires bits = gates.allocate(Labels.LANES);
        Wires numbers = gates.allocate(Labels.LANES);
        Projection parity = new Projection(0, 3, 1, (_, x) -> x % 2, true);
        gates.constant(true, bits, Labels.LANES);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int batch = 0; batch < BATCHES; batch++) {
            gates.and(bits, bits, bits, Labels.LANES);
            gates.numbers().fromBit(bits, numbers, Labels.LANES);
            gates.numbers().project(parity, numbers, null, bits, Labels.LANES);
        }
        return (threads.getCurrentThreadAllocatedBytes() - before) / (3.0 * BATCHES * Labels.LANES);
    }
}
