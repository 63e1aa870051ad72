package org.blindstrand.engine.compare.metric;

import java.util.List;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.gates.Gates;
import org.jspecify.annotations.Nullable;

/** A pair's score, and how many of its sites were compared if the metric counts that. */
public record Score(Scalar value, @Nullable Scalar sites) {
    /** From a count of differences, which a count of the sites compared may follow. */
    public static Score ofDistance(Gates gates, List<Scalar> counts) {
        Scalar value = Scalar.compute(
                gates, "negative", counts, (words, count) -> words.subtract(words.constant(0), count.getFirst()));
        return new Score(value, counts.size() > 1 ? counts.getLast() : null);
    }
}
