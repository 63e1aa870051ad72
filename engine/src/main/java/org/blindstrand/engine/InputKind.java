package org.blindstrand.engine;

/** What a metric takes as a record. Later releases add constants. */
public enum InputKind {
    /** Sequences of any length. */
    SEQUENCES,
    /** Sequences that have been aligned, and so all have one length. */
    ALIGNED,
    /** Sets of variants, as text with a variant on each line. */
    VARIANTS
}
