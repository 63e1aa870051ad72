package org.blindstrand.engine.compare.metric;

import org.blindstrand.engine.mpc.circuit.Scalar;
import org.jspecify.annotations.Nullable;

/** A pair's score, and how many of its sites were compared if the metric counts that. */
public record Score(Scalar value, @Nullable Scalar sites) {}
