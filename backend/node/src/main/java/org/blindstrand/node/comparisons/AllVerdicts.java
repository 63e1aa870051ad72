package org.blindstrand.node.comparisons;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import org.blindstrand.engine.PairResult;

/** A yes or a no for each pair, from the stored yeses. It is quickest when it is read in order, and serves one thread. */
final class AllVerdicts extends AbstractList<PairResult> {
    private final List<PairResult> yeses;
    private final int rows;
    private final int columns;

    /** The pair after the one that was read last, and the first yes that is not before it. */
    private int nextPair;

    private int nextYes;

    AllVerdicts(List<PairResult> yeses, int rows, int columns) {
        this.yeses = yeses;
        this.rows = rows;
        this.columns = columns;
    }

    @Override
    public PairResult get(int index) {
        Objects.checkIndex(index, size());
        if (index != nextPair) {
            nextYes = countYesesBefore(index);
        }
        nextPair = index + 1;
        return nextYes < yeses.size() && indexOfYes(nextYes) == index
                ? yeses.get(nextYes++)
                : new PairResult(index / columns, index % columns, null, false, null);
    }

    @Override
    public int size() {
        return rows * columns;
    }

    private int countYesesBefore(int index) {
        int low = 0;
        int high = yeses.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (indexOfYes(middle) < index) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private int indexOfYes(int number) {
        PairResult yes = yeses.get(number);
        return yes.proposer() * columns + yes.responder();
    }
}
