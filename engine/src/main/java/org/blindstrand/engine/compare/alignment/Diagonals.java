package org.blindstrand.engine.compare.alignment;

import java.util.ArrayList;
import java.util.List;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.KernelBuilder;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Routine;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.circuit.Words;
import org.blindstrand.engine.mpc.gates.Gates;

/**
 * For local alignment: each diagonal's last and best score. An anti-diagonal meets every second diagonal, in falling
 * order, so the odd and the even ones are kept apart.
 */
final class Diagonals {
    private final Gates gates;
    private final Cell cell;
    private final Range score;
    private final Band band;
    private final int half;
    private final Bus state;

    Diagonals(Gates gates, Cell cell, Band band) {
        this.gates = gates;
        this.cell = cell;
        this.score = cell.localScore;
        this.band = band;
        half = (band.diagonals() + 1) / 2;
        state = Bus.zeros(gates, 2 * score.width(), band.diagonals());
    }

    Bus.Slice from(int diagonal) {
        int depth = band.high() - diagonal;
        return state.at(depth % 2 * half + depth / 2);
    }

    /** The best score of all, by a tournament. */
    Scalar best() {
        Routine match = cell.kernel("match", this::defineMatch).on(gates, half);
        for (int left = band.diagonals(); left > 1; left -= left / 2) {
            match.run(left / 2, state.at(0), state.at(left - left / 2));
        }
        return new Scalar(state.at(0), score);
    }

    private void defineMatch(KernelBuilder builder) {
        Words words = new Words(builder);
        List<Word> bests = new ArrayList<>();
        for (int port = 0; port < 2; port++) {
            // The last scores come first in the port, and are no longer needed.
            words.read(port, score);
            bests.add(words.read(port, score));
        }
        Word winner = words.max(bests.getFirst(), bests.getLast());
        words.write(0, winner, score);
        words.write(0, winner, score);
    }
}
