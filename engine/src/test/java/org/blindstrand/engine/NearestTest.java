package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.alike;
import static org.blindstrand.engine.Runs.compare;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.random;
import static org.blindstrand.engine.Runs.terms;
import static org.blindstrand.engine.Runs.with;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A pair with too few sites is never among the nearest. */
@Tag("security")
@Tag("slow")
class NearestTest {
    private static final Oracle SNPS = new Oracle(json("metric", "snp-distance"));

    @ParameterizedTest
    @CsvSource({
        "method, garbling, responder",
        "method, garbling, proposer",
        "method, products, responder",
        "method, products, proposer",
        "method, sharing, responder",
        "scheme, arithmetic, proposer",
        "security, covert, proposer",
        "security, malicious, responder",
        "guests, responder, responder",
        "guests, both, responder"
    })
    void aRecordGetsTheNearestOfThoseWithEnoughSites(String field, String value, String among) throws IOException {
        Random random = new Random((field + value + among).hashCode());
        // A record is at the limit, one below it, or as far from the first as a record can be.
        String[] asking = {"AAAAAAAA", "NNNNNNNN", "NNNNACGT", random(random, "ACN", 8)};
        String[] offered = {"NNNNNNNN", "AAANNNNN", "CCCCCCCC", "AAACNNNN", random(random, "ANN", 8)};
        boolean swapped = among.equals("proposer");
        int k = swapped ? 3 : 2;
        Map<String, Object> reveal = json("what", "nearest", "k", k, "minSites", 4, "among", among);

        List<PairResult> found = compare(
                json("metric", "snp-distance", field, value, "reveal", reveal),
                swapped ? offered : asking,
                swapped ? asking : offered);

        assertThat(found)
                .extracting(pair -> swapped
                        ? List.of(pair.responder(), pair.proposer())
                        : List.of(pair.proposer(), pair.responder()))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, asking.length)
                        .boxed()
                        .flatMap(one -> nearest(asking[one], offered, k).map(other -> List.of(one, other)))
                        .toList())
                .contains(List.of(0, 3));
    }

    @ParameterizedTest
    @CsvSource({"method, garbling", "method, sharing", "security, covert"})
    void aProfileWithTooFewCallsIsNotTheNearest(String field, String value) throws IOException {
        assertThat(chosen(json("metric", "allele-distance", field, value), 2, "1\n2\n3\n", "1\n\n\n", "4\n5\n6\n"))
                .containsExactly(1);
    }

    @ParameterizedTest
    @CsvSource({"method, garbling", "method, products", "method, sharing", "security, covert"})
    void aPersonWithTooFewCallsOrNoKinshipIsNotTheNearest(String field, String value) throws IOException {
        assertThat(chosen(json("metric", "kinship", field, value), 3, "10220", "10...", "00220", "12002"))
                .containsExactly(2);
    }

    @ParameterizedTest
    @CsvSource({"method, garbling", "method, products", "security, covert"})
    void nobodyIsNearestIfMoreSitesAreAskedForThanThereAre(String field, String value) throws IOException {
        assertThat(chosen(json("metric", "snp-distance", field, value), 5, "ACGT", "ACGT", "ACGA"))
                .isEmpty();
    }

    /** So many pairs are chosen from by secret sharing, from scores that several units left. */
    @ParameterizedTest
    @CsvSource({"responder, 3, 11000", "proposer, 170, 200"})
    void theNearestOfManyAreChosenWithTiesToTheFirst(String among, int choosers, int candidates) throws IOException {
        Random random = new Random(candidates);
        String[] asking = Stream.generate(() -> random(random, "ACGTN", 5))
                .limit(choosers)
                .toArray(String[]::new);
        String[] offered = Stream.generate(() -> random(random, "ACGTN", 5))
                .limit(candidates)
                .toArray(String[]::new);
        boolean swapped = among.equals("proposer");
        Map<String, Object> reveal = json("what", "nearest", "k", 3, "minSites", 4, "among", among);
        Terms terms = terms("metric", "snp-distance", "method", "products", "maxRecords", 11_000, "reveal", reveal);
        List<Sequence> rows = Runs.encode(terms, swapped ? offered : asking);
        List<Sequence> columns = Runs.encode(terms, swapped ? asking : offered);
        Plan plan = Plan.candidates(terms, Runs.lengths(rows), Runs.lengths(columns), Constraints.NONE).stream()
                .filter(Plan::usesSilentTransfers)
                .findFirst()
                .orElseThrow();

        Outcome outcome = DryRun.run(plan, rows, columns, (_, _) -> {});

        assertThat(plan.work()).containsKey("shared-and");
        assertThat(outcome.bytes()).isEqualTo(plan.minBytes());
        assertThat(outcome.result().orElseThrow().stream()
                        .map(pair -> swapped
                                ? List.of(pair.responder(), pair.proposer())
                                : List.of(pair.proposer(), pair.responder()))
                        .collect(Collectors.toSet()))
                .isEqualTo(IntStream.range(0, choosers)
                        .boxed()
                        .flatMap(one -> nearest(asking[one], offered, 3).map(other -> List.of(one, other)))
                        .collect(Collectors.toSet()));
    }

    /** Of 6 records there are 15 pairs, and 7 smaller sets. Of 2 there is one pair, and 3 smaller sets. */
    @Test
    void theBitsCountTheSmallerSets() {
        Map<String, Object> reveal = json("what", "nearest", "k", 2);

        assertThat(bits(reveal, 6)).isEqualTo(3 * 4);
        assertThat(bits(with(reveal, "minSites", 4), 6)).isEqualTo(3 * 5);
        assertThat(bits(reveal, 2)).isZero();
        assertThat(bits(with(reveal, "minSites", 4), 2)).isEqualTo(3 * 2);
    }

    private static long bits(Map<String, Object> reveal, int offered) {
        return Plan.of(
                        terms("metric", "snp-distance", "maxRecords", 6, "reveal", reveal),
                        alike(3, 8),
                        alike(offered, 8))
                .bitsRevealedTo(Role.PROPOSER);
    }

    private static List<Integer> chosen(Map<String, Object> terms, int minSites, String ours, String... theirs)
            throws IOException {
        Map<String, Object> reveal = json("what", "nearest", "k", 2, "minSites", minSites);
        return compare(with(terms, "reveal", reveal), new String[] {ours}, theirs).stream()
                .map(PairResult::responder)
                .toList();
    }

    private static Stream<Integer> nearest(String one, String[] others, int k) {
        return IntStream.range(0, others.length)
                .boxed()
                .filter(other -> IntStream.range(0, one.length())
                                .filter(site -> one.charAt(site) != 'N' && others[other].charAt(site) != 'N')
                                .count()
                        >= 4)
                .sorted(Comparator.comparingDouble(other -> SNPS.value(one, others[other])))
                .limit(k);
    }
}
