package org.blindstrand.engine;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The result for one record of each party, by their indexes from 0. The terms decide whether it has a {@code value}, or only
 * whether the pair is {@code within} the threshold, or neither as it is one of the nearest. With {@code links}, only
 * the pairs within the threshold have a result, which is their value. They also decide whether it
 * has the number of {@code sites} compared.
 */
public record PairResult(
        int proposer,
        int responder,
        @Nullable BigDecimal value,
        @Nullable Boolean within,
        @Nullable Integer sites) {}
