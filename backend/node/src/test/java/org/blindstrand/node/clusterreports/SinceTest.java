package org.blindstrand.node.clusterreports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import org.blindstrand.node.web.Problem;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SinceTest {
    private static final Instant NOW = Instant.parse("2026-03-09T12:00:00Z");

    @ParameterizedTest
    @CsvSource({
        ", 2026-03-02T12:00Z",
        "2026-03-02, 2026-03-02T00:00Z",
        "2026-03-02T08:00+01:00, 2026-03-02T08:00+01:00",
        "2026-03-02T08:00:00 01:00, 2026-03-02T08:00+01:00",
        "2026-03-09T12:00:00.001Z, 2026-03-09T12:00:00.001Z"
    })
    void aDayOrATimeKeepsItsOffset(String typed, String expected) {
        assertThat(Since.parse(typed, NOW)).hasToString(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "02/03/2026", "2026-02-30", "2026-03-02T08:00", "2026-03-02 08:00", "2026-03-10"})
    void whatIsAmbiguousOrStillToComeIsRefused(String typed) {
        assertThatThrownBy(() -> Since.parse(typed, NOW)).isInstanceOf(Problem.class);
    }
}
