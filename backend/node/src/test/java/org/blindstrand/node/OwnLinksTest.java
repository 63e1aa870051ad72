package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.blindstrand.node.Genomes.linksWithin;
import static org.blindstrand.node.Genomes.withSnp;
import static org.blindstrand.node.LabUser.fasta;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;
import static org.blindstrand.node.ownlinks.SingleLinkage.expectSpanningForest;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.engine.LinkFinder.Link;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.ownlinks.OwnLinks;
import org.blindstrand.node.ownlinks.SingleLinkage;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;

/** The links among a dataset's own records, on a real node. */
@Tag("slow")
class OwnLinksTest {
    private static final String BYTES = "application/octet-stream";
    private static final Terms TWO_SNPS = Terms.parse(linksWithin(2)).withMinSites(4);

    private final OwnLinks own = ALPHA.bean(OwnLinks.class);

    /** A second replica, or the node after a restart, shares only the database. */
    private static OwnLinks anotherReplica() {
        return ALPHA.asOnAnotherReplica(OwnLinks.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void appendsWithdrawalsAndReplacementsOnTwoReplicasKeepTheClustersExact(int seed) {
        var random = new Random(seed);
        Terms terms = Terms.parse(linksWithin(4)).withMinSites(50);
        List<String> ancestors = new ArrayList<>(List.of(TwoLabs.bases(seed, 60)));
        var dataset = new LivingDataset(ALPHA, "first", ancestors.getFirst());
        List<OwnLinks> replicas = List.of(own, anotherReplica());
        List<String> versions = new ArrayList<>();
        for (int step = 0; step < 40; step++) {
            ancestors.add(SingleLinkage.relative(random, ancestors));
            String some = List.copyOf(dataset.live.keySet()).get(random.nextInt(dataset.live.size()));
            int choice = step < 10 ? 0 : random.nextInt(4);
            if (choice == 2) {
                dataset.withdraw(some);
            } else if (choice == 3 && !dataset.live.get(some).genome().equals(ancestors.getLast())) {
                dataset.replace(some, ancestors.getLast());
            } else {
                dataset.append("isolate-" + step, ancestors.getLast());
            }
            OwnLinks replica = replicas.get(random.nextInt(2));
            versions.add(replica.version(uuid(dataset.id), terms));

            var links = replica.of(uuid(dataset.id), terms);

            assertThat(links.version()).isEqualTo(versions.getLast());
            expectSpanningForest(SingleLinkage.listed(links), SingleLinkage.links(genomes(dataset), 4, 50));
        }
        assertThat(versions).doesNotHaveDuplicates();
    }

    @Test
    void recordsThatComeAndGoDuringTheWorkLeaveNothingWrong() {
        var random = new Random(3);
        List<String> ancestors = new ArrayList<>(List.of(TwoLabs.bases(3, 60)));
        var dataset = new LivingDataset(ALPHA, "first", ancestors.getFirst());
        var changes = CompletableFuture.runAsync(() -> IntStream.range(0, 20).forEach(step -> {
            ancestors.add(SingleLinkage.relative(random, ancestors));
            dataset.append("a" + step, ancestors.getLast(), "b" + step, ancestors.get(step));
            dataset.withdraw("b" + step);
        }));
        while (!changes.isDone()) {
            try {
                anotherReplica().of(uuid(dataset.id), TWO_SNPS);
            } catch (Problem problem) {
                assertThat(problem.code()).isEqualTo(ErrorCode.NODE_BUSY);
            }
        }
        changes.join();

        expectSpanningForest(links(dataset.id, TWO_SNPS), SingleLinkage.links(genomes(dataset), 2, 4));
    }

    @Test
    void genomesOnAMaskedReferenceHaveTheLinksOfARealComparison() {
        String reference = freshBases(2000);
        String masked = withSnp(withSnp(withSnp(reference, 110), 150), 190);
        String far = IntStream.range(0, 8).boxed().reduce(reference, (g, i) -> withSnp(g, 300 + 90 * i), (a, _) -> a);
        String file = fasta(
                reference,
                masked,
                withSnp(masked, 700).substring(40),
                withSnp(withSnp(withSnp(reference, 700), 900), 1100),
                reference.substring(0, 700),
                far,
                far);
        Map<String, Object> terms = new HashMap<>(linksWithin(2));
        terms.put("panel", panel("reference", ">chromosome\n" + reference));
        terms.put("mask", panel("mask", "chromosome\t100\t200\n"));
        terms.put("maxDifferences", 8);

        // The last two are above the bound, and the fifth has too few sites.
        assertThat(expectTheLinksOfAComparison(file, terms))
                .extracting(Link::second, Link::value)
                .containsExactly(tuple(1, 0.0), tuple(2, 1.0), tuple(3, 2.0));
    }

    @Test
    void profilesHaveTheLinksOfARealComparison() {
        String table = """
                FILE,a,b,c,d,e,f
                one,1,2,3,4,5,6
                two,1,2,3,4,5,7
                three,1,2,3,9,LNF,7
                few,1,2,LNF,LNF,LNF,LNF
                other,8,8,8,4,5,6
                """;
        Map<String, Object> terms =
                Map.of("metric", "allele-distance", "reveal", Map.of("what", "links", "threshold", 2));

        assertThat(expectTheLinksOfAComparison(table, terms))
                .containsExactly(new Link(0, 1, 1, 6), new Link(1, 2, 1, 5));
    }

    @Test
    void ofRelativesTheClosestAreKept() {
        String people = "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\ta\tb\tc\td\n"
                + IntStream.range(0, 10)
                        .mapToObj(site -> List.of("1111000000", "1111000001", "1111000011", "0000222222").stream()
                                .map(person -> List.of("0/0", "0/1", "1/1").get(person.charAt(site) - '0'))
                                .collect(Collectors.joining(
                                        "\t", "1\t" + (site + 1) + "\t.\tA\tC\t.\t.\t.\tGT\t", "\n")))
                        .collect(Collectors.joining());
        String sites = IntStream.rangeClosed(1, 10)
                .mapToObj(at -> "1:" + at + ":A:C\n")
                .collect(Collectors.joining());
        Terms terms = Terms.parse(Map.of(
                "metric", "kinship",
                "panel", panel("sites", sites),
                "reveal", Map.of("what", "within", "threshold", 0.177)));

        assertThat(links(ALPHA.upload(people), terms))
                .containsExactly(new Link(1, 2, 0.45, 10), new Link(0, 1, 0.437, 10));
    }

    @Test
    void aRecordThatDoesNotFitOrWouldSeemCloseToAllIsLeftOut() {
        String a = "A".repeat(200);
        String c = "C".repeat(200);
        String dataset = ALPHA.upload(
                fasta(a, c, "N".repeat(200), "E" + a.substring(1), a.substring(1), withSnp(a, 5), withSnp(c, 5)));
        Terms terms = Terms.parse(Map.of(
                "metric", "hamming", "ambiguous", "wildcard", "reveal", Map.of("what", "links", "threshold", 2)));

        assertThat(links(dataset, terms)).containsExactly(new Link(0, 5, 1, -1), new Link(1, 6, 1, -1));
    }

    @Test
    void theOwnersWordOnAbsentSitesBringsRecordsIn() {
        var dataset = LiveDataset.of(Visitor.operator(ALPHA), """
                #CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\ta\tb
                1\t1\t.\tA\tG\t.\t.\t.\tGT\t1\t0
                """);
        Terms terms = TWO_SNPS.with("panel", panel("reference", ">1\nA" + freshBases(1999)));
        assertThat(links(dataset.id(), terms)).isEmpty();
        String version = own.version(uuid(dataset.id()), terms);

        dataset.change(Map.of("absent", "reference")).expect(200);

        assertThat(own.version(uuid(dataset.id()), terms)).isNotEqualTo(version);
        assertThat(links(dataset.id(), terms)).containsExactly(new Link(0, 1, 1, 2000));
    }

    @Test
    void aSelectionHasItsOwnRecordsAndRegion() {
        UUID dataset = uuid(ALPHA.upload(fasta("AAAAAAAA", "AAAAAAAA", "AAAACCCC", "AAAC", "AAA")));

        assertThat(SingleLinkage.listed(own.of(dataset, TWO_SNPS, new Selection(List.of(4, 3, 2, 1), 1, 4))))
                .containsExactly(new Link(1, 2, 0, 4), new Link(2, 3, 1, 4));
        assertThat(SingleLinkage.listed(own.of(dataset, TWO_SNPS))).containsExactly(new Link(0, 1, 0, 8));
    }

    @Test
    void theOtherMetricsRunTheirCircuitsUpToALimit() {
        String gene = freshBases(300);
        Terms edits = Terms.parse(Map.of("reveal", Map.of("what", "links", "threshold", 3)));
        Terms local =
                Terms.parse(Map.of("metric", "smith-waterman", "reveal", Map.of("what", "links", "threshold", 100)));

        assertThat(links(ALPHA.upload(fasta(gene, freshBases(290), gene.substring(2))), edits))
                .containsExactly(new Link(0, 2, 2, -1));
        String genomes = ALPHA.upload(Genomes.copies(freshBases(30_000), 3));
        assertThatThrownBy(() -> links(genomes, local))
                .hasMessage("comparison-too-large")
                .isInstanceOfSatisfying(
                        Problem.class, problem -> assertThat(problem.detail()).contains("There are 3,", "at most 1 "));
    }

    @Test
    void aWithdrawalErasesItsLinksAtOnceAndADeletionAll() {
        var dataset = new LivingDataset(ALPHA, "a", "AAAAAAAA", "b", "AAAAAACC", "c", "GGGGGGGG", "d", "GGGGGGGT");
        assertThat(links(dataset.id, TWO_SNPS)).hasSize(2);
        byte[] ofB = ByteBuffer.allocate(16).putInt(0).putInt(1).putDouble(2).array();
        byte[] ofD = ByteBuffer.allocate(16).putInt(2).putInt(3).putDouble(1).array();
        assertThat(holds(stored(dataset.id).getFirst(), ofB)).isFalse();
        assertThat(holds(OpenedRows.open(ALPHA, stored(dataset.id).getFirst()), ofB))
                .isTrue();

        dataset.withdraw("b");

        byte[] opened = OpenedRows.open(ALPHA, stored(dataset.id).getFirst());
        assertThat(List.of(holds(opened, ofB), holds(opened, ofD))).containsExactly(false, true);
        LabUser.operator(ALPHA).delete(dataset.id);
        assertThat(stored(dataset.id)).isEmpty();
    }

    /** Beta brings the same file. */
    private List<Link> expectTheLinksOfAComparison(String file, Map<String, Object> asked) {
        Map<String, Object> terms = new HashMap<>(asked);
        terms.putAll(Map.of("maxRecords", 10, "reveal", Map.of("what", "links", "threshold", 2, "sites", true)));
        List<String> codes = List.of("too-many-differences", "read-out");
        String dataset = ALPHA.upload(file);
        JsonNode proposed = ALPHA.post(
                        "/comparisons", Map.of("datasetId", dataset, "terms", terms, "acknowledge", codes))
                .expect(201);
        BETA.post(
                        "/invitations/accept",
                        Map.of(
                                "invitation",
                                invitation(proposed),
                                "datasetId",
                                BETA.upload(file),
                                "acknowledge",
                                codes))
                .expect(201);
        List<Link> all = ALPHA.ended(proposed, "succeeded")
                .at("/result/pairs")
                .valueStream()
                .map(pair -> new Link(
                        pair.get("proposer").asInt(),
                        pair.get("responder").asInt(),
                        pair.get("value").asDouble(),
                        pair.get("sites").asInt()))
                .filter(link -> link.first() < link.second())
                .toList();

        List<Link> links = links(
                dataset, Terms.parse(TestNode.JSON.convertValue(proposed.get("terms"), new TypeReference<>() {})));

        expectSpanningForest(links, all);
        return links;
    }

    private List<Link> links(String dataset, Terms terms) {
        return SingleLinkage.listed(own.of(uuid(dataset), terms));
    }

    private static Map<Integer, String> genomes(LivingDataset dataset) {
        return dataset.live.values().stream()
                .collect(Collectors.toMap(LivingDataset.Isolate::number, LivingDataset.Isolate::genome));
    }

    private static List<byte[]> stored(String dataset) {
        return ALPHA.db()
                .sql("select sealed_forest from own_links where dataset_id = ?::uuid")
                .param(dataset)
                .query((row, _) -> row.getBytes(1))
                .list();
    }

    private static boolean holds(byte[] all, byte[] part) {
        return new String(all, ISO_8859_1).contains(new String(part, ISO_8859_1));
    }

    private static String panel(String kind, String file) {
        return id(ALPHA.post("/panels?kind=" + kind, BYTES, file).expect(201));
    }

    private static UUID uuid(String id) {
        return UUID.fromString(id);
    }
}
