package org.blindstrand.engine.compare.metric;

import java.util.List;
import org.blindstrand.engine.mpc.circuit.PairTable;

/** A score that follows from sums of the form Σₛ T[aₛ][bₛ], over the sites of two records of one length. */
public interface SumsOverSites {
    /** One for each sum. No entry is negative. */
    List<PairTable> tables();
}
