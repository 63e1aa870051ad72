package org.blindstrand.engine.mpc.program;

import java.util.stream.IntStream;
import org.blindstrand.engine.mpc.circuit.Nodes;
import org.jspecify.annotations.Nullable;

/** A {@link Program.Stage} as it is recorded, with nodes in place of slots. */
final class Draft {
    final Ints proposerInputs = new Ints();
    final Ints responderInputs = new Ints();
    final Ints outputs = new Ints();

    /** The first node past its gates. */
    int end;

    /** A result that nothing reads is {@link Nodes#NONE}. */
    Program.@Nullable Loop loop;

    /** Its outputs, and its loop's arguments. */
    IntStream nodesRead() {
        return IntStream.concat(outputs.stream(), loop == null ? IntStream.empty() : IntStream.of(loop.arguments()));
    }
}
