package org.blindstrand.node.datasets;

import org.blindstrand.node.web.Coded;

/** What a dataset's symbols seem to be. */
public enum Kind implements Coded {
    NUCLEOTIDE,
    PROTEIN,
    TEXT,
    VARIANTS
}
