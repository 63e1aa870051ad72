package org.blindstrand.engine.compare.run;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.CountingGates;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Wires;

/** The whole circuit between two labs that hold their own records. */
final class LabsCircuit extends WholeCircuit {
    private final List<Range> ranges;
    private final Circuit circuit;

    LabsCircuit(Grid grid) {
        super(grid);
        var counter = new CountingGates();
        ranges = outputs(counter).stream().map(Scalar::range).toList();
        requireRoom(counter.tally().inputs());
        circuit = new Circuit(
                this::run,
                counter.tally(),
                ranges.stream().mapToInt(Range::width).sum(),
                terms.reveal().recipients());
    }

    @Override
    Circuit circuit() {
        return circuit;
    }

    @Override
    Entry entryOf(Role role, PartyInput input, SecureRandom random) {
        return new Entry(
                salt -> bitsOfRecords(role, input, salt, random),
                bits -> circuit.isDue(role) ? decode(bits) : List.of());
    }

    private Wires run(Gates gates) {
        Wires wires = gates.allocate(circuit.outputs());
        int next = 0;
        for (Scalar output : outputs(gates)) {
            for (int bit = 0; bit < output.range().width(); bit++) {
                output.wires().bus().vector(bit).copyTo(output.wires().index(), wires, next++, 1);
            }
        }
        return wires;
    }

    private List<Scalar> outputs(Gates gates) {
        return outputs(gates, enter(gates, Role.PROPOSER), enter(gates, Role.RESPONDER));
    }

    private List<Long> decode(byte[] bits) throws CheatingException {
        List<Long> answers = new ArrayList<>();
        int next = 0;
        for (Range range : ranges) {
            long word = 0;
            for (int bit = 0; bit < range.width(); bit++) {
                word |= (long) bits[next++] << bit;
            }
            answers.add(range.decode(word));
            if (answers.getLast() < range.low() || answers.getLast() > range.high()) {
                throw new CheatingException("the circuit gave a result that no records could");
            }
        }
        return answers;
    }
}
