package org.blindstrand.engine.mpc.circuit;

import java.util.Objects;
import org.blindstrand.engine.mpc.gates.Wires;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.blindstrand.engine.mpc.circuit.KernelBuilder.Output;
import org.blindstrand.engine.mpc.circuit.Nodes.Node;
import org.blindstrand.engine.mpc.gates.Gates;
import org.jspecify.annotations.Nullable;

/**
 * A small straight-line circuit, such as one cell of a matrix, that is run on many lanes at once. Gates that no output
 * needs are gone, and wires share a few registers, so that a batch works within the cache.
 */
public final class Kernel {
    /** A gate on registers; or, without a gate, a load of field {@code b} of port {@code a}. */
    record Step(@Nullable Gate gate, int a, int b, int out) {}

    record Store(int register, int port, int field) {}

    final Step[] steps;
    final Store[] stores;
    final int registers;

    Kernel(Nodes nodes, List<Output> outputs) {
        var scheduler = new Scheduler(nodes, outputs.stream().mapToInt(Output::node));
        List<Step> program = new ArrayList<>();
        for (int index = 0; index < nodes.size(); index++) {
            Node node = nodes.get(index);
            if (scheduler.isLive(index)) {
                program.add(
                        node.gate() == null
                                ? new Step(null, node.a(), node.b(), scheduler.place(index))
                                : new Step(
                                        node.gate(),
                                        scheduler.use(node.a()),
                                        scheduler.use(node.b()),
                                        scheduler.place(index)));
            }
        }
        steps = program.toArray(Step[]::new);
        stores = outputs.stream()
                .map(output -> new Store(scheduler.use(output.node()), output.port(), output.field()))
                .toArray(Store[]::new);
        registers = scheduler.slots();
    }

    /** How many fields the kernel writes to a port. */
    public int width(int port) {
        return (int) Arrays.stream(stores).filter(store -> store.port() == port).count();
    }

    /** Prepares for runs of at most so many lanes. */
    public Routine on(Gates gates, int mostLanes) {
        return new Routine(this, gates, Math.clamp(mostLanes, 1, gates.lanes()));
    }

    /** For a count: the gates of one batch of so many lanes. */
    public void count(Gates gates, int lanes) {
        gates.repeat(lanes, () -> gates.remembering(this, () -> {
            Wires any = gates.allocate(1);
            Arrays.stream(steps).map(Step::gate).filter(Objects::nonNull).forEach(gate -> gate.apply(gates, any, any, any, 1));
            return this;
        }));
    }

    /** Runs the kernel a single time. */
    public void run(Gates gates, int lanes, Bus.Slice... ports) {
        on(gates, lanes).run(lanes, ports);
    }
}
