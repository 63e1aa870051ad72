package org.blindstrand.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.blindstrand.bench.Rig.Sample;
import org.blindstrand.bench.RowResult.Reading;
import org.blindstrand.bench.workloads.Task;
import org.blindstrand.engine.PairResult;
import org.junit.jupiter.api.Test;

class FiguresTest {
    private static final Row ENGINE = Rows.ALL.getFirst();

    @Test
    void judgesTheMedianRunAgainstTheYardstick() {
        Yardstick yardstick =
                Yardstick.parse("+H:16384\n+F:25:AES-128-ECB:7500000000.00\n").orElseThrow();
        List<Sample> samples = Stream.of(9.0, 1.0, 3.0)
                .map(time -> new Sample(time, 2_720_000_000L, null))
                .toList();

        RowResult result = RowResult.of(ENGINE, samples, yardstick, null);

        assertThat(yardstick.empSeconds()).isEqualTo(6.0);
        assertThat(result.figures())
                .containsEntry("speedToEmp", new Reading(2.0, 1.5, true))
                .containsEntry("bytesPerCell", new Reading(170.0, 130, false));
        assertThat(result.toText()).contains("at least 1.5, met", "at most 130, MISSED");
    }

    @Test
    void takesRatiosAgainstTheBaselineRow() {
        RowResult baseline = RowResult.of(ENGINE, List.of(new Sample(2, 1000, null)), null, null);
        Row row = new Row(
                "",
                "",
                ENGINE.workload(),
                ENGINE.rig(),
                Map.of(Figure.RATE_TO_BASELINE, 0.5, Figure.BYTES_TO_BASELINE, 1.5));
        assertThat(RowResult.of(row, List.of(new Sample(10, 1250, null)), null, baseline)
                        .figures())
                .containsEntry("rateToBaseline", new Reading(0.25, 0.5, false))
                .containsEntry("bytesToBaseline", new Reading(1.25, 1.5, true));
    }

    @Test
    void judgesARowByItsAnds() {
        Yardstick halfAsFastAsEmpsMachine = new Yardstick(45 / 9.4, 9.4);
        RowResult baseline = RowResult.of(ENGINE, List.of(new Sample(10, 1, 40L)), null, null);
        Row row = new Row(
                "",
                "",
                ENGINE.workload(),
                ENGINE.rig(),
                Map.of(
                        Figure.BYTES_PER_AND,
                        34.0,
                        Figure.MILLION_ANDS_PER_SECOND,
                        0.45,
                        Figure.TIME_TO_BASELINE,
                        7.0,
                        Figure.HEAP_TO_BASELINE,
                        1.25));

        assertThat(RowResult.of(row, List.of(new Sample(80, 2_112_000_000L, 60L)), halfAsFastAsEmpsMachine, baseline)
                        .figures())
                .containsEntry("bytesPerAnd", new Reading(33.0, 34, true))
                .containsEntry("millionAndsPerSecond", new Reading(1.6, 0.45, true))
                .containsEntry("timeToBaseline", new Reading(8.0, 7, false))
                .containsEntry("heapToBaseline", new Reading(1.5, 1.25, false));
    }

    @Test
    void everyWorkloadsTermsAgreeWithItsOracle() throws IOException {
        for (Row row : Rows.ALL) {
            assertThat(new DryRunRig()
                            .measure(row.workload()
                                    .withLength(60)
                                    .withRecords(1, Math.min(3, row.workload().columns()))))
                    .as(row.name())
                    .hasSize(1);
        }
    }

    @Test
    void aWrongAnswerFails() {
        Workload.Inputs inputs = ENGINE.workload().withLength(20).generate();
        assertThatIOException()
                .isThrownBy(() -> inputs.check(List.of(
                        new PairResult(0, 0, BigDecimal.valueOf(inputs.answers().getFirst() + 1), null, null))));
    }

    @Test
    void aCircuitsRowShowsItsCountsInFullAndFailsOnAWrongAnswer() throws IOException {
        var instance = new Task.Instance(List.of(), List.of(), List.of(BigInteger.ONE)::equals);
        var right = new CircuitPartyCommand.Report(List.of(BigInteger.ONE), 5121, 9, 0.5, 200_000, 1);
        var wrong = new CircuitPartyCommand.Report(List.of(BigInteger.TWO), 5121, 9, 0.5, 200_000, 1);

        assertThat(CircuitResult.of(CircuitRows.ALL.get(1), List.of(CircuitRow.checked(instance, right, right)))
                        .toText())
                .contains("5,130 gates", "5,121   target: at most 5,120, MISSED", "at most 503,000, met");
        assertThatIOException().isThrownBy(() -> CircuitRow.checked(instance, wrong, wrong));
        assertThatIOException().isThrownBy(() -> CircuitRow.checked(instance, right, wrong));
    }

    @Test
    void theOracleKnowsTheTextbookCases() {
        assertThat(Oracles.editDistance("kitten", "sitting")).isEqualTo(3);
        assertThat(Oracles.editDistance("intention", "execution")).isEqualTo(5);
        assertThat(Oracles.editDistance("abc", "")).isEqualTo(3);
    }
}
