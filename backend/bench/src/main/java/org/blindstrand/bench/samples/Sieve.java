package org.blindstrand.bench.samples;

import java.util.function.IntPredicate;

/** Rules out, quickly and for certain, nearly all pairs that are no links. The textbook oracles judge the rest. */
public interface Sieve {
    /** For one sample of the collection, which of the queries may be within the threshold of it. */
    IntPredicate mayLink(int index);
}
