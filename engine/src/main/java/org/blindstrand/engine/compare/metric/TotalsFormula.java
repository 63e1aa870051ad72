package org.blindstrand.engine.compare.metric;

import java.util.List;
import org.blindstrand.engine.mpc.circuit.Bit;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.circuit.Words;

/** How a pair's score follows from totals that the parties hold as additive shares. It serves every pair, so each AND counts. */
public interface TotalsFormula {
    /** The first total is a distance. */
    TotalsFormula DISTANCE = new TotalsFormula() {
        @Override
        public Word score(Words words, List<Total> totals, int length) {
            return words.subtract(words.constant(0), totals.getFirst().value());
        }

        @Override
        public Link link(Words words, List<Total> totals, long threshold) {
            Total distance = totals.getFirst();
            long furthest = Math.min(-threshold, distance.range().high());
            // Inverted, distance − furthest − 1 is furthest − distance.
            Word beyond = distance.less(furthest + 1);
            return new Link(
                    distance.atLeast(furthest + 1).not(),
                    new Word(Range.upTo(furthest), bit -> beyond.bit(bit).not()),
                    -furthest);
        }
    };

    /** A number from 0 up. Each constant that is taken from it costs an adder, and subtracting costs nothing more. */
    interface Total {
        Range range();

        /** The total less the constant, modulo 2 to the width of the range. */
        Word less(long constant);

        /** It shares its adder with {@link #less} of the same constant. */
        Bit atLeast(long least);

        default Word value() {
            return new Word(range(), less(0)::bit);
        }
    }

    /** If the threshold is reached, the score is {@code least} plus the margin. Otherwise the margin must not be opened. */
    record Link(Bit reaches, Word margin, long least) {}

    /** For records of that length. */
    Word score(Words words, List<Total> totals, int length);

    Link link(Words words, List<Total> totals, long threshold);

    default Bit reaches(Words words, List<Total> totals, long threshold) {
        return link(words, totals, threshold).reaches();
    }
}
