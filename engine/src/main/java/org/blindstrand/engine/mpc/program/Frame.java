package org.blindstrand.engine.mpc.program;

import java.util.HashMap;
import java.util.Map;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Wires;

/** The wires of one {@link Program} in one run. They are allocated once, however often a loop turns. */
final class Frame {
    /** What all frames of a run share. */
    private static final class Shared {
        final Gates gates;
        final Wires first;
        final Wires second;
        final Wires outputs;
        int outputCount;

        Shared(Gates gates, int outputs) {
            this.gates = gates;
            first = gates.allocate(gates.lanes());
            second = gates.allocate(gates.lanes());
            this.outputs = gates.allocate(outputs);
        }
    }

    private final Program program;
    private final Shared shared;
    private final Wires slots;
    private final Wires entering;
    private final Wires carried;
    private final Map<Program, Frame> bodies = new HashMap<>();

    private Frame(Program program, Shared shared) {
        this.program = program;
        this.shared = shared;
        slots = shared.gates.allocate(program.slots);
        carried = shared.gates.allocate(program.parameters.length);
        entering = shared.gates.allocate(program.stages.stream()
                .mapToInt(stage -> Math.max(stage.proposerInputs().length, stage.responderInputs().length))
                .max()
                .orElse(0));
    }

    static Wires run(Program program, Gates gates) {
        Shared shared = new Shared(gates, Math.toIntExact(program.outputs()));
        new Frame(program, shared).turn();
        return shared.outputs;
    }

    private void turn() {
        slots.scatter(program.parameters, 0, program.parameters.length, carried);
        for (Program.Stage stage : program.stages) {
            enter(Role.PROPOSER, stage.proposerInputs());
            enter(Role.RESPONDER, stage.responderInputs());
            stage.gates().run(shared.gates, slots, shared.first, shared.second);
            for (int slot : stage.outputs()) {
                slots.copyTo(slot, shared.outputs, shared.outputCount++, 1);
            }
            Program.Loop loop = stage.loop();
            if (loop != null) {
                repeat(loop);
            }
        }
        slots.gather(program.results, 0, program.results.length, carried);
    }

    private void enter(Role owner, int[] inputs) {
        if (inputs.length > 0) {
            shared.gates.input(owner, null, entering, inputs.length);
            slots.scatter(inputs, 0, inputs.length, entering);
        }
    }

    private void repeat(Program.Loop loop) {
        Frame body = bodies.computeIfAbsent(loop.body(), inner -> new Frame(inner, shared));
        slots.gather(loop.arguments(), 0, loop.arguments().length, body.carried);
        shared.gates.repeat(loop.times(), body::turn);
        slots.scatter(loop.results(), 0, loop.results().length, body.carried);
    }
}
