package org.blindstrand.engine.compare.alignment;

import java.util.List;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.Kernel;
import org.blindstrand.engine.mpc.circuit.KernelBuilder;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Routine;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.circuit.Words;
import org.blindstrand.engine.mpc.gates.Gates;

/** For free end gaps: walks the last row or column, keeping how far the best score so far lies above the current one. */
final class EdgeScan {
    private final Routine routine;
    private final Scalar lead;

    /**
     * @param state the cell's port whose states will pass
     * @param cells how many cells will pass; with 0 the edge is ignored
     */
    EdgeScan(Gates gates, Scores scores, Cell cell, int state, int cells) {
        Range range = Range.upTo((long) cells * scores.shortestGap());
        routine = gates.remembering(List.of("edge", cell, state, range), () -> kernel(scores, cell, state, range))
                .on(gates, 1);
        lead = new Scalar(Bus.zeros(gates, range.width(), 1).at(0), range);
    }

    private static Kernel kernel(Scores scores, Cell cell, int state, Range range) {
        KernelBuilder builder = new KernelBuilder();
        if (!range.isConstant()) {
            Words words = new Words(builder);
            Word difference = cell.readDifference(builder, state);
            Word drop = words.subtract(words.constant(scores.shortestGap()), difference);
            words.write(1, words.max(words.constant(0), words.add(words.read(1, range), drop)), range);
        }
        return builder.build();
    }

    /** Takes a cell's outgoing state. Only a count may pass several at once. */
    void pass(Bus.Slice state, int cells) {
        routine.run(cells, state, lead.wires());
    }

    /** What the best score on the edge adds to the last cell's. */
    Scalar lead() {
        return lead;
    }
}
