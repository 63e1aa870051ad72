package org.blindstrand.engine;

/** What a party that is due the result learns. It is the term {@code reveal.what}. Later releases add constants. */
public enum Revealed {
    /** Every pair's value. */
    VALUE,
    /** Whether each pair is within the threshold. */
    WITHIN,
    /** Which records are the nearest to each record of the other side. */
    NEAREST,
    /** The pairs within the threshold, with their values. */
    LINKS
}
