package org.blindstrand.engine.mpc.program;

import java.security.MessageDigest;
import java.util.List;
import java.util.stream.Stream;
import org.blindstrand.engine.mpc.circuit.Gate;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Wires;

/** Gates on numbered slots, in runs of one kind that do not depend on each other. */
final class Batches {
    static final List<Gate> KINDS = List.of(Gate.AND, Gate.XOR, Gate.NOT, Gate.ZERO, Gate.ONE);

    private final int[] kinds;
    private final int[] sizes;
    private final int[] firsts;
    private final int[] seconds;
    private final int[] outs;

    /** The first two have an entry for each run, and the others a slot for each gate. */
    Batches(Ints kinds, Ints sizes, int[] firsts, int[] seconds, int[] outs) {
        this.kinds = kinds.toArray();
        this.sizes = sizes.toArray();
        this.firsts = firsts;
        this.seconds = seconds;
        this.outs = outs;
    }

    /** The two registers must hold {@link Gates#lanes} wires each. */
    void run(Gates gates, Wires slots, Wires first, Wires second) {
        for (int layer = 0, at = 0; layer < kinds.length; layer++) {
            for (int end = at + sizes[layer], lanes; at < end; at += lanes) {
                lanes = Math.min(gates.lanes(), end - at);
                slots.gather(firsts, at, lanes, first);
                slots.gather(seconds, at, lanes, second);
                KINDS.get(kinds[layer]).apply(gates, first, second, first, lanes);
                slots.scatter(outs, at, lanes, first);
            }
        }
    }

    /** It covers the runs as they are cut into the narrowest batches. */
    void digest(MessageDigest digest) {
        Ints batchKinds = new Ints();
        Ints batchSizes = new Ints();
        for (int layer = 0; layer < kinds.length; layer++) {
            for (int left = sizes[layer]; left > 0; left -= Gates.LEAST_LANES) {
                batchKinds.add(kinds[layer]);
                batchSizes.add(Math.min(left, Gates.LEAST_LANES));
            }
        }
        Stream.of(batchKinds.toArray(), batchSizes.toArray(), firsts, seconds, outs)
                .forEach(list -> Ints.digest(digest, list));
    }
}
