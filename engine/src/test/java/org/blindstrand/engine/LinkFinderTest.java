package org.blindstrand.engine;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.engine.Runs.compare;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.random;
import static org.blindstrand.engine.Runs.terms;
import static org.blindstrand.engine.Runs.with;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.LinkFinder.Link;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Links in the clear, against the real protocol and against the metrics' definitions. */
class LinkFinderTest {
    private static final int RECORDS = 12;

    @ParameterizedTest
    @FieldSource("org.blindstrand.engine.RandomCase#METRICS")
    void aPairHasTheBetterOfItsValuesBothWays(String metric) {
        int found = 0;
        for (int seed = 0; seed < 40; seed++) {
            var pair = new RandomCase(metric, seed, 40, 12);
            double threshold = pair.closeThreshold();
            double back = new Oracle(pair.terms).value(pair.b, pair.a) + 0.0;
            double best = pair.isDistance ? Math.min(pair.expected, back) : Math.max(pair.expected, back);
            boolean isLink = pair.isDistance ? best <= threshold : best >= threshold;

            List<Link> links =
                    links(with(pair.terms, "reveal", json("what", "within", "threshold", threshold)), pair.a, pair.b);

            assertThat(links.stream().map(Link::value))
                    .as("%s within %s", pair, threshold)
                    .containsExactlyElementsOf(isLink ? List.of(best) : List.of());
            found += links.size();
        }
        assertThat(found).isBetween(10, 39);
    }

    static Stream<Arguments> collections() {
        var random = new Random(1);
        Supplier<String[]> genomes = () -> joined(relatives(random, 150, "ACGT", "N-R", 2), "");
        Supplier<String[]> profiles = () -> joined(relatives(random, 130, "123456789", " ", 3), "\n");
        Supplier<String[]> people = () -> joined(relatives(random, 130, "00112", ".", 12), "");
        Supplier<String[]> variants = () -> Stream.generate(() -> random.ints(30, 0, 60)
                        .mapToObj(position -> "1:" + position + ":A:C")
                        .collect(Collectors.joining("\n")))
                .limit(4)
                .toArray(String[]::new);
        return Stream.of(
                Arguments.of(json("metric", "snp-distance"), json("threshold", 3, "minSites", 115), genomes.get()),
                Arguments.of(json("metric", "snp-distance"), json("fraction", 0.025), genomes.get()),
                Arguments.of(json("metric", "snp-distance", "strand", "both"), json("threshold", 3), genomes.get()),
                Arguments.of(json("metric", "hamming"), json("threshold", 30), genomes.get()),
                Arguments.of(json("metric", "hamming", "ambiguous", "wildcard"), json("fraction", 0.1), genomes.get()),
                Arguments.of(json("metric", "allele-distance"), json("threshold", 6, "minSites", 95), profiles.get()),
                Arguments.of(json("metric", "allele-distance"), json("fraction", 0.04), profiles.get()),
                Arguments.of(json("metric", "kinship"), json("threshold", 0.177, "minSites", 90), people.get()),
                Arguments.of(json("metric", "kinship"), json("threshold", 0.3), people.get()),
                Arguments.of(json("metric", "edit-distance"), json("fraction", 0.2), genomes.get()),
                Arguments.of(json("metric", "shared-variants"), json("threshold", 10), variants.get()));
    }

