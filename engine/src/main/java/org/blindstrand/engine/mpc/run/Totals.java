package org.blindstrand.engine.mpc.run;

import java.util.List;
import org.blindstrand.engine.mpc.circuit.Range;

/**
 * A protocol that leaves the parties with additive shares of some totals, for every pair of their records.
 *
 * @param <R> a record
 */
public interface Totals<R> {
    /**
     * A number from 0 to {@code most}. It is the sum of the two shares modulo 2 to the {@link #shareBits}, without its lowest bits.
     *
     * @param droppedBits how many low bits hold noise. They depend on the records, so they must never be opened.
     * @param exactUpTo a higher total is only known to be higher than this
     */
    record Total(long most, int droppedBits, long exactUpTo) {
        public Total(long most, int droppedBits) {
            this(most, droppedBits, most);
        }

        public Range range() {
            return Range.upTo(most);
        }

        public int shareBits() {
            return range().width() + droppedBits;
        }
    }

    /** One party's shares. */
    interface Shares {
        /** A new array with one total of some pairs, which are numbered row by row. */
        long[] of(int total, int firstPair, int count);
    }

    List<Total> totals();

    Cost cost();

    /** The part of the cost's heap that the shares go on holding. */
    long sharesHeap();

    Shares shares(Run run, List<R> own);
}
