package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.LabUser.ONE_BIT;
import static org.blindstrand.node.LabUser.fasta;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.LabUser.notices;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What the estimate and the preview say that a comparison can give away. */
@Tag("slow")
class BeforeConsentTest {
    private static final String READ_OUT = "read out";

    private final LabUser proposer = LabUser.operator(ALPHA);
    private final LabUser responder = LabUser.operator(BETA);

    @Test
    void manyRecordsOfTheProposerDrawACautionAtThePreview() {
        String gene = responder.upload(freshBases(100));
        assertThat(notices(responder.preview(invitationWith(2), gene))).isEmpty();
        assertThat(notices(responder.preview(invitationWith(30), gene)))
                .singleElement()
                .asString()
                .startsWith("Warning: ")
                .contains(READ_OUT, "210 bits", "200 bits");
    }

    @Test
    void manyRecordsOfTheResponderDrawACautionAtTheEstimate() {
        String gene = proposer.upload(freshBases(100));
        assertThat(notices(proposer.estimate(gene, Map.of("maxRecords", 2)))).isEmpty();
        assertThat(notices(proposer.estimate(gene, Map.of("maxRecords", 30))))
                .singleElement()
                .asString()
                .contains(READ_OUT);
        assertThat(notices(proposer.estimate(gene, Map.of("maxRecords", 30, "reveal", Map.of("to", "proposer")))))
                .isEmpty();
    }

    @Test
    void theCautionCountsTheLedgerAndIsNotHiddenByALongerRecord() {
        String gene = freshBases(20);
        Map<String, ?> terms = Map.of("maxRecords", 12, "reveal", ONE_BIT.get("reveal"));
        String mixed = proposer.upload(">genome\n" + freshBases(2000) + "\n>gene\n" + gene);
        assertThat(notices(proposer.estimate(mixed, terms))).isEmpty();

        proposer.compareWithBeta(
                proposer.upload(gene),
                terms,
                fasta(Collections.nCopies(12, "ACGT").toArray(String[]::new)));
        assertThat(notices(proposer.estimate(mixed, terms)))
                .singleElement()
                .asString()
                .contains(READ_OUT, "(gene)", "24 bits");
    }

    @Test
    void thePolicysDefaultLimitHoldsForRecordsWithoutOne() {
        String bases = freshBases(100);
        String gene = responder.upload(bases);
        String invitation = invitationWith(2);
        try {
            putPolicy(Map.of("defaultLimit", Map.of("bits", 10)));
            responder.accept(invitation, gene).expectProblem(409, "disclosure-limit");
            putPolicy(Map.of());
            assertThat(responder.limit(gene))
                    .as("after a script that knows no default limit")
                    .isEqualTo(10);

            responder.setLimit(gene, 14);
            assertThat(responder
                            .preview(invitation, gene)
                            .at("/disclosure/allowed")
                            .asBoolean())
                    .isTrue();
            assertThat(responder.limit(responder.upload(fasta(bases, freshBases(100)))))
                    .isEqualTo(10);
            LabUser colleague = LabUser.newMember(BETA);
            assertThat(colleague.limit(colleague.upload(bases))).isEqualTo(10);
        } finally {
            putPolicy(Map.of("defaultLimit", Map.of()));
        }
        assertThat(responder.limit(responder.upload(freshBases(100)))).isEqualTo(-1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"alphabet": "acgt"}                                                           | none of B, D, H, K, M, N, R, S, V, W, Y, since
            {"metric": "hcs", "weights": {"A": 1, "C": 1, "G": 2, "N": 1}}                 | none of B, D, H, K, M, R, S, T, U, V, W, Y, since
            {"metric": "hcs", "alphabet": "protein", "weights": {"A": 1, "C": 1, "G": 2}}  | none of *, B, D, E, F, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z, since
            {"metric": "hcs", "alphabet": "text", "weights": {"A": 1, "C": 1, "G": 2, " ": 1}} | no byte but 0x20, A, C, G, since
            """)
    void bothSidesAreToldWhichLettersTheirRecordsAreShownToAvoid(String json, String letters) {
        Map<String, Object> terms = terms(json);
        String ours = proposer.upload(freshBases(99).replace('T', 'A'));
        String invitation = invitation(proposer.propose(ours, terms).expect(201));

        assertThat(notices(proposer.estimate(ours, terms)))
                .filteredOn(notice -> !notice.contains("looks like"))
                .singleElement()
                .asString()
                .startsWith("Proposing shows")
                .contains(letters);
        assertThat(notices(BETA.preview(invitation).expect(200)))
                .singleElement()
                .asString()
                .startsWith("Accepting shows")
                .contains(letters);
        assertThat(notices(responder.preview(
                        invitation, responder.upload(freshBases(100).replace('T', 'A')))))
                .filteredOn(notice -> !notice.contains("looks like"))
                .isEqualTo(notices(BETA.preview(invitation).expect(200)));
    }

    @Test
    void theEstimateOfTheLargestAnswerIsWhatThatAnswerCosts() {
        String ours = proposer.upload(genomes(5));
        Map<String, ?> terms =
                Map.of("metric", "snp-distance", "maxRecords", 6, "maxLength", 5000, "reveal", ONE_BIT.get("reveal"));
        JsonNode estimate = proposer.estimate(ours, terms);
        assertThat(estimate.at("/disclosure/bits").asInt()).isEqualTo(5);
        assertThat(estimate.at("/largestAnswer/disclosure/bits").asInt(0)).isEqualTo(30);
        assertThat(estimate.at("/largestAnswer/lengthAssumed").asBoolean()).isFalse();

        JsonNode proposed = proposer.propose(ours, terms).expect(201);
        BETA.accept(invitation(proposed), genomes(6)).expect(201);
        assertThat(ALPHA.ended(proposed, "succeeded").at("/stats/bytes"))
                .isEqualTo(estimate.at("/largestAnswer/plan/maxBytes"));
        assertThat(proposer.spent(ours)).isEqualTo(30);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"maxRecords": 4}                                                | 4    | 100      | true
            {"maxRecords": 10000}                                            | 10000 | 100      | true
            {"maxLength": 5000}                                              | 1    | 5000     | false
            {"maxLength": 30}                                                | 1    | 30       | false
            {"maxLength": 500000000}                                         | 1    | 67108864 | false
            """)
    void theLargestAnswerIsBoundedByTheTermsOrSaysWhatItAssumes(String json, int records, int length, boolean assumed) {
        Map<String, Object> terms = terms(json);
        String ours = proposer.upload(fasta(freshBases(100), freshBases(20), freshBases(60)));
        JsonNode largest = proposer.estimate(ours, terms).path("largestAnswer");

        assertThat(largest.path("records").asInt(0)).isEqualTo(records);
        assertThat(largest.get("length").asInt()).isEqualTo(length);
        assertThat(largest.get("lengthAssumed").asBoolean()).isEqualTo(assumed);
        var request =
                Map.of("datasetId", ours, "terms", terms, "responderLengths", Collections.nCopies(records, length));
        JsonNode exact = ALPHA.post("/plans", request).expect(200);
        // Each pair may be priced as the longest, whose distances take 7 bits.
        assertThat(largest.at("/disclosure/bits").asInt())
                .isBetween(exact.at("/disclosure/bits").asInt(), 3 * records * 7);
        assertThat(largest.at("/plan/maxBytes").asLong())
                .isGreaterThanOrEqualTo(exact.at("/plan/maxBytes").asLong());
    }

