package org.blindstrand.engine.compare.metric;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.fields.Fields;
import org.blindstrand.engine.compare.fields.Rule;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.gates.Gates;

/** A metric under some terms, as a circuit that scores pairs of records. Higher is better: a distance is scored as its negative. */
public interface MetricCircuit {
    Encoder encoder();

    /** What a score of 1 is worth in the result. */
    default BigDecimal point() {
        return BigDecimal.ONE;
    }

    /** Present if the score follows from sums over sites, which the method {@code products} can compute. */
    default Optional<SumsOverSites> sums() {
        return Optional.empty();
    }

    /** For a metric whose totals a method can compute without gates: the {@link #sums}, or a distance and then the sites compared. */
    default TotalsFormula fromTotals() {
        return TotalsFormula.DISTANCE;
    }

    /** Present if links can be found in the clear much more quickly than by running the circuit. */
    default Optional<Matcher<?>> matcher(Matcher.Threshold threshold) {
        return Optional.empty();
    }

    /** The circuit that also counts the sites compared, for a metric that has the option {@code reveal.sites}. */
    default MetricCircuit countingSites() {
        return this;
    }

    /** Refuses terms that the {@link Rule}s allow and this circuit cannot run. */
    default void check(Fields terms) {}

    /** Whether a back end with these abilities can carry this metric's numbers. Lengths do not change that. */
    default boolean fits(Abilities abilities) {
        return true;
    }

    /** Enters a record once for all its pairs, where that pays. Of several forms that come back, the best score counts. */
    default List<InputRecord> enter(Gates gates, Abilities abilities, InputRecord record) {
        return List.of(record);
    }

    /** The wires that {@link #enter} holds for a record. */
    default long keptWires(Abilities abilities, Role owner, int length) {
        return 0;
    }

    /**
     * Scores, for each pair, the best alignment that its band admits. That is never above the true score, and equals it
     * whenever the true score is above {@link #bestOutside}.
     */
    List<Score> scores(Gates gates, Abilities abilities, List<Pair> pairs);

    /** For {@link Abilities#GUARDED}: the bits that entering these records and scoring these pairs take from their owner, in order. */
    Stream<byte[]> inputBits(List<InputRecord> own, List<Pair> pairs);

    /** The worst and the best score of any two records of these lengths. They set the bits that a result can reveal, and the worst sets the fixed band. */
    Range scoreRange(int rows, int columns);

    /** The score of a pair that cannot be judged, which is below that of every pair that can. */
    default long noScore(int rows, int columns) {
        return scoreRange(rows, columns).low() - 1;
    }

    /** What no alignment that leaves the band can beat, from the lengths alone. Empty if none leaves it. */
    default OptionalLong bestOutside(Band band) {
        return OptionalLong.empty();
    }

    /** About the score of two near-identical records. A band whose bound is higher is not worth trying. */
    default double likelyBest(int rows, int columns) {
        return scoreRange(rows, columns).high();
    }

    /** About how many wires a pair holds while its band is computed, if that grows with the band. */
    default long liveWires(Abilities abilities, Band band) {
        return 0;
    }
}
