package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.Joined.with;
import static org.blindstrand.node.LabUser.fasta;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.LayingTest.panel;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.datasets.Padding;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A genome above {@code maxDifferences} never gives a wrong result unasked, and the other lab cannot tell that there is one. */
@Tag("slow")
class DifferenceBoundTest {
    private static final int SITES = 600;
    private static final int MASKED = 10;
    private static final Map<String, Object> LINKS = Map.of("what", "links", "threshold", 4);
    private static final List<String> EXCEEDED = List.of("too-many-differences");

    private final String reference = freshBases(SITES);
    private final Map<String, Object> usual = Map.of(
            "metric",
            "snp-distance",
            "panel",
            panel("reference", reference),
            "mask",
            panel("mask", "r\t0\t" + MASKED + "\n"),
            "maxRecords",
            10,
            "reveal",
            LINKS);
    private final Map<String, Object> bounded = with(usual, Map.of("maxDifferences", 7));

    /** With the mask's run, these two count 7 and 8. */
    private final String atTheBound = genome(3, 1);

    private final String above = genome(2, 2);

    @ParameterizedTest
    @ValueSource(strings = {"auto", "garbling", "products"})
    void aGenomeAboveTheBoundIsNamedAndThenMatchesNothing(String method) {
        List<String> own = List.of(genome(1, 0), genome(6, 0), atTheBound);
        List<String> theirs = List.of(above, atTheBound, genome(0, 2), genome(4, 0));
        Map<String, ?> proposal = Map.of(
                "datasetId", ALPHA.upload(fasta(own.toArray(String[]::new))),
                "terms", with(bounded, Map.of("method", method)));
        assertThat(ALPHA.post("/comparisons", proposal).expect(422).toString())
                .contains("too-many-differences", "Record 2 (record-1) has 8.", "terms that allow 8,")
                .doesNotContain("record-2");
        JsonNode proposed = ALPHA.post("/comparisons", with(proposal, Map.of("acknowledge", EXCEEDED)))
                .expect(201);
        Map<String, ?> answer = Map.of(
                "invitation", invitation(proposed), "datasetId", BETA.upload(fasta(theirs.toArray(String[]::new))));
        BETA.post("/invitations/accept", answer).expectProblem(422, "too-many-differences");

        JsonNode accepted = BETA.post("/invitations/accept", with(answer, Map.of("acknowledge", EXCEEDED)))
                .expect(201);

        List<String> expected = new ArrayList<>();
        for (int row : List.of(0, 2)) {
            for (int column : List.of(1, 2, 3)) {
                expected.add(row + "-" + column + ":" + distance(own.get(row), theirs.get(column)));
            }
        }
        JsonNode ended = ALPHA.ended(proposed, "succeeded");
        assertThat(ended.at("/result/pairs")
                        .valueStream()
                        .map(pair -> pair.get("proposer") + "-" + pair.get("responder") + ":"
                                + pair.get("value").asInt()))
                .containsExactlyInAnyOrderElementsOf(expected);
        assertThat(accepted.get("notices").toString()).contains("Record 1 (record-0) has 8.");
        assertThat(ended.toString()).doesNotContain("(record-0) has");
    }

    @Test
    void termsThatWouldGiveItADistanceOfZeroAreRefused() {
        Map<String, ?> terms = with(bounded, Map.of("reveal", Map.of("what", "value")));
        ALPHA.post("/comparisons", Map.of("datasetId", ALPHA.upload(above), "terms", terms, "acknowledge", EXCEEDED))
                .expectProblem(422, "dataset-unfit");
        BETA.post(
                        "/invitations/accept",
                        Map.of(
                                "invitation", invitation(ALPHA.propose(reference, terms)),
                                "datasetId", BETA.upload(above),
                                "acknowledge", EXCEEDED))
                .expectProblem(422, "mostly-unknown");
    }

    @Test
    void underAnAgreementItTakesPartUnseen() {
        Map<String, ?> offer =
                Map.of("datasetId", ALPHA.upload(above), "terms", bounded, "partnerFingerprint", BETA.fingerprint());
        ALPHA.post("/agreements", offer).expectProblem(422, "too-many-differences");
        Joined both = Joined.of(atTheBound, bounded, Joined.PLENTY);
        both.append(">late\n" + above);

        String own = BETA.upload(fasta(above, atTheBound));
        JsonNode part = both.queryNew(own);

        assertThat(part.get("pairs").asInt()).isEqualTo(4);
        assertThat(Joined.links(BETA, "agreementId=" + both.joined())).containsExactly("1-0");
        assertThat(both.atHolder().get("notices").toString())
                .contains("Record 2 (late) has 8.")
                .doesNotContain("record-0");
        assertThat(part.toString()).contains("Record 1 (record-0) has 8.").doesNotContain("(late)");
        assertThat(part.get("state").asString()).isEqualTo("partial");

        BETA.post("/datasets/" + own + "/records/0/withdraw", Map.of());
        JsonNode next = both.queryNew(own);
        assertThat(next.get("state").asString())
                .as("the holder's record is its own business")
                .isEqualTo("succeeded");
        assertThat(BETA.get("/queries?agreementId=" + both.joined()).expect(200).toString())
                .doesNotContain("record-0");
    }

