package org.blindstrand.engine.mpc.gates;

import java.util.Set;
import java.util.function.Function;
import org.blindstrand.engine.Role;

/**
 * A circuit that can be run again and again, with the same gates each time. The back end knows the inputs.
 *
 * @param gates runs the circuit and returns its output wires
 * @param recipients the parties that are due the outputs
 */
public record Circuit(Function<Gates, Wires> gates, Tally tally, int outputs, Set<Role> recipients) {
    public Wires run(Gates on) {
        return gates.apply(on);
    }

    public int inputs(Role owner) {
        return Math.toIntExact(tally.inputs(owner));
    }

    public int inputs() {
        return Math.toIntExact(tally.inputs());
    }

    public boolean isDue(Role role) {
        return recipients.contains(role);
    }
}
