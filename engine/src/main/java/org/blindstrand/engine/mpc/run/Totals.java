package org.blindstrand.engine.mpc.run;

import java.util.List;
import org.blindstrand.engine.mpc.circuit.Range;

/** A protocol that leaves the parties with additive shares of some sums, for every pair of their records. */
public interface Totals {
    /** One for each sum. */
    List<Range> ranges();

    Cost cost();

    /** This party's share of each sum and pair, row by row, modulo 2 to the width of the sum's range. */
    long[][] shares(Run run, byte[] salt, List<byte[]> own);
}
