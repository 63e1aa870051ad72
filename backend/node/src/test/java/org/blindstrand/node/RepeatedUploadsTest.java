package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.LiveDataset.counts;
import static org.blindstrand.node.LiveDataset.zip;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** What an append skips, refuses and replaces. */
@Tag("slow")
class RepeatedUploadsTest {
    private final Visitor owner = Visitor.operator(ALPHA);

    /** A file, the same in another order, and one in which the sample {@code b} differs. */
    static Stream<Arguments> kinds() {
        String one = ">1\nACGTACGTAA\n>2\nGGCCGGTTAA\n";
        String other = ">1\nTTGTACGTAA\n>2\nGGCCGGTTCA\n";
        String a = vcf("s", "1 5 A C 1/1");
        String b = vcf("s", "1 9 A G 0/1");
        return Stream.of(
                kind(
                        "FASTA",
                        ">a\nACGT\n>b\nAC-GT\n",
                        ">b\r\nac-\r\ngt\r\n>a again\r\nACGT\r\n",
                        ">a\nACGT\n>b\nACG-T\n"),
                kind("whole titles", ">s a\nAA\n>s b\nAA\n", ">s b\nAA\n>s a\nAA\n", ">s a\nAA\n>s b\nCC\n"),
                kind("duplicate names", ">b\nAA\n>b\nCC\n", ">b\nCC\n>b\nAA\n", ">b\nGG\n>b\nAA\n"),
                kind(
                        "a cohort",
                        vcf("a b", "1 5 A C,T 0/2 1/2", "2 9 A G 0/0 ./.", "2 12 A G 1/1 0/1"),
                        vcf("b a", "2 12 A G 0/1 1/1", "2 9 A G ./. 0/0", "1 5 A C,T 1/2 0/2")
                                .replace("\n", "\r\n"),
                        vcf("a b", "1 5 A C,T 0/2 1/2", "2 9 A G 0/0 0/0", "2 12 A G 1/1 0/1")),
                kind(
                        "an allele table",
                        "id,abcZ,adk,aroE,fumC,gdh,pdhC,pgm\na,1,2,3,4,5,6,7\nb,1,2,3,4,5,6,8\n",
                        "id\tpgm\tadk\taroE\tfumC\tgdh\tpdhC\tabcZ\r\nb\t8\t2\t3\t4\t5\t6\t1\r\na\t7\t2\t3\t4\t5\t6\t1\r\n",
                        "id,abcZ,adk,aroE,fumC,gdh,pdhC,pgm\na,1,2,3,4,5,6,7\nb,1,2,3,4,5,6,9\n"),
                Arguments.argumentSet(
                        "assemblies",
                        zip("mon/a.fa", one, "mon/b.fa", other),
                        zip("tue/b.fasta", other, "tue/a.fa", ">x\nGGCCGGTTAA\n>y\nACGTACGTAA\n"),
                        zip("a.fa", one, "b.fa", other.replace("CA\n", "CC\n"))),
                Arguments.argumentSet(
                        "VCF files",
                        zip("a.vcf", a, "b.vcf", b),
                        zip("b.vcf", b, "a.vcf", a),
                        zip("a.vcf", a, "b.vcf", b, "b.missing.bed", "1\t0\t3\n")));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void onlyADifferentRecordChangesADatasetAndOnlyIfAskedTo(byte[] file, byte[] reordered, byte[] corrected) {
        var dataset = LiveDataset.of(owner, "", file);
        JsonNode before = dataset.get();
        JsonNode records = dataset.records();

        assertThat(counts(dataset.append("", file))).containsExactly(0, 2, 0);
        assertThat(counts(dataset.append("", reordered))).containsExactly(0, 2, 0);
        assertThat(counts(dataset.append("existing=replace", reordered))).containsExactly(0, 2, 0);
        assertThat(dataset.append("", corrected).expectProblem(409, "record-exists"))
                .contains("existing=replace");
        assertThat(dataset.get()).isEqualTo(before);
        assertThat(dataset.records()).isEqualTo(records);
        assertThat(storedSamples(dataset)).isEqualTo(2);

        assertThat(counts(dataset.append("existing=replace", corrected))).containsExactly(0, 1, 1);
        assertThat(counts(dataset.append("", corrected))).containsExactly(0, 2, 0);
        JsonNode after = dataset.records();
        assertThat(after.get(0)).isEqualTo(records.get(0));
        assertThat(after.findValuesAsString("index")).containsExactly("0", "2");
        assertThat(after.at("/1/name")).isEqualTo(records.at("/1/name"));
        assertThat(after.at("/1/id")).isNotEqualTo(records.at("/1/id"));
        assertThat(storedSamples(dataset)).isEqualTo(2);
    }

    @Test
    void theRecordsAfterASkippedOneKeepTheirOwnSymbols() {
        var dataset = LiveDataset.of(owner, ">a\nAAAA\n>c\nAACC\n");

        assertThat(counts(dataset.replace(">a\nAAAA\n>b\nAAAC\n>c\nCCCC\n>d\nACCC\n")))
                .containsExactly(2, 1, 1);

        assertThat(dataset.listed()).containsExactly("0 a", "2 b", "3 c", "4 d");
        assertThat(dataset.get().get("composition").toString()).isEqualTo("{\"A\":8,\"C\":8}");
        JsonNode proposed = new LabUser(owner).propose(dataset.id(), Map.of()).expect(201);
        BETA.accept(invitation(proposed), "AAAA").expect(201);
        assertThat(ALPHA.ended(proposed, "succeeded").at("/result/pairs").findValuesAsString("value"))
                .containsExactly("0", "1", "4", "3");
    }

    @Test
    void aRecordWithoutARealNameIsSkippedIfEqualAndNeverReplacesAnother() {
        var dataset = LiveDataset.of(owner, ">\nAAAA\n>\nCCCC\n");

        assertThat(counts(dataset.replace(">\nGGGG\n>\nAAAA\n>\nAAAA\n"))).containsExactly(2, 1, 0);
        for (int skipped = 0; skipped < 2; skipped++) {
            List<Integer> expected = List.of(1 - skipped, skipped, 0);
            assertThat(counts(dataset.replace("ACGT"))).isEqualTo(expected);
            assertThat(counts(dataset.replace("TGCA"))).isEqualTo(expected);
            assertThat(counts(dataset.append("existing=replace&samples=files&fileName=contigs.fa", ">1\nAC\n>2\nGG\n")))
                    .isEqualTo(expected);
            assertThat(counts(dataset.append("existing=replace&samples=files&fileName=contigs.fa", ">1\nAC\n>2\nTT\n")))
                    .isEqualTo(expected);
            assertThat(counts(dataset.append("fileName=consensus.fa", ">P7\nACGT\n")))
                    .isEqualTo(expected);
            assertThat(counts(dataset.append("fileName=consensus.fa", ">P8\nACGT\n")))
                    .isEqualTo(expected);
        }
        assertThat(dataset.listed())
                .containsExactly(
                        "0 record-1",
                        "1 record-2",
                        "2 record-3",
                        "3 record-4",
                        "4 sequence",
                        "5 sequence#6",
                        "6 contigs",
                        "7 contigs#8",
                        "8 P7",
                        "9 P8");
    }

    @Test
    void aFileOfOneRecordCorrectsTheRecordThatItsTitleNames() {
        var dataset = LiveDataset.of(owner, ">H3\nAAAA\n>H4\nCCCC\n");

        dataset.append("fileName=fixed.fa", ">H4\nCCCT\n").expectProblem(409, "record-exists");
        assertThat(counts(dataset.append("fileName=fixed.fa&existing=replace", ">H4\nCCCT\n")))
                .containsExactly(0, 0, 1);
        assertThat(counts(dataset.append("replaces=0", ">other\nAAAT\n"))).containsExactly(0, 0, 1);
        assertThat(counts(dataset.append("replaces=3", ">other\nAAAT\n"))).containsExactly(0, 1, 0);

        dataset.append("replaces=0", ">other\nAAAT\n").expectProblem(422, "invalid-selection");
        dataset.append("replaces=3", ">x\nAAAT\n>y\nAC\n").expectProblem(422, "invalid-file");
        dataset.append("existing=skip", ">x\nAAAT\n").expectProblem(400, "invalid-request");
        assertThat(dataset.listed()).containsExactly("2 H4", "3 H3");
    }

    @Test
    void aReplacementThatCouldMeanTwoRecordsIsRefused() {
        var dataset = LiveDataset.of(owner, ">a\nAA\n>a\nCC\n>b\nAA\n");

        assertThat(dataset.replace(">a\nGG\n>a\nTT\n").expectProblem(409, "record-exists"))
                .contains("cannot tell");
        dataset.replace(">b\nAA\n>b\nTT\n").expectProblem(409, "record-exists");

        assertThat(dataset.listed()).containsExactly("0 a", "1 a#2", "2 b");
    }

    @Test
    void twoSamplesWithTheSameSymbolsStayTwo() {
        var dataset = LiveDataset.of(owner, ">Sample 1\nACGT\n");

        assertThat(counts(dataset.append(">Sample 1\nACGT\n>Sample 2\nACGT\n>other\nACGT\n")))
                .containsExactly(2, 1, 0);

        assertThat(dataset.listed()).containsExactly("0 Sample", "1 Sample 2", "2 other");
    }

    @Test
    void aRenamedRecordKeepsItsIdAndIsStillKnownInItsFile() {
        String file = ">a\nAA\n>b\nCC\n";
        var dataset = LiveDataset.of(owner, file);
        JsonNode id = dataset.records().at("/0/id");

        dataset.rename(0, "b").expectProblem(409, "record-exists");
        dataset.rename(0, "two\nlines").expectProblem(400, "invalid-request");
        dataset.rename(2, "c").expectProblem(404, "not-found");
        dataset.rename(0, "c").expect(200);
        assertThat(dataset.rename(0, "Zürich 7").expect(200).get("id")).isEqualTo(id);

        assertThat(counts(dataset.append(file))).containsExactly(0, 2, 0);
        assertThat(dataset.listed()).containsExactly("0 Zürich 7", "1 b");
        assertThat(owner.get(dataset.route() + "/records?name=b").expect(200).findValuesAsString("index"))
                .containsExactly("1");
    }

    @Test
    void sayingWhatAbsentSitesAreMakesASampleAnotherOne() {
        String file = vcf("a", "1 5 A C 1/1");
        var dataset = LiveDataset.of(owner, file);

        dataset.append("absent=reference", file).expectProblem(409, "record-exists");
        dataset.change(Map.of("absent", "reference")).expect(200);

        assertThat(counts(dataset.append("absent=reference", file))).containsExactly(0, 1, 0);
    }

    @Test
    void appendsAtOnceStoreEachRecordOnce() {
        var dataset = LiveDataset.of(owner, ">first\nAA\n");
        List<CompletableFuture<List<Integer>>> replies;
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            replies = IntStream.range(0, 6)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> counts(dataset.append(">shared\nCC\n>own-" + i % 3 + "\nGG\n")), threads))
                    .toList();
        }

        assertThat(replies.stream().mapToInt(reply -> reply.join().getFirst()).sum())
                .isEqualTo(4);
        assertThat(dataset.records().findValuesAsString("name"))
                .containsExactlyInAnyOrder("first", "shared", "own-0", "own-1", "own-2");
    }

    /** Enough records for three pages of names, changed at random beside a plain map. */
    @Test
    void aDatasetFollowsItsChanges() {
        var random = new Random(26);
        Map<String, Integer> lengths = new LinkedHashMap<>();
        IntStream.range(0, 2100).forEach(i -> lengths.put("r" + i + "x", 1));
        var dataset = LiveDataset.of(owner, fasta(lengths));
        for (int round = 0; round < 4; round++) {
            Map<String, Integer> file = new LinkedHashMap<>();
            random.ints(300, 0, 2400).forEach(i -> file.put("r" + i + "x", 1 + random.nextInt(2)));
            dataset.append("existing=replace&recordLimit=0", fasta(file)).expect(200);
            lengths.putAll(file);
            String gone = List.copyOf(lengths.keySet()).get(random.nextInt(lengths.size()));
            int index = owner.get(dataset.route() + "/records?q=" + gone)
                    .expect(200)
                    .at("/items/0/index")
                    .asInt();
            owner.call("POST", dataset.route() + "/withdrawals?recordLimit=0", Map.of("records", List.of(index)))
                    .expect(200);
            lengths.remove(gone);
        }

        Map<String, Integer> listed = new HashMap<>();
        for (int from = 0; from >= 0; ) {
            JsonNode page = owner.get(dataset.route() + "/records?limit=700&from=" + from)
                    .expect(200);
            page.get("items")
                    .forEach(record -> assertThat(listed.put(
                                    record.get("name").asString(),
                                    record.get("length").asInt()))
                            .isNull());
            from = page.path("next").asInt(-1);
        }
        assertThat(listed).isEqualTo(lengths);
        String last = List.copyOf(lengths.keySet()).getLast().toUpperCase(Locale.ROOT);
        JsonNode found =
                owner.get("/datasets?recordLimit=0&q=" + last).expect(200).at("/items/0");
        assertThat(TestNode.id(found)).isEqualTo(dataset.id());
        assertThat(found.get("recordCount").asInt()).isEqualTo(lengths.size());
        assertThat(found.at("/composition/A").asInt())
                .isEqualTo(lengths.values().stream().mapToInt(i -> i).sum());
    }

    /** A row is its contig, position, alleles and calls. */
    static String vcf(String samples, String... rows) {
        return "##fileformat=VCFv4.2\n"
                + Stream.of(rows)
                        .map(row -> row.replaceFirst("(\\S+ \\S+) (\\S+ \\S+)", "$1 . $2 . PASS . GT") + "\n")
                        .collect(Collectors.joining(
                                "", "#CHROM POS ID REF ALT QUAL FILTER INFO FORMAT " + samples + "\n", ""))
                        .replace(' ', '\t');
    }

    private static String fasta(Map<String, Integer> lengths) {
        return lengths.entrySet().stream()
                .map(record -> ">" + record.getKey() + "\n" + "A".repeat(record.getValue()) + "\n")
                .collect(Collectors.joining());
    }

    private static Arguments kind(String name, String file, String reordered, String corrected) {
        return Arguments.argumentSet(name, file.getBytes(UTF_8), reordered.getBytes(UTF_8), corrected.getBytes(UTF_8));
    }

    private static int storedSamples(LiveDataset dataset) {
        return ALPHA.db().sql("""
                        select count(*) from dataset_samples join dataset_uploads on id = upload_id
                        where number >= 0 and (dataset_id = ?::uuid or dataset_id is null)""").param(dataset.id()).query(Integer.class).single();
    }
}
