package org.blindstrand.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.blindstrand.bench.StepTimes.Timing;
import org.blindstrand.engine.Plan;
import org.junit.jupiter.api.Test;

class CalibrationTest {
    @Test
    void recoversTheTimesThatRunsWereMadeFrom() {
        var random = new SplittableRandom(1);
        List<Timing> timings = Stream.generate(() -> {
                    double gates = random.nextDouble(1e8);
                    double transfers = random.nextDouble(500);
                    return new Timing(
                            "", Map.of("gate", gates, "transfer", transfers), (gates * 26 + transfers * 2e5) / 1e9);
                })
                .limit(10)
                .toList();

        StepTimes times = StepTimes.fit(timings);

        assertThat(times.properties()).endsWith("\ngate=26\ntransfer=200000\n");
        assertThat(times.errors()).contains("1.00 in the worst");
    }

    @Test
    void noStepTakesLessThanNoTime() {
        StepTimes times = StepTimes.fit(
                List.of(new Timing("", Map.of("a", 1e9), 2), new Timing("", Map.of("a", 1e9, "b", 1e9), 1)));

        // With b at 0, (a/2 - 1)² + (a - 1)² is least at 1.2.
        assertThat(times.nanoseconds().get("a")).isCloseTo(1.2, within(1e-9));
        assertThat(times.nanoseconds().get("b")).isZero();
    }

    @Test
    void defaultTermsAreHeldAgainstTheBestOfTheOthers() {
        assertThat(ChoiceRow.timeToBest(
                        Map.of("default terms", List.of(1.0), "slow", List.of(4.0), "quick", List.of(9.0, 2.0, 1.0))))
                .isEqualTo(0.5);
    }

    @Test
    void eachChoiceRowHasThePlannersFavouriteAmongItsContenders() {
        for (ChoiceRow row : ChoiceRow.ALL) {
            Workload.Inputs inputs = row.resized(100).workload().generate();
            assertThat(ChoiceRow.contenders(inputs))
                    .containsKey(Encoded.variantOf(Collections.min(
                            Encoded.of(inputs).candidates(), Comparator.comparingDouble(Plan::seconds))));
        }
    }

    @Test
    void aMissingLinkFails() {
        var inputs = new Workload.Inputs(Map.of(), List.of("a"), List.of("b", "c"), List.of(Double.NaN, 3.0));

        assertThatThrownBy(() -> inputs.check(List.of())).hasMessageContaining("right answer");
    }
}
