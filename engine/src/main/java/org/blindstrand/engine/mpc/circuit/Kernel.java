package org.blindstrand.engine.mpc.circuit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.blindstrand.engine.mpc.circuit.KernelBuilder.Output;
import org.blindstrand.engine.mpc.circuit.Nodes.Node;
import org.blindstrand.engine.mpc.gates.CountingGates;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.gates.Wires;
import org.jspecify.annotations.Nullable;

/**
 * A small straight-line circuit, such as one cell of a matrix, that is run on many lanes at once. Gates that no output
 * needs are gone, and wires share a few registers, so that a batch works within the cache.
 */
public final class Kernel {
    private static final Gate AND_LATER = Gates::andLater;
    private static final Step END_OF_LAYER = new Step((gates, _, _, _, _) -> gates.endLayer(), 0, 0, 0);

    /** A gate on registers; or, without a gate, a load of field {@code b} of port {@code a}. */
    record Step(@Nullable Gate gate, int a, int b, int out) {}

    record Store(int register, int port, int field) {}

    /** The gates in one order. */
    record Order(List<Step> steps, List<Store> stores, int registers) {}

    private final Nodes nodes;
    private final List<Output> outputs;
    private final Order asWritten;

    // Few kernels need both of these. Threads may race to fill them in, as each would give the same.
    private @Nullable Order byDepth;
    private @Nullable Tally ofOneLane;

    Kernel(Nodes nodes, List<Output> outputs) {
        this.nodes = nodes;
        this.outputs = List.copyOf(outputs);
        asWritten = schedule(IntStream.range(0, nodes.size()).toArray(), null);
    }

    /** How many fields the kernel writes to a port. */
    public int width(int port) {
        return (int) outputs.stream().filter(output -> output.port() == port).count();
    }

    /** Prepares for runs of at most so many lanes. */
    public Routine on(Gates gates, int mostLanes) {
        return new Routine(this, gates, Math.clamp(mostLanes, 1, gates.lanes()));
    }

    /** Runs the kernel a single time. */
    public void run(Gates gates, int lanes, Bus.Slice... ports) {
        on(gates, lanes).run(lanes, ports);
    }

    /** The gates for so many records in so many batches, of which the largest has {@code mostLanes}. */
    public Tally tally(long records, long batches, int mostLanes) {
        if (ofOneLane == null) {
            ofOneLane = countOneLane();
        }
        return Tally.NOTHING.then(ofOneLane, records).in(ofOneLane.layers() * batches, ofOneLane.widest() * mostLanes);
    }

    Order orderFor(Gates gates) {
        if (!gates.inLayers()) {
            return asWritten;
        }
        if (byDepth == null) {
            int[] depths = depths();
            byDepth = schedule(
                    IntStream.range(0, depths.length)
                            .boxed()
                            .sorted(Comparator.comparingInt(node -> 2 * depths[node] - (isAnd(node) ? 1 : 0)))
                            .mapToInt(Integer::intValue)
                            .toArray(),
                    depths);
        }
        return byDepth;
    }

    /** With depths, the ANDs of each depth make up a layer. */
    private Order schedule(int[] order, int @Nullable [] depths) {
        Scheduler scheduler = scheduler();
        List<Step> steps = new ArrayList<>();
        int openLayer = 0;
        for (int index : order) {
            if (!scheduler.isLive(index)) {
                continue;
            }
            int layer = depths != null && isAnd(index) ? depths[index] : 0;
            if (openLayer != 0 && layer != openLayer) {
                steps.add(END_OF_LAYER);
            }
            openLayer = layer;
            Node node = nodes.get(index);
            steps.add(
                    node.gate() == null
                            ? new Step(null, node.a(), node.b(), scheduler.place(index))
                            : new Step(
                                    layer == 0 ? node.gate() : AND_LATER,
                                    scheduler.use(node.a()),
                                    scheduler.use(node.b()),
                                    scheduler.place(index)));
        }
        if (openLayer != 0) {
            steps.add(END_OF_LAYER);
        }
        List<Store> stores = new ArrayList<>();
        outputs.forEach(output -> stores.add(new Store(scheduler.use(output.node()), output.port(), output.field())));
        return new Order(steps, stores, scheduler.slots());
    }

    private Tally countOneLane() {
        Scheduler scheduler = scheduler();
        int[] depths = depths();
        int[] andsAtDepth = new int[depths.length + 1];
        int layers = 0;
        int widest = 0;
        var counter = new CountingGates();
        Wires any = counter.allocate(1);
        for (int index = 0; index < depths.length; index++) {
            Gate gate = nodes.get(index).gate();
            if (gate != null && scheduler.isLive(index)) {
                gate.apply(counter, any, any, any, 1);
                layers = Math.max(layers, depths[index]);
                widest = Math.max(widest, isAnd(index) ? ++andsAtDepth[depths[index]] : 0);
            }
        }
        return counter.tally().in(layers, widest);
    }

    /** For each node, the most ANDs on a path that ends in it. */
    private int[] depths() {
        int[] depths = new int[nodes.size()];
        for (int index = 0; index < depths.length; index++) {
            Node node = nodes.get(index);
            if (node.gate() != null) {
                int before = Math.max(node.a() < 0 ? 0 : depths[node.a()], node.b() < 0 ? 0 : depths[node.b()]);
                depths[index] = before + (isAnd(index) ? 1 : 0);
            }
        }
        return depths;
    }

    private boolean isAnd(int node) {
        return Gate.AND.equals(nodes.get(node).gate());
    }

    private Scheduler scheduler() {
        return new Scheduler(nodes, outputs.stream().mapToInt(Output::node));
    }
}
