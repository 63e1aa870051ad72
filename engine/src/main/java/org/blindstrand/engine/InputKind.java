package org.blindstrand.engine;

/** What a metric takes as a record. Later releases add constants. */
public enum InputKind {
    /** Sequences of any length. */
    SEQUENCES,
    /** Sequences that have been aligned, and so all have one length. */
    ALIGNED,
    /** Sets of variants, as text with a variant on each line. */
    VARIANTS,

    /** Allele profiles, as text with a line for each locus of a panel. The line is empty where the locus has no call. */
    ALLELES,

    /** A character for each site of a panel: the copies of the alternate allele, 0, 1 or 2, or a dot where there is no call. */
    GENOTYPES;

    /** Whether all records of a comparison must have the same length. */
    public boolean hasOneLength() {
        return this != SEQUENCES && this != VARIANTS;
    }
}
