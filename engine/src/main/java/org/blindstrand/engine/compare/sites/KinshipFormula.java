package org.blindstrand.engine.compare.sites;

import java.util.List;
import org.blindstrand.engine.compare.metric.TotalsFormula;
import org.blindstrand.engine.mpc.circuit.Bit;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.circuit.Words;

/**
 * {@link Kinship} from shared totals. With h = ⌊500 · squares / fewer⌋ the score is 500 − ⌊(h + 1) / 2⌋. So it reaches a threshold t
 * exactly if h ≤ 2 · (500 − t), and then lies half of that difference above it, rounded down.
 */
final class KinshipFormula implements TotalsFormula {
    @Override
    public Word score(Words words, List<Total> totals, int length) {
        return Kinship.ratio(
                words, totals.subList(0, 3).stream().map(Total::value).toList(), length);
    }

    /** It needs no division, and fails by itself for someone with no heterozygous call. */
    @Override
    public Bit reaches(Words words, List<Total> totals, long threshold) {
        if (threshold > Kinship.HALF) {
            return Bit.ZERO;
        }
        return words.atLeast(scaledSquares(words, totals), words.times(fewer(words, totals), mostHalves(threshold) + 1))
                .not();
    }

    /** Only the quotient's bits that a link can have are worked out. */
    @Override
    public Link link(Words words, List<Total> totals, long threshold) {
        if (threshold > Kinship.HALF) {
            return new Link(Bit.ZERO, words.constant(0), Kinship.HALF);
        }
        long most = mostHalves(threshold);
        Word halves = words.shortQuotient(
                scaledSquares(words, totals),
                fewer(words, totals),
                Range.upTo(most).width());
        Word spare = words.subtract(words.constant(most), halves);
        return new Link(
                words.atLeast(spare, words.constant(0)),
                new Word(Range.upTo(most / 2), bit -> spare.bit(bit + 1)),
                threshold);
    }

    private static long mostHalves(long threshold) {
        return 2 * (Kinship.HALF - threshold);
    }

    private static Word scaledSquares(Words words, List<Total> totals) {
        return words.times(totals.getFirst().value(), Kinship.HALF);
    }

    private static Word fewer(Words words, List<Total> totals) {
        return words.min(totals.get(1).value(), totals.get(2).value());
    }
}
