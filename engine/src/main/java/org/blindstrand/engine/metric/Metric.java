package org.blindstrand.engine.metric;

import java.util.List;
import java.util.OptionalLong;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.circuit.Encoding;
import org.blindstrand.engine.gates.Gates;
import org.blindstrand.engine.gates.Side;

/** A circuit that scores two sequences. Higher is better: a distance is scored as its negative. */
public interface Metric {
    /**
     * Scores, for each pair, the best alignment that its band admits. That is never above the true score, and equals it whenever the
     * true score is above {@link #bestOutside}.
     */
    List<Score> scores(Gates gates, Encoding encoding, List<Pair> pairs);

    /** The metric with the gates that it has in that suite. */
    default Metric in(Suite suite) {
        return this;
    }

    /** Enters a whole record now, so that the pairs which it is in need not. */
    Strand keep(Gates gates, Encoding encoding, Strand strand);

    /** The wires that {@link #keep} holds for each symbol. */
    int keptWires(Encoding encoding, Side owner);

    /** Whether the encoding can carry this metric's numbers. Lengths do not change that. */
    boolean fits(Encoding encoding);

    /** What no two sequences of these lengths can beat. */
    long bestPossible(int rows, int columns);

    /** What any two sequences of these lengths reach. */
    long worstPossible(int rows, int columns);

    /** What no alignment that leaves the band can beat, from the lengths alone. Empty if none leaves it. */
    OptionalLong bestOutside(Band band);

    /** About the score of two near-identical sequences. A band whose bound is higher is not worth trying. */
    double likelyBest(int rows, int columns);
}