    @Test
    void onlyAJobThatCanBeLargeGetsABound() {
        String genome = freshBases(1_000_000);
        Map<String, Object> terms = with(usual, Map.of("panel", panel("reference", genome), "maxRecords", 2000));
        Map<String, Object> large = with(terms, Map.of("maxRecords", 2001));
        String dataset = ALPHA.upload(genome);
        Function<Map<String, ?>, String> bound = asked -> LabUser.operator(ALPHA)
                .estimate(dataset, asked)
                .at("/terms/maxDifferences")
                .asString("");

        assertThat(bound.apply(terms)).isEmpty();
        assertThat(bound.apply(large)).isEqualTo("2050");
        assertThat(bound.apply(with(large, Map.of("maxDifferences", 5000)))).isEqualTo("5000");
        assertThat(bound.apply(with(large, Map.of("maxDifferences", "off")))).isEqualTo("off");
    }

    @Test
    void offIsRefusedWhereANumberWouldBe() {
        String dataset = ALPHA.upload(reference);
        for (Map<String, ?> terms : List.of(
                Map.of("maxDifferences", "off"),
                Map.of("metric", "snp-distance", "maxDifferences", "off"),
                with(usual, Map.of("maxDifferences", "none")))) {
            assertThat(LabUser.operator(ALPHA)
                            .propose(dataset, terms)
                            .expect(422)
                            .at("/findings/0/field")
                            .asString())
                    .isEqualTo("terms.maxDifferences");
        }
    }

    /** The default is 2,050 here. */
    @ParameterizedTest
    @CsvSource({
        "off,,200",
        "2050,,200",
        "2049,,409",
        "off,off,200",
        "2050,off,409",
        "7,7,200",
        "off,7,409",
        "2050,7,409"
    })
    void aBoundBelowTheDefaultMustBeExpected(String offered, String expected, int status) {
        Function<String, Map<String, Object>> terms = bound -> bound == null
                ? usual
                : with(usual, Map.of("maxDifferences", bound.equals("off") ? bound : Integer.valueOf(bound)));
        String invitation = invitation(ALPHA.propose(reference, terms.apply(offered)));

        BETA.post(
                        "/invitations/preview",
                        Map.of("invitation", invitation, "expect", Map.of("terms", terms.apply(expected))))
                .expect(status);
    }

    @Test
    void loadingTakesAsLongWhateverTheGenomesHold() {
        List<Duration> slept = new ArrayList<>();
        var now = new AtomicLong();
        Datasets datasets =
                LayingTest.datasetsWith(new Padding(now::incrementAndGet, time -> slept.add(Duration.ofNanos(time))));
        Terms terms = Terms.parse(bounded);
        for (String genome : List.of(reference, atTheBound, above)) {
            UUID dataset = UUID.fromString(ALPHA.upload(genome));
            UUID owner = datasets.owners().get(dataset);
            datasets.lay(owner, dataset, null, terms, false);
            if (genome.equals(above)) {
                // Fetching this genome would take a time that the bound does not cover, and would now fail.
                ALPHA.db()
                        .sql("update laid_records set sealed_genome = sealed_counts where dataset_id = ?")
                        .param(dataset)
                        .update();
            }
            assertThat(datasets.encode(owner, dataset, null, terms, List.of(SITES), 0, 1))
                    .hasSize(1);
        }

        assertThat(slept).hasSize(3).containsOnly(slept.getFirst());
        assertThat(slept.getFirst()).isGreaterThan(Duration.ofMillis(1));
    }

    /** The reference with so many SNPs, and so many short runs of N. */
    private String genome(int snps, int runs) {
        var genome = new StringBuilder(reference);
        for (int i = 0; i < snps; i++) {
            int site = 100 + 40 * i;
            genome.setCharAt(site, reference.charAt(site) == 'A' ? 'C' : 'A');
        }
        for (int i = 0; i < runs; i++) {
            genome.replace(400 + 50 * i, 403 + 50 * i, "NNN");
        }
        return genome.toString();
    }

    private static long distance(String one, String other) {
        return IntStream.range(MASKED, SITES)
                .filter(site ->
                        one.charAt(site) != other.charAt(site) && one.charAt(site) != 'N' && other.charAt(site) != 'N')
                .count();
    }
}
