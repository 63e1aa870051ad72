package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.engine.Runs.compare;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.random;
import static org.blindstrand.engine.Runs.terms;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Allele distance and kinship against their definitions, by every method and at every level. */
class TypingTest {
    @ParameterizedTest
    @CsvSource({"method, garbling, 1100", "method, sharing, 1100", "security, covert, 20", "security, malicious, 20"})
    void allelesDifferWhereBothAreCalled(String field, String value, int loci) throws IOException {
        Random random = new Random(1);
        List<String> calls = List.of("", "1", "2", "12", "d41d8cd98f00b204e9800998ecf8427e");
        List<List<String>> profiles = Stream.generate(() ->
                        random.ints(loci, 0, calls.size()).mapToObj(calls::get).toList())
                .limit(3)
                .toList();
        String[] records = profiles.stream()
                .map(profile -> String.join("\n", profile) + "\n")
                .toArray(String[]::new);

        assertThat(compare(
                        json("metric", "allele-distance", field, value, "reveal", json("sites", true)),
                        Arrays.copyOf(records, 2),
                        records))
                .hasSize(6)
                .allSatisfy(pair -> {
                    List<String> a = profiles.get(pair.proposer());
                    List<String> b = profiles.get(pair.responder());
                    int[] both = IntStream.range(0, loci)
                            .filter(i -> !a.get(i).isEmpty() && !b.get(i).isEmpty())
                            .toArray();
                    assertThat(pair.sites()).isEqualTo(both.length);
                    assertThat(pair.value().longValue())
                            .isEqualTo(IntStream.of(both)
                                    .filter(i -> !a.get(i).equals(b.get(i)))
                                    .count());
                });
    }

    @ParameterizedTest
    @CsvSource({"method, garbling", "method, products", "method, sharing", "security, covert", "security, malicious"})
    void kinshipIsKingRobust(String field, String value) throws IOException {
        Random random = new Random(2);
        String[] people = {
            "1" + random(random, "000112.", 59),
            "1" + random(random, "0122.", 59),
            "1" + "2".repeat(59),
            "1" + "0".repeat(59)
        };

        assertThat(compare(json("metric", "kinship", field, value), Arrays.copyOf(people, 3), people))
                .hasSize(12)
                .allSatisfy(pair -> assertThat(pair.value())
                        .isEqualByComparingTo(king(people[pair.proposer()], people[pair.responder()])));
    }

    @Test
    void tooFewSitesOrNoHeterozygousCallIsNeverAMatch() throws IOException {
        String[] theirs = {"0120120", "01.....", "0.20.20", "0120121", "2102102"};
        Map<String, Object> reveal = json("what", "links", "threshold", 0.0884, "minSites", 3);

        assertThat(compare(json("metric", "kinship", "reveal", reveal), new String[] {"0120120"}, theirs))
                .extracting(pair -> pair.responder() + ": " + pair.value())
                .containsExactly("0: 0.5", "3: 0.375");
        assertThat(compare(
                        json("metric", "kinship", "reveal", json("what", "within", "threshold", -1)),
                        new String[] {"0"},
                        new String[] {"0"}))
                .extracting(PairResult::within)
                .containsExactly(false);
    }

    @Test
    void aGenotypeIsRefusedWithItsPlace() {
        assertThatThrownBy(() -> encode(terms("metric", "kinship"), "013")).hasMessageContaining("'3' at position 3");
    }

    private static BigDecimal king(String a, String b) {
        int[] both = IntStream.range(0, a.length())
                .filter(i -> a.charAt(i) != '.' && b.charAt(i) != '.')
                .toArray();
        long squares = IntStream.of(both)
                .map(i -> a.charAt(i) - b.charAt(i))
                .map(d -> d * d)
                .sum();
        long fewer = Math.min(
                IntStream.of(both).filter(i -> a.charAt(i) == '1').count(),
                IntStream.of(both).filter(i -> b.charAt(i) == '1').count());
        return new BigDecimal("0.5")
                .subtract(BigDecimal.valueOf(squares).divide(BigDecimal.valueOf(4 * fewer), 3, RoundingMode.HALF_UP));
    }
}