    @ParameterizedTest
    @MethodSource("collections")
    @Tag("slow")
    void theLinksAreThoseOfTheProtocol(Map<String, Object> metric, Map<String, Object> reveal, String[] records)
            throws IOException {
        boolean countsSites = Terms.parse(metric).skipsUnknownSites() && !metric.containsKey("strand");
        Map<String, Object> json =
                with(metric, "reveal", with(countsSites ? with(reveal, "sites", true) : reveal, "what", "links"));

        List<Link> expected = compare(json, records, records).stream()
                .filter(pair -> pair.proposer() < pair.responder())
                .map(pair -> new Link(
                        pair.proposer(),
                        pair.responder(),
                        pair.value().doubleValue(),
                        Objects.requireNonNullElse(pair.sites(), LinkFinder.NO_SITES)))
                .toList();

        assertThat(expected).hasSizeBetween(1, records.length * (records.length - 1) / 2 - 1);
        assertThat(links(json, records)).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void genomesOnAReferenceHaveTheLinksOfTheirAlignment() {
        var random = new Random(2);
        Map<String, Object> aligned = json("metric", "snp-distance", "reveal", linksWithin(4));
        for (int round = 0; round < 20; round++) {
            // The longer ones have gaps that no single mark can bridge.
            String[] genomes = joined(relatives(random, round % 5 == 0 ? 40_000 : 100, "ACGT", "N", 2), "");
            String reference = genomes[0].replace('N', 'A');
            Terms terms = LinkFinder.termsFor(Terms.parse(with(aligned, "panel", "0".repeat(64))));
            ReferenceEncoder encoder = terms.against(reference.getBytes(US_ASCII));

            List<Link> links = links(
                    terms,
                    Stream.of(genomes)
                            .map(genome -> differences(encoder, reference, genome))
                            .toList());

            assertThat(links).isNotEmpty().containsExactlyElementsOf(links(aligned, genomes));
        }
    }

    @Test
    void manyAllelesOfALocusStayApart() {
        String[] profiles = IntStream.range(0, 1200)
                .mapToObj(i -> "allele " + i % 1000 + "\n1\n")
                .toArray(String[]::new);

        assertThat(links(json("metric", "allele-distance", "reveal", linksWithin(0)), profiles))
                .hasSize(200)
                .allMatch(link -> link.second() == link.first() + 1000);
    }

    @Test
    void alignedRecordsOfDifferentLengthsAreNoLinks() {
        assertThat(links(json("metric", "snp-distance", "reveal", linksWithin(1)), "ACG", "ACGT", "ACGA"))
                .containsExactly(new Link(1, 2, 1, 4));
    }

    @Test
    void nobodyIsRelatedToSomeoneWithoutAHeterozygousCall() {
        assertThat(links(json("metric", "kinship", "reveal", linksWithin(-1)), "0220", "0220", "0221", "122."))
                .isEmpty();
    }

    @Test
    void aReleasedRecordFreesItsRoom() {
        Terms terms = LinkFinder.termsFor(terms("metric", "hamming", "reveal", linksWithin(1)));
        var finder = new LinkFinder(terms);
        finder.hold(0, encode(terms, "AAAA").getFirst());
        long heap = finder.heapBytes();
        finder.hold(7, encode(terms, "CCCC").getFirst());
        assertThat(finder.heapBytes()).isGreaterThan(heap);

        finder.release(BitSet.valueOf(new long[] {0b1100_0000}));

        assertThat(finder.heapBytes()).isEqualTo(heap);
        assertThat(finder.held().stream()).containsExactly(0);
    }

    @Test
    void howAComparisonRunsIsNoPartOfItsLinks() {
        Terms plain = terms("metric", "snp-distance", "reveal", linksWithin(2));
        Map<String, Object> within = json("what", "within", "threshold", 2, "to", "responder");

        assertThat(LinkFinder.termsFor(
                        terms("metric", "snp-distance", "reveal", within, "maxRecords", 9, "security", "covert")))
                .isEqualTo(plain);
        assertThat(LinkFinder.termsFor(plain.withMinSites(5))).isNotEqualTo(plain);
        assertThatThrownBy(() -> LinkFinder.termsFor(terms())).hasMessageContaining("threshold");
    }

    @Test
    void onlyTheMetricsWithoutAKernelAreLimited() {
        for (String metric : List.of("snp-distance", "hamming", "allele-distance", "kinship")) {
            assertThat(new LinkFinder(terms("metric", metric, "reveal", linksWithin(0))).isLimited())
                    .isFalse();
        }
        var edits = new LinkFinder(terms("reveal", linksWithin(10)));
        var local = new LinkFinder(terms("metric", "smith-waterman", "reveal", linksWithin(100)));
        var variants = new LinkFinder(terms("metric", "shared-variants", "reveal", linksWithin(100)));

        // The manual gives these as examples.
        assertThat(edits.mostRecords(1000)).isBetween(250, 270);
        assertThat(edits.mostRecords(30_000)).isBetween(55, 65);
        assertThat(variants.mostRecords(1000)).isBetween(55, 65);
        assertThat(local.mostRecords(500_000_000)).isOne();
    }

    private static Map<String, Object> linksWithin(double threshold) {
        return json("what", "links", "threshold", threshold);
    }

    private static List<Link> links(Map<String, Object> json, String... records) {
        Terms terms = LinkFinder.termsFor(Terms.parse(json));
        return links(terms, encode(terms, records));
    }

    /** Each record meets the earlier ones twice, before it is held and after, and must find the same. */
    private static List<Link> links(Terms terms, List<Sequence> records) {
        var finder = new LinkFinder(terms);
        List<Link> ofVisitors = new ArrayList<>();
        List<Link> links = new ArrayList<>();
        for (int number = 0; number < records.size(); number++) {
            BitSet earlier = finder.held();
            finder.compare(number, records.get(number), earlier, ofVisitors::add);
            finder.hold(number, records.get(number));
            finder.compare(number, earlier, links::add);
        }
        assertThat(ofVisitors).isEqualTo(links);
        return links;
    }

    /** Each descends from an earlier one by so many changes, and has a run of unknown sites, which may reach either end. */
    private static List<char[]> relatives(Random random, int length, String letters, String unknown, int changes) {
        List<char[]> truths =
                new ArrayList<>(List.of(random(random, letters, length).toCharArray()));
        List<char[]> seen = new ArrayList<>();
        while (seen.size() < RECORDS) {
            char[] child = truths.get(random.nextInt(truths.size())).clone();
            random.ints(changes, 0, length)
                    .forEach(site -> child[site] = random(random, letters, 1).charAt(0));
            truths.add(child);
            char[] read = child.clone();
            int start = random.nextInt(-length / 8, length);
            char mark = random(random, unknown, 1).charAt(0);
            IntStream.range(Math.max(0, start), Math.min(length, start + random.nextInt(length / 4)))
                    .forEach(site -> read[site] = mark);
            seen.add(read);
        }
        return seen;
    }

    /** A blank is an empty line. */
    private static String[] joined(List<char[]> records, String afterEach) {
        return records.stream()
                .map(record -> new String(record)
                        .chars()
                        .mapToObj(symbol -> Character.toString(symbol).strip() + afterEach)
                        .collect(Collectors.joining()))
                .toArray(String[]::new);
    }

    private static Sequence differences(ReferenceEncoder encoder, String reference, String genome) {
        int[] sites = IntStream.range(0, genome.length())
                .filter(site -> genome.charAt(site) != 'N' && genome.charAt(site) != reference.charAt(site))
                .toArray();
        String bases = IntStream.of(sites)
                .mapToObj(site -> genome.substring(site, site + 1))
                .collect(Collectors.joining());
        int[] runs = IntStream.rangeClosed(0, genome.length())
                .filter(site -> genome.startsWith("N", site) != genome.startsWith("N", site - 1))
                .toArray();
        return encoder.encode(sites, bases.getBytes(US_ASCII), runs);
    }
}
