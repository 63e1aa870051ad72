package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.node.datasets.LayingTurns;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Drafts, and collections that are too large to handle at once. */
@Tag("slow")
class CollectionsTest {
    private static final String BYTES = "application/octet-stream";

    private final String first = freshBases(900);
    private final String second = freshBases(700);
    private final Map<String, Object> snps = snpsOn(">z\n" + first + "\n>a\n" + second);
    private final String pieces = ">c1\n" + second + "\n>c2\n" + changed(first, 400) + "\n";

    private static List<String> advisedSamples(JsonNode problem) {
        return problem.get("findings").findValuesAsString("samples");
    }

    @Test
    void aFilesContigsAreOneSampleOnUploadAndOnAppend() {
        JsonNode dataset = BETA.post("/datasets?samples=files", BYTES, pieces).expect(201);
        JsonNode grown = BETA.post(
                        "/datasets/" + id(dataset) + "/records?samples=files",
                        BYTES,
                        ">d1\n" + first + "\n>d2\n" + second)
                .expect(200);
        JsonNode proposed = ALPHA.propose(first + second, Joined.with(snps, Map.of("maxRecords", 2)));

        BETA.post("/invitations/accept", Map.of("invitation", invitation(proposed), "datasetId", id(dataset)))
                .expect(201);

        assertThat(grown.get("records").findValuesAsString("contigs")).containsExactly("2", "2");
        assertThat(ALPHA.ended(proposed, "succeeded").at("/result/pairs").findValuesAsString("value"))
                .containsExactly("1", "0");
        assertThat(advisedSamples(BETA.post("/plans", Map.of("datasetId", id(dataset), "terms", Map.of()))
                        .expect(422)))
                .containsExactly("records");
        assertThat(advisedSamples(BETA.post(
                                "/datasets?samples=files", BYTES, ">a\n" + first + "\n>b\n" + first + "\n>c\n" + first)
                        .expect(422)))
                .containsExactly("records");
        BETA.post("/plans", Map.of("datasetId", id(dataset), "terms", snps, "selection", Map.of("to", 800)))
                .expectProblem(422, "invalid-selection");
        BETA.post("/datasets?samples=both", BYTES, pieces).expectProblem(400, "invalid-request");
    }

    @Test
    void piecesAsRecordsStopAProposerAndOnlyWarnAResponder() {
        JsonNode refusal = ALPHA.post("/comparisons", Map.of("datasetId", ALPHA.upload(pieces), "terms", snps))
                .expect(422);
        assertThat(refusal.get("code").asString()).isEqualTo("pieces-of-a-sample");
        assertThat(advisedSamples(refusal)).containsExactly("files");

        JsonNode proposed = ALPHA.propose(first + second, Joined.with(snps, Map.of("maxRecords", 2)));

        assertThat(BETA.accept(invitation(proposed), pieces)
                        .expect(201)
                        .get("findings")
                        .findValuesAsString("code"))
                .contains("pieces-of-a-sample");
        assertThat(ALPHA.ended(proposed, "succeeded").toString()).doesNotContain("pieces-of-a-sample");
    }

    @Test
    void oneGeneIsComparedWithAWarningAndAFailedGenomeIsNot() {
        Map<String, ?> distance = Map.of("metric", "snp-distance", "panel", snps.get("panel"));
        String gene = first.substring(100, 500);

        assertThat(LabUser.codes(ALPHA.propose(gene, distance))).contains("few-sites");
        ALPHA.post("/comparisons", Map.of("datasetId", ALPHA.upload(gene + "N".repeat(1000)), "terms", distance))
                .expectProblem(422, "mostly-unknown");
    }

    @Test
    void anAgreementLeavesOutAppendedPieces() {
        Joined both = Joined.of(first + second, snps, Joined.PLENTY);

        both.append(pieces);

        assertThat(both.atHolder().get("notices").toString()).contains("not offered", "samples=files");
        assertThat(both.queryNew(BETA.upload(first + second)).get("pairs").asInt())
                .isOne();
    }

