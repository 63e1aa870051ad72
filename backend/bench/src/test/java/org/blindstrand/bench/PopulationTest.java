package org.blindstrand.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.blindstrand.bench.Population.Pair;
import org.blindstrand.bench.samples.Families;
import org.blindstrand.engine.PairResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PopulationTest {
    private static final int QUERIES = 6;
    private static final int RECORDS = 70;

    static Stream<Organism> organisms() {
        return Stream.of(
                Organism.VIRUS.withLength(9000),
                Organism.TUBERCULOSIS.withLength(80_000),
                Organism.PROFILES.withLength(300),
                Organism.PEOPLE.withLength(2000));
    }

    @ParameterizedTest
    @MethodSource("organisms")
    void theSieveLosesNoLinkThatTheTextbookFinds(Organism organism) {
        Population population = Population.of(organism, RECORDS, 1);
        double threshold = organism.threshold().doubleValue();
        Map<Pair, Double> all = new HashMap<>();
        for (int record = 0; record < RECORDS; record++) {
            String theirs = population.masked(population.samples().truth(record));
            for (int query = 0; query < QUERIES; query++) {
                double value = organism.value()
                        .applyAsDouble(population.samples().truth(Families.FIRST_QUERY + query), theirs);
                if (threshold < 1 ? value >= threshold : value <= threshold) {
                    all.put(new Pair(query, record), value);
                }
            }
        }

        assertThat(all).hasSizeBetween(3, QUERIES * RECORDS / 4);
        assertThat(population.links(QUERIES, RECORDS, 0)).isEqualTo(all);
    }

    @Test
    void onlyTheMinimumOfSitesKeepsAFailedSampleFromLinking() {
        Population population = Population.of(Organism.VIRUS, RECORDS, 1);

        assertThat(population.links(QUERIES, RECORDS, 0)).containsKey(new Pair(4, 4));
        assertThat(population.links(QUERIES, RECORDS, 15_000)).isNotEmpty().doesNotContainKey(new Pair(4, 4));
    }

    @Test
    void aMissingAnExtraOrAWrongLinkFailsTheRow() {
        Map<Pair, Double> links = Map.of(new Pair(0, 7), 1.0);
        var right = new PairResult(7, 0, BigDecimal.ONE, null, null);

        assertThatCode(() -> ScaleRig.check(List.of(right), true, links)).doesNotThrowAnyException();
        assertThatThrownBy(() -> ScaleRig.check(List.of(), true, links)).hasMessageContaining("missed 1");
        assertThatThrownBy(() -> ScaleRig.check(List.of(right), false, links)).hasMessageContaining("no link");
        assertThatThrownBy(() -> ScaleRig.check(List.of(new PairResult(7, 0, BigDecimal.TWO, null, null)), true, links))
                .hasMessageContaining("is 1.0");
    }
}
