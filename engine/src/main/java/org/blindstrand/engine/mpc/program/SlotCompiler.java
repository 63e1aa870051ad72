package org.blindstrand.engine.mpc.program;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.blindstrand.engine.mpc.circuit.Nodes;
import org.blindstrand.engine.mpc.circuit.Scheduler;

/** Turns recorded nodes into a {@link Program}, whose independent gates run in batches. */
final class SlotCompiler {
    private final Nodes nodes;
    private final Scheduler scheduler;

    private SlotCompiler(Nodes nodes, Scheduler scheduler) {
        this.nodes = nodes;
        this.scheduler = scheduler;
    }

    static Program compile(Nodes nodes, int[] parameters, List<Draft> drafts, int[] results) {
        var scheduler = new Scheduler(
                nodes, IntStream.concat(IntStream.of(results), drafts.stream().flatMapToInt(Draft::nodesRead)));
        var compiler = new SlotCompiler(nodes, scheduler);
        int[] parameterSlots = compiler.place(IntStream.of(parameters));
        List<Program.Stage> stages = new ArrayList<>();
        int start = 0;
        for (Draft draft : drafts) {
            stages.add(compiler.stage(draft, start));
            start = draft.end;
        }
        return new Program(scheduler.slots(), parameterSlots, List.copyOf(stages), compiler.use(IntStream.of(results)));
    }

    private Program.Stage stage(Draft draft, int start) {
        Program.Loop loop = draft.loop;
        return new Program.Stage(
                place(draft.proposerInputs.stream()),
                place(draft.responderInputs.stream()),
                batches(IntStream.range(start, draft.end)
                        .filter(node ->
                                scheduler.isLive(node) && nodes.get(node).gate() != null)
                        .toArray()),
                use(draft.outputs.stream()),
                loop == null
                        ? null
                        : new Program.Loop(
                                loop.times(),
                                loop.body(),
                                use(IntStream.of(loop.arguments())),
                                place(IntStream.of(loop.results()))));
    }

    /**
     * Gates are reordered only within a window, which bounds what that adds to the working set. A batch reads all its operands
     * before it writes, so a slot that one of its gates frees can take another's output.
     */
    private Batches batches(int[] gates) {
        Ints kinds = new Ints();
        Ints sizes = new Ints();
        int[] firsts = new int[gates.length];
        int[] seconds = new int[gates.length];
        int[] outs = new int[gates.length];
        for (int next = 0; next < gates.length; ) {
            int[] window = Arrays.copyOfRange(gates, next, Math.min(gates.length, next + Scheduler.WINDOW));
            for (int[] layer : scheduler.byDepth(window, Batches.KINDS)) {
                kinds.add(Batches.KINDS.indexOf(nodes.get(layer[0]).gate()));
                sizes.add(layer.length);
                for (int gate : layer) {
                    firsts[next] = scheduler.use(nodes.get(gate).a());
                    seconds[next] = scheduler.use(nodes.get(gate).b());
                    outs[next++] = scheduler.place(gate);
                }
            }
        }
        return new Batches(kinds, sizes, firsts, seconds, outs);
    }

    private int[] place(IntStream written) {
        return written.map(scheduler::place).toArray();
    }

    private int[] use(IntStream read) {
        return read.map(scheduler::use).toArray();
    }
}
