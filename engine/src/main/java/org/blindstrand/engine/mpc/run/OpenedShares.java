package org.blindstrand.engine.mpc.run;

import java.util.Map;
import java.util.Set;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.FedGates;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.gates.SharedGates;
import org.blindstrand.engine.mpc.gates.Wires;

/** Runs a whole circuit on {@link SharedGates}, and opens its outputs by trading their shares. */
public final class OpenedShares {
    private OpenedShares() {}

    /** Returns the output bits, or none to a party that is due none. */
    public static byte[] run(SharedGates gates, Circuit circuit, InputBits input, Run run) {
        Role role = run.role();
        gates.expect(circuit.tally());
        Wires outputs = circuit.run(new FedGates(gates, Map.of(role, input)));
        byte[] ours = new byte[circuit.outputs()];
        for (int i = 0; i < ours.length; i++) {
            ours[i] = (byte) (gates.share(outputs, i) ? 1 : 0);
        }
        byte[] theirs = {};
        for (Role sender : Role.values()) {
            if (sender == role && circuit.isDue(role.other())) {
                run.link().send(ours);
                run.link().flush();
            } else if (sender != role && circuit.isDue(role)) {
                theirs = run.link().receive(ours.length);
            }
        }
        for (int i = 0; i < theirs.length; i++) {
            theirs[i] = (byte) ((theirs[i] ^ ours[i]) & 1);
        }
        return theirs;
    }

    /** Of sending shares of that size to each recipient. */
    public static Cost cost(Set<Role> recipients, long bytes) {
        return recipients.stream()
                .map(recipient -> Cost.sent(recipient.other(), bytes))
                .reduce(Cost.NOTHING, Cost::plus);
    }
}
