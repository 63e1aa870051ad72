package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.Genomes.linksWithin;
import static org.blindstrand.node.Joined.DESPITE_WEAK_TERMS;
import static org.blindstrand.node.Joined.with;
import static org.blindstrand.node.LabUser.codes;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Default terms give no false link, and terms that read records out need each lab's acknowledgement. */
@Tag("slow")
class SafeDefaultsTest {
    private static final int SITES = 400;

    private final String genome = freshBases(SITES);

    static Stream<Arguments> weakTerms() {
        String mask = id(ALPHA.post("/panels?kind=mask", "application/octet-stream", "g\t0\t99\ng\t100\t400\n")
                .expect(201));
        return Stream.of(
                Arguments.of("terms.mask", with(linksWithin(0), Map.of("mask", mask))),
                Arguments.of("terms.strand", with(linksWithin(0), Map.of("strand", "both"))),
                Arguments.of(
                        "terms.reveal.minSites",
                        Map.of(
                                "metric",
                                "snp-distance",
                                "reveal",
                                Map.of("what", "within", "threshold", 0, "minSites", SITES / 2 - 1))));
    }

    @ParameterizedTest
    @MethodSource("weakTerms")
    void aProposerThatAcknowledgesWeakTermsDoesNotSpeakForTheResponder(String field, Map<String, Object> terms) {
        Map<String, Object> proposal = Map.of("datasetId", ALPHA.upload(genome), "terms", terms);
        assertThat(codes(ALPHA.post("/plans", proposal).expect(200))).contains("weak-terms");
        ALPHA.post("/comparisons", proposal).expectProblem(422, "weak-terms");
        JsonNode proposed =
                ALPHA.post("/comparisons", with(proposal, DESPITE_WEAK_TERMS)).expect(201);
        Map<String, Object> acceptance = Map.of("invitation", invitation(proposed), "datasetId", BETA.upload(genome));

        JsonNode refusal = BETA.post(
                        "/invitations/accept", with(acceptance, Map.of("acknowledge", List.of("read-out"))))
                .expect(422);

        assertThat(refusal.at("/findings/0/field").asString()).isEqualTo(field);
        assertThat(refusal.at("/findings/0/severity").asString()).isEqualTo("blocking");
        assertThat(ALPHA.current(proposed).get("state").asString()).isEqualTo("invited");
        assertThat(codes(BETA.preview(invitation(proposed)).expect(200))).contains("weak-terms");
        BETA.ended(
                BETA.post("/invitations/accept", with(acceptance, DESPITE_WEAK_TERMS))
                        .expect(201),
                "succeeded");
    }

    @Test
    void anAgreementNeedsFourFifthsOfTheSitesOrEachLabsAcknowledgement() {
        Map<String, Object> terms = Map.of(
                "metric", "snp-distance", "reveal", Map.of("what", "links", "threshold", 2, "minSites", SITES / 2));
        String dataset = ALPHA.upload(genome);
        Map<String, Object> offer =
                Map.of("datasetId", dataset, "terms", terms, "partnerFingerprint", BETA.fingerprint());
        JsonNode estimate = ALPHA.post(
                        "/plans", Map.of("datasetId", dataset, "terms", linksWithin(2), "standing", true))
                .expect(200);
        assertThat(estimate.at("/terms/reveal/minSites").asInt()).isEqualTo(SITES * 4 / 5);
        assertThat(codes(estimate)).contains("invented-records").doesNotContain("weak-terms");

        ALPHA.post("/agreements", offer).expectProblem(422, "weak-terms");
        Map<String, Object> joining = Map.of(
                "invitation",
                invitation(ALPHA.post("/agreements", with(offer, DESPITE_WEAK_TERMS))
                        .expect(201)));

        assertThat(codes(BETA.post("/agreements/preview", joining).expect(200)))
                .contains("weak-terms", "invented-records");
        BETA.post("/agreements/join", joining).expectProblem(422, "weak-terms");
        BETA.post("/agreements/join", with(joining, DESPITE_WEAK_TERMS)).expect(201);
    }

    @Test
    void aFailedGenomeIsNeitherALinkNorTheNearest() {
        String theirs = LabUser.fasta("N".repeat(SITES), Genomes.withSnp(genome, 5));
        for (Map<String, ?> reveal :
                List.<Map<String, ?>>of(Map.of("what", "links", "threshold", 2), Map.of("what", "nearest"))) {
            JsonNode proposed =
                    ALPHA.propose(genome, Map.of("metric", "snp-distance", "maxRecords", 2, "reveal", reveal));

            JsonNode ended =
                    BETA.ended(BETA.accept(invitation(proposed), theirs).expect(201), "succeeded");

            assertThat(ended.at("/result/pairs").findValuesAsString("responder"))
                    .containsExactly("1");
        }
    }

    @Test
    void recordsThatWouldGiveAWrongDistanceStopAProposal() {
        Map<String, Object> snps = Map.of("metric", "snp-distance");
        LabUser user = LabUser.operator(ALPHA);

        user.propose(user.upload("N".repeat(300) + genome.substring(300)), snps).expectProblem(422, "mostly-unknown");
        user.propose(user.upload(LabUser.fasta(genome + "-", "A" + genome)), snps)
                .expectProblem(422, "not-aligned");
        user.propose(user.upload(genome), Map.of("alphabet", "protein")).expectProblem(422, "wrong-alphabet");
    }

