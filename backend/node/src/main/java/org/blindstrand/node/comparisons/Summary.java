package org.blindstrand.node.comparisons;

import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.jspecify.annotations.Nullable;

/** A comparison in brief. The agreement is the one that it runs under, if any. */
public record Summary(
        UUID id,
        ComparisonState state,
        Terms terms,
        @Nullable UUID agreement) {}
