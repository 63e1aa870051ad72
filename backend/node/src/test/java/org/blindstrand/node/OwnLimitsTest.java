package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.Genomes.copies;
import static org.blindstrand.node.Genomes.linksWithin;
import static org.blindstrand.node.Joined.PLENTY;
import static org.blindstrand.node.Joined.letAWeekPass;
import static org.blindstrand.node.LabUser.codes;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Each lab's limits under an agreement hold against a partner that does all that the API lets it. */
@Tag("slow")
class OwnLimitsTest {
    private static final int SITES = 256;

    private final String known = freshBases(SITES);
    private final String secret = Genomes.withSnp(known, 0b1010_0110);
    private final String unrelated = freshBases(SITES);

    @Test
    void aHolderThatAppendsProbesAfterConsentReadsNothingOut() {
        // Both labs wave through whatever they are asked, so only the default terms stand in the way.
        Joined both = Joined.of(ALPHA, BETA, unrelated, linksWithin(0), 100, Joined.DESPITE_WEAK_TERMS);
        both.change(Map.of("limitBits", PLENTY)).expect(200);
        both.append(LabUser.fasta(
                IntStream.range(0, 8).mapToObj(bit -> Genomes.probe(known, bit)).toArray(String[]::new)));

        JsonNode part = both.queryNew(BETA.upload(secret));

        assertThat(part.get("pairs").asInt()).isEqualTo(9);
        await().until(() -> both.atHolder().get("comparisons").asInt() == 1);
        assertThat(Joined.links(ALPHA, "agreementId=" + both.held())).isEmpty();
    }

    @Test
    void theHoldersNewRecordsWaitForTheQueriersWeekAndBothAreTold() {
        Joined both = Joined.of(copies(unrelated, 3), linksWithin(0), PLENTY);
        both.querierChanges(Map.of("partnerRecordsPerWeek", 2)).expect(200);
        both.change(Map.of("partnerRecordsPerWeek", 9999)).expect(200);
        both.append(copies(known, 5).replace(">", ">later-"));
        String own = BETA.upload(secret);

        JsonNode first = both.queryNew(own);

        assertThat(first.get("state").asString()).isEqualTo("partial");
        assertThat(first.get("pairs").asInt()).isEqualTo(3 + 2);
        assertThat(codes(first)).contains("records-waiting");
        assertThat(both.atQuerier().get("waitingPartnerRecords").asInt()).isEqualTo(3);
        assertThat(both.atHolder().get("waitingOwnRecords").asInt()).isEqualTo(3);
        assertThat(codes(both.atHolder())).contains("records-waiting");
        assertThat(both.queryNew(own).get("pairs").asInt()).isZero();
        assertThat(BETA.ended(both.queryOnce(own).expect(201), "succeeded").get("proposerLengths"))
                .hasSize(5);

        letAWeekPass(BETA, both.joined());
        assertThat(both.queryNew(own).get("pairs").asInt()).isEqualTo(2);
        letAWeekPass(BETA, both.joined());
        assertThat(both.queryNew(own).get("state").asString()).isEqualTo("succeeded");
        assertThat(codes(both.atHolder())).doesNotContain("records-waiting");
    }

    @Test
    void theQueriersRecordsWaitForTheHoldersWeekWhicheverDatasetTheyComeIn() {
        Joined both = Joined.of(copies(unrelated, 2), linksWithin(0), PLENTY);
        both.change(Map.of("partnerRecordsPerWeek", 3)).expect(200);
        both.querierChanges(Map.of("partnerRecordsPerWeek", 9999)).expect(200);
        String own = BETA.upload(copies(known, 5));

        JsonNode first = both.queryNew(own);

        assertThat(first.get("state").asString()).isEqualTo("partial");
        assertThat(first.get("pairs").asInt()).isEqualTo(3 * 2);
        assertThat(both.atHolder().get("waitingPartnerRecords").asInt()).isEqualTo(2);
        assertThat(both.atHolder().get("partnerRecordsThisWeek").asInt()).isEqualTo(3);
        both.queryOnce(BETA.upload(secret)).expectProblem(409, "records-waiting");

        both.append(">later\n" + secret);
        assertThat(both.queryNew(own).get("pairs").asInt())
                .as("the three that are in meet the new one")
                .isEqualTo(3);
        letAWeekPass(ALPHA, both.held());
        assertThat(both.queryNew(own).get("pairs").asInt()).isEqualTo(2 * 3);
        assertThat(both.atHolder().get("partnerRecordsThisWeek").asInt()).isEqualTo(2);
    }

    @Test
    void theHolderCannotMoveTheQueriersLastDay() {
        Instant soon = TestClock.CLOCK.instant().plusSeconds(30);
        Joined both = Joined.of(ALPHA, BETA, unrelated, linksWithin(0), PLENTY, Map.of("expiresAt", soon.toString()));
        String later = soon.plus(Duration.ofDays(30)).toString();
        both.change(Map.of("expiresAt", later)).expect(200);
        String own = BETA.upload(secret);
        assertThat(both.queryNew(own).get("state").asString()).isEqualTo("succeeded");
        assertThat(codes(both.atQuerier())).contains("later-last-day");

        TestClock.advance(Duration.ofSeconds(30));

        both.queryOnce(own).expectProblem(410, "agreement-expired");
        both.querierChanges(Map.of("expiresAt", later)).expect(200);
        both.queryOnce(own).expect(201);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRecordThatGainsManyLinksPausesTheAgreementUntilItsOwnerDecides(boolean atHolder) {
        Joined both = Joined.of(atHolder ? known : copies(known, 3), linksWithin(1), PLENTY);
        (atHolder ? both.change(Map.of("pauseAtLinks", 2)) : both.querierChanges(Map.of("pauseAtLinks", 2)))
                .expect(200);
        String own = BETA.upload(atHolder ? copies(secret, 3) : secret);
        Supplier<JsonNode> owners = atHolder ? both::atHolder : both::atQuerier;

        both.queryNew(own);

        await().until(() -> owners.get().get("state").asString().equals("paused"));
        assertThat(codes(owners.get())).contains("many-links");
        both.queryOnce(own).expectProblem(409, "agreement-paused");
        (atHolder ? both.holderDoes("resume") : both.querierDoes("resume")).expect(200);
        assertThat(codes(owners.get())).doesNotContain("many-links");
        both.queryOnce(BETA.upload(unrelated)).expect(201);
    }

    /** The chance that a fair shuffle keeps this order is one in 20 factorial. */
    @Test
    void aNightsRecordsComeInANewOrderAndTheirLinksAreStillTheirs() {
        Joined both = Joined.of(known, linksWithin(0), PLENTY);
        String own = BETA.upload(LabUser.fasta(
                IntStream.range(0, 20).mapToObj(i -> i == 7 ? known : unrelated).toArray(String[]::new)));

        JsonNode comparison = BETA.get("/comparisons/"
                        + both.queryNew(own).at("/comparisonIds/0").asString())
                .expect(200);

        List<Integer> inOrder = IntStream.range(0, 20).boxed().toList();
        assertThat(comparison
                        .at("/selection/records")
                        .valueStream()
                        .map(JsonNode::asInt)
                        .toList())
                .containsExactlyInAnyOrderElementsOf(inOrder)
                .isNotEqualTo(inOrder);
        assertThat(Joined.links(BETA, "datasetId=" + own)).containsExactly("7-0");
    }
}