    @Test
    void laidLengthsDoNotEndACollection() {
        // Laid, these have over 4 GiB of symbols.
        String header = "#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT"
                + IntStream.range(0, 4400).mapToObj(i -> "\ts" + i).collect(Collectors.joining());
        String row = "\n1\t1\t.\tA\tG\t.\t.\t.\tGT" + "\t1".repeat(4400) + "\n";
        String dataset = id(ALPHA.post("/datasets?absent=reference&recordLimit=0", BYTES, header + row)
                .expect(201));
        Map<String, Object> terms = snpsOn(("A" + freshBases(999) + "\n").repeat(1000));

        JsonNode proposed = ALPHA.post("/comparisons", Map.of("datasetId", dataset, "terms", terms))
                .expect(201);

        assertThat(BETA.preview(invitation(proposed)).expect(200).get("proposerLengths"))
                .hasSize(4400);
        assertThat(ALPHA.db()
                        .sql("select max(length(sealed_genome)) from laid_records where dataset_id = ?::uuid")
                        .param(dataset)
                        .query(Integer.class)
                        .single())
                .isLessThan(50);
        ALPHA.cancel(proposed).expect(200);
    }

    @Test
    void aPlanRefusesAnAnswerThatNoNodeWouldTake() {
        Map<String, ?> request = Map.of(
                "datasetId", ALPHA.upload("ACGT"),
                "terms", Map.of("maxRecords", 100, "reveal", Joined.LINKS.get("reveal")),
                "responderLengths", Collections.nCopies(100, 50_000_000));

        assertThat(ALPHA.post("/plans", request).expectProblem(422, "comparison-too-large"))
                .contains("symbols in all");
    }

    @Test
    void recordsAreListedPageByPage() {
        String dataset = ALPHA.upload(">a1\nAN\n>B1\nCC\n>a2\nGGG\n>b2\nT");
        String records = "/datasets/" + dataset + "/records?q=b&limit=1";

        JsonNode head = ALPHA.get("/datasets/" + dataset + "?recordLimit=1").expect(200);
        JsonNode page = ALPHA.get(records).expect(200);
        JsonNode last = ALPHA.get(records + "&from=" + page.get("next")).expect(200);

        assertThat(head.get("recordCount").asInt()).isEqualTo(4);
        assertThat(head.get("records").findValuesAsString("ambiguous")).containsExactly("1");
        assertThat(page.get("items").findValuesAsString("name")).containsExactly("B1");
        assertThat(last.get("items").findValuesAsString("index")).containsExactly("3");
        assertThat(last.has("next")).isFalse();
        LabUser.newMember(ALPHA).visitor().get(records).expectProblem(404, "not-found");
    }

    @Test
    void layingsThatWaitKeepNobodyFromPlanningAndShowTheirProgress() throws Exception {
        String dataset = ALPHA.upload(first + second);
        Map<String, ?> request = Map.of("datasetId", dataset, "terms", snps);
        var held = new CountDownLatch(1);
        var release = new Semaphore(0);
        try (var pool = Executors.newVirtualThreadPerTaskExecutor()) {
            var _ = pool.submit(() -> ALPHA.bean(LayingTurns.class).inTurn(UUID.fromString(dataset), () -> {}, () -> {
                held.countDown();
                release.acquireUninterruptibly();
                return 0;
            }));
            held.await();
            var plans = Stream.generate(() -> pool.submit(() -> ALPHA.post("/plans", request)))
                    .limit(2)
                    .toList();
            try {
                await().atMost(Duration.ofMinutes(1))
                        .until(() -> layingsOf(dataset).size() == 2);

                assertThat(layingsOf(dataset).getFirst().get("total").asInt()).isOne();
                assertThat(LabUser.newMember(ALPHA)
                                .visitor()
                                .get("/preparations")
                                .expect(200)
                                .get("items"))
                        .isEmpty();
                ALPHA.post("/plans", Map.of("datasetId", ALPHA.upload(first + second), "terms", snps))
                        .expect(200);
            } finally {
                release.release();
            }
            for (var plan : plans) {
                plan.get().expect(200);
            }
        }
        assertThat(layingsOf(dataset)).isEmpty();
    }

    private static List<JsonNode> layingsOf(String dataset) {
        return ALPHA.get("/preparations")
                .expect(200)
                .get("items")
                .valueStream()
                .filter(item -> item.path("datasetId").asString("").equals(dataset))
                .toList();
    }

    private static Map<String, Object> snpsOn(String reference) {
        String panel = id(ALPHA.post("/panels?kind=reference", BYTES, reference).expect(201));
        return Map.of("metric", "snp-distance", "panel", panel, "reveal", Map.of("what", "links", "threshold", 2));
    }

    private static String changed(String bases, int site) {
        return bases.substring(0, site) + (bases.charAt(site) == 'A' ? 'C' : 'A') + bases.substring(site + 1);
    }
}
