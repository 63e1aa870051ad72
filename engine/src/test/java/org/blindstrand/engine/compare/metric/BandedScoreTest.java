package org.blindstrand.engine.compare.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.with;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.blindstrand.engine.Cleartext;
import org.blindstrand.engine.Oracle;
import org.blindstrand.engine.RandomCase;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@link MetricCircuit} promises of a band, at every margin, with windows so small that they slide all the time. */
class BandedScoreTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"edit-distance", "weighted-edit-distance", "needleman-wunsch", "smith-waterman", "lcs", "hcs"})
    @Tag("slow")
    void aBandNeverOverratesAndIsExactAboveItsBound(String metricName) {
        int exactOnlyThanksToTheBound = 0;
        for (int seed = 0; seed < 120; seed++) {
            RandomCase random = new RandomCase(metricName, seed, 18, 12);
            Map<String, Object> json = with(random.terms, "strand", "forward");
            ParsedTerms parsed = ParsedTerms.read(json);
            MetricCircuit metric = parsed.circuit();
            long truth = Math.round(2
                    * new Oracle(json).value(random.a, random.b)
                    / (2 * parsed.valueOf(1).doubleValue()));
            int n = random.a.length();
            int m = random.b.length();
            InputRecord rows =
                    new InputRecord(Role.PROPOSER, n, Cleartext.own(Cleartext.encode(parsed, random.a)), 1 + seed % 40);
            InputRecord columns = new InputRecord(
                    Role.RESPONDER, m, Cleartext.own(Cleartext.encode(parsed, random.b)), 1 + seed % 23);
            assertThat(metric.scoreRange(n, m).high()).as("%s", random).isGreaterThanOrEqualTo(truth);
            assertThat(metric.scoreRange(n, m).low()).as("%s", random).isLessThanOrEqualTo(truth);

            for (int margin = 0; margin <= Math.min(n, m); margin++) {
                Band band = Band.withMargin(n, m, margin);
                OptionalLong bound = metric.bestOutside(band);
                for (Abilities abilities : List.of(Abilities.BINARY, Abilities.ARITHMETIC)) {
                    long banded = Cleartext.valueOf(
                            gates -> metric.scores(gates, abilities, List.of(new Pair(rows, columns, band)))
                                    .getFirst()
                                    .value());
                    String context = random + " in " + band + " on " + abilities;
                    assertThat(banded).as(context).isLessThanOrEqualTo(truth);
                    if (truth > bound.orElse(Long.MIN_VALUE)) {
                        assertThat(banded).as(context).isEqualTo(truth);
                        exactOnlyThanksToTheBound += bound.isPresent() ? 1 : 0;
                    }
                }
            }
        }
        assertThat(exactOnlyThanksToTheBound).isGreaterThan(100);
    }

    @Test
    void countsTheCellsThatTheSweepVisits() {
        for (int n = 0; n < 9; n++) {
            for (int m = 0; m < 9; m++) {
                for (int margin = 0; margin < 10; margin++) {
                    Band band = Band.withMargin(n, m, margin);
                    int[] lanes = IntStream.rangeClosed(2, n + m)
                            .map(sum -> Math.max(0, band.lastRow(sum) - band.firstRow(sum) + 1))
                            .toArray();
                    assertThat(band.cells())
                            .as("%s", band)
                            .isEqualTo(IntStream.of(lanes).sum());
                    assertThat(band.lanes())
                            .as("%s", band)
                            .isGreaterThanOrEqualTo(IntStream.of(lanes).max().orElse(0));
                }
            }
        }
    }
}
