package org.blindstrand.node.queries;

import java.util.Optional;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;

/** How many of the holder's records, and of the querier's, go into one comparison of a query. */
public record BlockSize(int offered, int queried) {
    public static final BlockSize ANY = new BlockSize(Integer.MAX_VALUE, Integer.MAX_VALUE);

    /** Whether fewer records may mend what the planner of either node has refused. */
    public static boolean isTooLarge(Problem problem) {
        return problem.code() == ErrorCode.COMPARISON_TOO_LARGE
                || problem.code() == ErrorCode.DATASET_UNFIT
                || problem.isAbout("plan.bytes");
    }

    /**
     * The even part of these records that the terms allow, within a bound. It cuts the side that has more: a comparison may cost
     * something for each record, and a squarer one has fewer records for its pairs.
     */
    public BlockSize cut(Terms terms, BlockSize bound) {
        int most = terms.mostPairs();
        var size = new BlockSize(
                evenPart(offered, bound.offered),
                evenPart(queried, Math.min(bound.queried, Math.min(terms.maxRecords(), most))));
        if (size.cutsOffered(terms)) {
            return new BlockSize(evenPart(offered, Math.min(size.offered, most / size.queried)), size.queried);
        }
        return new BlockSize(size.offered, evenPart(queried, Math.clamp(most / size.offered, 1, size.queried)));
    }

    /** Empty if it cannot be smaller. */
    public Optional<BlockSize> halved(Terms terms) {
        BlockSize half = cutsOffered(terms)
                ? new BlockSize(Math.ceilDiv(offered, 2), queried)
                : new BlockSize(offered, Math.ceilDiv(queried, 2));
        return Optional.of(half).filter(smaller -> !smaller.equals(this));
    }

    /** The nearest are chosen from the whole collection. */
    private boolean cutsOffered(Terms terms) {
        return offered > queried && terms.nearestAmong().isEmpty();
    }

    private static int evenPart(int count, int most) {
        return Math.ceilDiv(count, Math.ceilDiv(count, most));
    }
}
