package org.blindstrand.engine;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.engine.Runs.alike;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.lengths;
import static org.blindstrand.engine.Runs.random;
import static org.blindstrand.engine.Runs.with;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole comparisons by the lattice method, against the metrics' definitions, with exactly the planned bytes. */
class LatticeTest {
    private static final String REFERENCE = random(new Random(1), "ACGT", 700) + "NN";
    private static final Map<String, Object> ON_REFERENCE =
            json("metric", "snp-distance", "panel", "0".repeat(64), "maxDifferences", 20);

    /** Either side may be the one with few records. */
    @ParameterizedTest
    @CsvSource({"3, 7, false", "7, 3, false", "3, 7, true", "7, 3, true"})
    void genomesAreLinkedAsTheDefinitionSays(int rows, int columns, boolean sparse) throws IOException {
        Random random = new Random(rows);
        String[] ours = genomes(random, rows);
        String[] theirs = genomes(random, columns);
        Terms terms = Terms.parse(with(
                sparse ? ON_REFERENCE : json("metric", "snp-distance"),
                "maxRecords",
                columns,
                "reveal",
                json("what", "links", "threshold", 5, "minSites", 600, "sites", true)));
        Function<String[], List<Sequence>> encoder = sparse ? differences(terms) : records -> encode(terms, records);
        List<PairResult> expected = links(
                ours,
                theirs,
                genome -> genome.replace("N", " ")
                        .chars()
                        .mapToObj(Character::toString)
                        .toList(),
                5,
                600);

        assertThat(expected).hasSizeBetween(2, rows * columns - 2);
        assertThat(byEachVariant(terms, encoder.apply(ours), encoder.apply(theirs)))
                .hasSize(2)
                .containsOnly(expected);
    }

    @Test
    void sparseGenomesGiveTheSameByEveryMethod() throws IOException {
        Random random = new Random(5);
        Terms terms = Terms.parse(with(ON_REFERENCE, "maxRecords", 3));
        List<Sequence> ours = differences(terms).apply(genomes(random, 2));
        List<Sequence> theirs = differences(terms).apply(genomes(random, 3));
        Set<List<PairResult>> results = new HashSet<>();
        for (Method method : Method.values()) {
            Plan plan = Plan.of(terms, lengths(ours), lengths(theirs), only(method));
            results.add(DryRun.run(plan, ours, theirs, (_, _) -> {}).result().orElseThrow());
        }

        assertThat(results).singleElement().matches(pairs -> pairs.size() == 6);
    }

    @Test
    void aGenomeBeyondTheBoundOrGivenWholeIsRefused() {
        Terms terms = Terms.parse(ON_REFERENCE);

        assertThatThrownBy(() -> differences(terms).apply(new String[] {random(new Random(2), "ACGT", 700) + "NN"}))
                .hasMessageContaining("terms.maxDifferences allows 20");
        assertThatThrownBy(() -> encode(terms, REFERENCE)).hasMessageStartingWith("terms.maxDifferences needs");
    }

    @ParameterizedTest
    @CsvSource({"2, 9", "9, 2"})
    void profilesAreLinkedAsTheDefinitionSays(int rows, int columns) throws IOException {
        Random random = new Random(rows);
        String[] ours = profiles(random, rows);
        String[] theirs = profiles(random, columns);
        Terms terms = Terms.parse(json(
                "metric",
                "allele-distance",
                "maxRecords",
                columns,
                "reveal",
                json("what", "links", "threshold", 7, "minSites", 54, "sites", true)));
        List<PairResult> expected =
                links(ours, theirs, profile -> profile.lines().toList(), 7, 54);

        assertThat(expected).hasSizeBetween(2, rows * columns - 2);
        assertThat(byEachVariant(terms, encode(terms, ours), encode(terms, theirs)))
                .hasSize(6)
                .containsOnly(expected);
    }

    @Test
    void alleleDistancesNeedAThreshold() {
        assertThatThrownBy(() -> Terms.parse(json("metric", "allele-distance", "method", "lattice")))
                .hasMessageStartingWith("terms.method \"lattice\" does not apply");
    }

    /** Garbling is held to the definitions elsewhere. The last two people have no heterozygous call, and no call at all. */
    @ParameterizedTest
    @CsvSource({"kinship, 012., 0.05", "hamming, ACGTN-, 50"})
    void everyRevealModeEqualsGarbling(String metric, String letters, double threshold) throws IOException {
        Random random = new Random(4);
        String first = random(random, letters, 64);
        String[] ours = {first, random(random, letters, 64)};
        String[] theirs = {
            random(random, letters, 64),
            first,
            letters.substring(0, 1).repeat(64),
            letters.substring(letters.length() - 1).repeat(64)
        };
        for (Map<String, Object> reveal : List.of(
                json(),
                json("what", "within", "threshold", threshold, "to", "proposer"),
                json("what", "links", "threshold", threshold, "to", "responder"),
                json("what", "nearest", "k", 2))) {
            Terms terms = Terms.parse(json("metric", metric, "maxRecords", 4, "reveal", reveal));

            assertThat(byEachVariant(terms, encode(terms, ours), encode(terms, theirs)))
                    .as("%s", reveal)
                    .containsOnly(Runs.compare(with(terms.toMap(), "method", "garbling"), ours, theirs));
        }
    }

