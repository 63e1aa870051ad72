package org.blindstrand.node.comparisons;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeLeftTest {
    /** The plan says 100 seconds. The last three runs take 400. */
    @ParameterizedTest
    @CsvSource({"0, 0, 100", "12.5, 0.125, 88", "100, 1, 0", "50, 0.125, 219", "100, 0.25, 300", "300, 0.75, 100"})
    void thePaceTakesOverFromThePlan(double busy, double share, long left) {
        assertThat(ComparisonEvent.secondsLeft(100, busy, share)).isEqualTo(left);
    }
}
