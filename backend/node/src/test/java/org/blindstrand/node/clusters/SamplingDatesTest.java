package org.blindstrand.node.clusters;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class SamplingDatesTest {
    @Test
    void theDateOfSamplingComesFirst() {
        assertThat(SamplingDates.of(Map.of("received", "2021-03-01", "Collection date", "2021-02")))
                .isEqualTo("2021-02");
        assertThat(SamplingDates.of(Map.of("year", "2021", "sequenced", "2021-04-01", "received", "2021-03-04")))
                .isEqualTo("2021-03-04");
        assertThat(SamplingDates.of(Map.of("Year", "2021"))).isEqualTo("2021");
    }

    @Test
    void aBirthdayASequenceTypeAndOtherTextAreNone() {
        assertThat(SamplingDates.of(Map.of(
                        "date_of_birth",
                        "1950-01-02",
                        "DOB",
                        "1950-01-02",
                        "ST",
                        "2019",
                        "sample",
                        "2021-13",
                        "date",
                        "soon")))
                .isNull();
    }
}
