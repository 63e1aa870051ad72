package org.blindstrand.engine.compare.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.json;

import java.util.HexFormat;
import java.util.List;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Encoding;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("security")
class ScheduleTest {
    /** The parties compare the digest before any gate, and a covert garbler signs it. */
    @Test
    void theDigestNamesTheSuiteTheTermsTheLengthsAndTheUnit() {
        assertThat(List.of(
                        digest(Suite.V1, "lcs", 4, 4, 0),
                        digest(Suite.V2, "lcs", 4, 4, 0),
                        digest(Suite.V1, "edit-distance", 4, 4, 0),
                        digest(Suite.V1, "lcs", 5, 4, 0),
                        digest(Suite.V1, "lcs", 4, 5, 0),
                        digest(Suite.V1, "lcs", 4, 4, 1)))
                .doesNotHaveDuplicates();
    }

    private static String digest(Suite suite, String metric, int rows, int columns, int unit) {
        var schedule = new Schedule(
                ParsedTerms.read(json("metric", metric)),
                suite,
                new Way.Garbled(Encoding.BINARY),
                new int[] {rows},
                new int[] {columns});
        return HexFormat.of().formatHex(schedule.digest(unit));
    }
}
