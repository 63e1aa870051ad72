package org.blindstrand.engine.mpc.program;

import java.security.MessageDigest;
import java.util.List;
import java.util.stream.Stream;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.jspecify.annotations.Nullable;

/**
 * A circuit compiled to slots that wires take in turn, so that a run's memory follows the working set (Henecka, Schneider:
 * Faster Secure Two-Party Computation with Less Memory, ASIACCS 2013, §3.3 and §3.4). The body of a loop is a program of its
 * own, held once. Every array here lists slots. A program never changes, so several runs may share it.
 */
@SuppressWarnings("ArrayRecordComponent") // Stages and loops are never compared.
public final class Program {
    /** Takes inputs, runs gates, gives outputs, and then runs its loop. */
    record Stage(
            int[] proposerInputs,
            int[] responderInputs,
            Batches gates,
            int[] outputs,
            @Nullable Loop loop) {}

    /** The arguments are the body's parameters in its first turn, and the results are what they have become after its last. */
    record Loop(long times, Program body, int[] arguments, int[] results) {}

    final int slots;
    final int[] parameters;
    final List<Stage> stages;

    /** What each parameter is in the next turn. */
    final int[] results;

    Program(int slots, int[] parameters, List<Stage> stages, int[] results) {
        this.slots = slots;
        this.parameters = parameters;
        this.stages = stages;
        this.results = results;
    }

    /** How many bits come out. It throws {@link ArithmeticException} if they are past counting. */
    public long outputs() {
        long outputs = 0;
        for (Stage stage : stages) {
            Loop loop = stage.loop();
            long inLoop = loop == null
                    ? 0
                    : Math.multiplyExact(loop.times(), loop.body().outputs());
            outputs = Math.addExact(outputs + stage.outputs().length, inLoop);
        }
        return outputs;
    }

    /** Returns the output wires. */
    public Wires run(Gates gates) {
        return Frame.run(this, gates);
    }

    public void digest(MessageDigest digest) {
        Ints.digest(digest, stages.size());
        Ints.digest(digest, parameters);
        Ints.digest(digest, results);
        for (Stage stage : stages) {
            Stream.of(stage.proposerInputs(), stage.responderInputs(), stage.outputs())
                    .forEach(list -> Ints.digest(digest, list));
            stage.gates().digest(digest);
            Loop loop = stage.loop();
            if (loop != null) {
                Ints.digest(digest, (int) (loop.times() >>> Integer.SIZE), (int) loop.times());
                Ints.digest(digest, loop.arguments());
                Ints.digest(digest, loop.results());
                loop.body().digest(digest);
            }
        }
    }
}
