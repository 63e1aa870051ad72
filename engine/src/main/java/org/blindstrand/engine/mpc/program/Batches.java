package org.blindstrand.engine.mpc.program;

import java.security.MessageDigest;
import java.util.List;
import java.util.stream.Stream;
import org.blindstrand.engine.mpc.circuit.Gate;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Wires;

/** Gates on numbered slots, in runs of one kind that do not depend on each other, so that each run is one call of a back end. */
final class Batches {
    static final List<Gate> KINDS = List.of(Gate.AND, Gate.XOR, Gate.NOT, Gate.ZERO, Gate.ONE);

    private final int[] kinds;
    private final int[] sizes;
    private final int[] firsts;
    private final int[] seconds;
    private final int[] outs;

    /** The first two have an entry for each batch, and the others a slot for each gate. */
    Batches(Ints kinds, Ints sizes, int[] firsts, int[] seconds, int[] outs) {
        this.kinds = kinds.toArray();
        this.sizes = sizes.toArray();
        this.firsts = firsts;
        this.seconds = seconds;
        this.outs = outs;
    }

    /** The two registers must hold {@link Gates#LEAST_LANES} wires each. */
    void run(Gates gates, Wires slots, Wires first, Wires second) {
        for (int batch = 0, at = 0; batch < kinds.length; at += sizes[batch++]) {
            int lanes = sizes[batch];
            slots.gather(firsts, at, lanes, first);
            slots.gather(seconds, at, lanes, second);
            KINDS.get(kinds[batch]).apply(gates, first, second, first, lanes);
            slots.scatter(outs, at, lanes, first);
        }
    }

    void digest(MessageDigest digest) {
        Stream.of(kinds, sizes, firsts, seconds, outs).forEach(list -> Ints.digest(digest, list));
    }
}