    static Stream<Arguments> nights() {
        Map<String, Object> links = json("what", "links", "threshold", 2, "minSites", 2000);
        Map<String, Object> genomes = json("metric", "snp-distance", "reveal", links);
        Map<String, Object> laid = with(genomes, "panel", "0".repeat(64));
        Map<String, Object> people = json("metric", "kinship", "reveal", with(links, "threshold", 0.0884));
        return Stream.of(
                Arguments.of(genomes, 100, 100, 29_903, 70),
                Arguments.of(genomes, 10, 10_000, 29_903, 200),
                Arguments.of(with(laid, "maxDifferences", 2048), 500, 100_000, 29_903, 5000),
                Arguments.of(with(laid, "maxDifferences", 9200), 20, 20_000, 4_411_532, 3000),
                Arguments.of(
                        json("metric", "allele-distance", "reveal", with(links, "threshold", 7)),
                        50,
                        50_000,
                        3000,
                        2500),
                Arguments.of(people, 500, 5000, 22_000, 1000));
    }

    @ParameterizedTest
    @MethodSource("nights")
    void aNightGetsTheLatticeAndFitsItsBytesAndAHeapOfOneGigabyte(
            Map<String, Object> json, int few, int many, int sites, long megabytes) {
        Terms terms = Terms.parse(with(json, "maxRecords", many));
        var node = new Constraints(Network.USUAL, Set.of(Method.values()), Set.of(Assumption.values()), 700L << 20);

        for (Plan plan : List.of(
                Plan.of(terms, alike(few, sites), alike(many, sites), node),
                Plan.of(terms, alike(many, sites), alike(few, sites), node))) {
            assertThat(plan.method()).isEqualTo(Method.LATTICE);
            assertThat(plan.maxBytes()).isLessThan(megabytes * 1_000_000);
            assertThat(Stream.of(Role.values()).map(plan::heapBytes)).allMatch(heap -> heap <= node.heapBytes());
        }
    }

    private static List<List<PairResult>> byEachVariant(Terms terms, List<Sequence> ours, List<Sequence> theirs)
            throws IOException {
        List<List<PairResult>> results = new ArrayList<>();
        for (Plan plan : Plan.candidates(terms, lengths(ours), lengths(theirs), only(Method.LATTICE))) {
            Outcome outcome = DryRun.run(plan, ours, theirs, (_, _) -> {});
            assertThat(outcome.bytes()).isEqualTo(plan.minBytes()).isEqualTo(plan.maxBytes());
            results.add(outcome.result().orElseThrow());
        }
        return results;
    }

    private static Constraints only(Method method) {
        return new Constraints(Network.USUAL, Set.of(method), Set.of(Assumption.values()), Long.MAX_VALUE);
    }

    /** A blank call is unknown. */
    private static List<PairResult> links(
            String[] ours, String[] theirs, Function<String, List<String>> calls, int threshold, int minSites) {
        List<PairResult> links = new ArrayList<>();
        for (int row = 0; row < ours.length; row++) {
            for (int column = 0; column < theirs.length; column++) {
                List<String> a = calls.apply(ours[row]);
                List<String> b = calls.apply(theirs[column]);
                int[] compared = IntStream.range(0, a.size())
                        .filter(i -> !a.get(i).isBlank() && !b.get(i).isBlank())
                        .toArray();
                long distance = IntStream.of(compared)
                        .filter(i -> !a.get(i).equals(b.get(i)))
                        .count();
                if (distance <= threshold && compared.length >= minSites) {
                    links.add(new PairResult(row, column, BigDecimal.valueOf(distance), null, compared.length));
                }
            }
        }
        return links;
    }

    private static String[] genomes(Random random, int count) {
        return Stream.generate(() -> {
                    char[] genome = REFERENCE.toCharArray();
                    random.ints(random.nextInt(9), 0, 700)
                            .forEach(site -> genome[site] = "ACGT".charAt(random.nextInt(4)));
                    int start = random.nextInt(620);
                    Arrays.fill(genome, start, start + random.nextInt(80), 'N');
                    return new String(genome);
                })
                .limit(count)
                .toArray(String[]::new);
    }

    private static String[] profiles(Random random, int count) {
        return Stream.generate(() -> random.ints(60, 0, 100)
                        .mapToObj(draw -> (draw < 3 ? "" : draw < 10 ? "" + draw : "1") + "\n")
                        .collect(Collectors.joining()))
                .limit(count)
                .toArray(String[]::new);
    }

    private static Function<String[], List<Sequence>> differences(Terms terms) {
        ReferenceEncoder encoder = terms.against(REFERENCE.getBytes(US_ASCII));
        return genomes -> Stream.of(genomes)
                .map(genome -> {
                    int[] sites = IntStream.range(0, genome.length())
                            .filter(site -> genome.charAt(site) != 'N' && genome.charAt(site) != REFERENCE.charAt(site))
                            .toArray();
                    String bases = IntStream.of(sites)
                            .mapToObj(site -> genome.substring(site, site + 1))
                            .collect(Collectors.joining());
                    int[] runs = Pattern.compile("N+")
                            .matcher(genome)
                            .results()
                            .flatMapToInt(run -> IntStream.of(run.start(), run.end()))
                            .toArray();
                    return encoder.encode(sites, bases.getBytes(US_ASCII), runs);
                })
                .toList();
    }
}
