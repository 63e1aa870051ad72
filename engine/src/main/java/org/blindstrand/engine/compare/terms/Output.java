package org.blindstrand.engine.compare.terms;

/** What can leave the circuit for a pair. Those that do are stored and sent in this order. */
public enum Output {
    /** 1 if the pair passes the threshold, and else 0. */
    WITHIN,
    /** 1 if one record of the pair is among the nearest to the other, and else 0. */
    NEAREST,
    SCORE,
    /** How many sites were compared. */
    SITES
}