    /** One distance of up to 400 takes 9 bits, so a hundred of them hold more than the record's 800. */
    @Test
    void aLargeAnswerThatCouldReadARecordOutNeedsTheProposersAcknowledgement() {
        Map<String, Object> proposal =
                Map.of("datasetId", ALPHA.upload(genome), "terms", Map.of("metric", "hamming", "maxRecords", 100));
        String probes = LabUser.fasta(
                Stream.generate(() -> freshBases(SITES)).limit(100).toArray(String[]::new));
        JsonNode proposed = ALPHA.post("/comparisons", proposal).expect(201);

        BETA.accept(invitation(proposed), probes).expectProblem(409, "partner-cannot-run");

        JsonNode open = ALPHA.current(proposed);
        assertThat(open.get("state").asString()).isEqualTo("invited");
        assertThat(LabUser.notices(open))
                .anyMatch(notice -> notice.contains("refused an attempt") && notice.contains("read out"));
        assertThat(LabUser.operator(ALPHA).spent(open.get("datasetId").asString()))
                .isZero();

        JsonNode knowing = ALPHA.post("/comparisons", with(proposal, Map.of("acknowledge", List.of("read-out"))))
                .expect(201);
        BETA.ended(BETA.accept(invitation(knowing), probes).expect(201), "succeeded");
    }

    /** Two bits for each of 500 pairs are more than the record's 800, though hardly any pair of real collections is a link. */
    @Test
    void linksWithALargeCollectionNeedNoAcknowledgement() {
        JsonNode proposed = ALPHA.propose(genome, with(linksWithin(2), Map.of("maxRecords", 500)));
        String many = Genomes.copies(freshBases(SITES), 500);

        BETA.ended(BETA.accept(invitation(proposed), many).expect(201), "succeeded");
    }

    @Test
    void aScriptBoundsTheProposersRecords() {
        JsonNode proposed = ALPHA.propose(Genomes.copies(genome, 3), linksWithin(2));
        Map<String, Object> acceptance = Map.of("invitation", invitation(proposed), "datasetId", BETA.upload(genome));

        BETA.post("/invitations/accept", with(acceptance, Map.of("expect", Map.of("maxRecords", 2))))
                .expectProblem(409, "unexpected-terms");
        String accepted = id(BETA.post(
                        "/invitations/accept",
                        with(acceptance, Map.of("expect", Map.of("maxRecords", 3, "terms", linksWithin(2)))))
                .expect(201));

        assertThat(BETA.post("/invitations/accept", acceptance)
                        .expect(409)
                        .get("comparisonId")
                        .asString())
                .isEqualTo(accepted);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDisabledAccountsInvitationNoLongerRuns(boolean byThisRelease) {
        LabUser member = LabUser.newMember(ALPHA);
        JsonNode proposed = member.propose(member.upload(genome), Map.of()).expect(201);
        String account = ALPHA.db()
                .sql("select owner_id::text from comparisons where id = ?::uuid")
                .param(id(proposed))
                .query(String.class)
                .single();
        Supplier<String> state = () -> ALPHA.db()
                .sql("select state from comparisons where id = ?::uuid")
                .param(id(proposed))
                .query(String.class)
                .single();

        if (byThisRelease) {
            Visitor.operator(ALPHA)
                    .call("PATCH", "/accounts/" + account, Map.of("disabled", true))
                    .expect(200);
            assertThat(state.get()).isEqualTo("cancelled");
        } else {
            ALPHA.db()
                    .sql("update accounts set disabled = true where id = ?::uuid")
                    .param(account)
                    .update();
        }

        BETA.accept(invitation(proposed), genome).expectProblem(410, "invitation-withdrawn");
        assertThat(state.get()).isEqualTo("cancelled");
    }

    @Test
    void longSequencesArePricedThreeWaysAndASearchAtTheLengthOfAGenome() {
        LabUser user = LabUser.operator(ALPHA);

        JsonNode bands = user.estimate(user.upload(freshBases(5000)), Map.of()).get("bands");

        assertThat(bands.findValuesAsString("choice")).containsExactly("threshold", "widening", "fixed");
        assertThat(bands.at("/0/plan/maxBytes").asLong())
                .isLessThan(bands.at("/2/plan/minBytes").asLong() / 10);
        assertThat(user.estimate(user.upload(freshBases(20)), Map.of("inside", "proposer"))
                        .get("responderLengths"))
                .hasToString("[30000]");
    }

    @Test
    void anErrorNamesItsFieldApartFromItsText() {
        JsonNode refusal = LabUser.operator(ALPHA)
                .propose(ALPHA.upload(genome), Map.of("maxRecords", 0))
                .expect(422);

        assertThat(refusal.at("/findings/0/field").asString()).isEqualTo("terms.maxRecords");
        assertThat(refusal.at("/findings/0/text").asString())
                .doesNotContain("maxRecords")
                .endsWith(".");
    }
}