    @Test
    void underAThresholdTheDearestAnswerIsNotTheLongest() {
        String ours = proposer.upload(freshBases(1000));
        JsonNode estimate = proposer.estimate(ours, Map.of("maxLength", 5000, "reveal", ONE_BIT.get("reveal")));
        assertThat(estimate.at("/largestAnswer/plan/maxBytes").asLong(0))
                .isGreaterThanOrEqualTo(estimate.at("/plan/maxBytes").asLong());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"maxRecords": 6}                                             | 20     | disclosure limit
            {"maxRecords": 10, "maxLength": 50000000, "method": "garbling"} | 100000 | limit on traffic or memory
            {"maxRecords": 10, "maxLength": 5000000, "security": "covert"} | 100000 | more than one comparison can hold
            """)
    void aLargestAnswerThatWouldPassALimitDrawsACautionAndNoRefusal(String json, int limit, String caution) {
        Map<String, Object> terms = terms(json);
        String ours = proposer.upload(freshBases(1000));
        proposer.setLimit(ours, limit);

        JsonNode estimate = proposer.estimate(ours, terms);
        assertThat(notices(estimate)).singleElement().asString().contains(caution);
        assertThat(estimate.at("/largestAnswer/disclosure/bits").asInt()).isEqualTo(10 * (int) terms.get("maxRecords"));
        assertThat(estimate.at("/disclosure/allowed").asBoolean()).isTrue();
        proposer.propose(ours, terms).expect(201);
    }

    /** Without bands, a distance takes just the bits of its possible values. */
    private static Map<String, Object> terms(String json) {
        Map<String, Object> terms = TestNode.JSON.readerForMapOf(Object.class).readValue(json);
        terms.put("band", "off");
        return terms;
    }

    private static String invitationWith(int records) {
        return invitation(ALPHA.propose(genomes(records), terms("{}")));
    }

    private static String genomes(int count) {
        return fasta(Stream.generate(() -> freshBases(100)).limit(count).toArray(String[]::new));
    }

    private void putPolicy(Map<String, ?> more) {
        Map<String, Object> body = new HashMap<>(more);
        body.putAll(Map.of("lowestSecurity", "semi-honest", "helpsGuests", false));
        responder.visitor().call("PUT", "/policy", body).expect(200);
    }
}
