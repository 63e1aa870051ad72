package org.blindstrand.node.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class TrafficTest {
    private static final long SECOND = 1_000_000_000;
    private static final Duration ROUND_TRIP = Duration.ofMillis(30);

    @Test
    void unitsAtOnceShareTheirTimeAndTheTimeInTheQueueDoesNotCount() {
        var traffic = new Traffic();
        traffic.begin(0);
        traffic.begin(SECOND);
        traffic.end(3 * SECOND, 25_000_000, true);
        traffic.end(4 * SECOND, 25_000_000, true);
        traffic.begin(60 * SECOND);
        traffic.end(64 * SECOND, 50_000_000, true);

        assertThat(traffic.megabits(0, ROUND_TRIP)).hasValue(100);
    }

    @Test
    void aRunThatWasShortOrBrokeOffOrWaitedForRoundTripsGivesNoRate() {
        assertThat(inOneSecond(1_000_000, true).megabits(0, ROUND_TRIP)).isEmpty();
        assertThat(inOneSecond(100_000_000, false).megabits(0, ROUND_TRIP)).isEmpty();
        assertThat(inOneSecond(100_000_000, true).megabits(20 / 1e8, ROUND_TRIP))
                .isEmpty();
        assertThat(inOneSecond(100_000_000, true).megabits(2 / 1e8, ROUND_TRIP)).hasValue(851);
    }

    private static Traffic inOneSecond(long bytes, boolean isWhole) {
        var traffic = new Traffic();
        traffic.begin(0);
        traffic.end(SECOND, bytes, isWhole);
        return traffic;
    }
}
