package org.blindstrand.engine.compare.metric;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.blindstrand.engine.mpc.lattice.SparseRecord;

/**
 * Finds links in the clear, among records that one lab holds itself. It gives what the metric's circuit gives, and its time follows
 * the records. Not for several threads.
 *
 * @param <R> a record in the form that is quickest to compare
 */
public interface Matcher<R> {
    /** Stands for the sites compared, where none are counted. */
    int NO_SITES = -1;

    /** Which pairs are links. */
    interface Threshold {
        /** No pair of these lengths is a link with a lower score. */
        OptionalLong threshold(int rows, int columns);

        /** For two records of that length, of whose sites so many were compared. */
        boolean isLink(long score, int sites, int length);
    }

    interface Found {
        /** The place is that of the other record in its list. */
        void link(int place, long score, int sites);
    }

    /**
     * Gives a record the form in which it is compared.
     *
     * @param codes as the metric's {@link Encoder} gives them, unless the record is a genome on a reference
     * @param isKept if not, the record is compared only with those kept so far, and must not add to {@link #sharedHeap}
     */
    R prepare(byte[] codes, Optional<SparseRecord> genome, boolean isKept);

    /** About how many bytes the record takes. */
    long heap(R record);

    /** About how many bytes the kept records have in common. */
    default long sharedHeap() {
        return 0;
    }

    void compare(R one, List<R> others, Found found);
}
