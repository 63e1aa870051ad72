package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Both sides of an agreement show the same state, and each part of a query stands alone. */
@Tag("slow")
class SameStateTest {
    private static final String TWO = ">h0\nAAAAAAAA\n>h1\nCCCCCCCC\n";
    private static final Map<String, ?> SLOW = Map.of("band", "off", "method", "garbling");

    @Test
    void theQueriersPauseReachesTheHolder() {
        Joined both = Joined.of(TWO, Joined.LINKS, Joined.PLENTY);

        both.querierDoes("pause").expect(200);
        awaitState(both::atHolder, "paused");
        assertThat(both.atHolder().get("stoppedByPartner").asBoolean()).isTrue();
        assertThat(List.of(both.atHolder(), both.atQuerier())).allMatch(side -> side.has("lastContactAt"));

        both.querierDoes("resume").expect(200);
        awaitState(both::atHolder, "active");
    }

    @Test
    void anExpiredAgreementGoesOnOnBothSidesOnceBothHaveMovedTheirLastDay() {
        Instant soon = TestClock.CLOCK.instant().plusSeconds(30);
        Joined both = Joined.of(ALPHA, BETA, TWO, Joined.LINKS, Joined.PLENTY, Map.of("expiresAt", soon.toString()));
        both.queryNew(BETA.upload("AAAAAAAA"));
        TestClock.advance(Duration.ofSeconds(30));
        Map<String, ?> later =
                Map.of("expiresAt", soon.plus(Duration.ofDays(30)).toString());

        JsonNode extended = both.change(later).expect(200);
        assertThat(extended.get("state").asString()).isEqualTo("expired");
        assertThat(LabUser.codes(extended)).contains("earlier-last-day");

        both.querierChanges(later).expect(200);
        awaitState(both::atHolder, "active");
        awaitState(both::atQuerier, "active");
    }

    @Test
    void bothSidesShowARefusalUntilAQueryIsTaken() {
        Joined both = Joined.of(TWO, Joined.VERDICTS, 1);
        String own = BETA.upload("AAAAAAAA");

        both.queryNew(own);
        assertThat(List.of(both.atHolder(), both.atQuerier())).allSatisfy(side -> {
            assertThat(side.at("/lastRefusal/code").asString()).isEqualTo("agreement-limit");
            assertThat(side.get("pairsLeft").asInt()).isEqualTo(2);
        });

        both.change(Map.of("limitBits", 2)).expect(200);
        both.queryNew(own);
        assertThat(List.of(both.atHolder(), both.atQuerier())).noneMatch(side -> side.has("lastRefusal"));
        assertThat(both.atQuerier().get("pairsLeft").asInt()).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aQueryIsPartialWhileOneOfItsRecordsCanMatchNothing(boolean onAReference) {
        String genome = LabUser.freshBases(400);
        Map<String, Object> terms = new HashMap<>(Genomes.linksWithin(2));
        if (onAReference) {
            terms.put(
                    "panel",
                    id(ALPHA.post("/panels?kind=reference", "application/octet-stream", ">r\n" + genome)
                            .expect(201)));
        }
        Joined both = Joined.of(genome, terms, Joined.PLENTY);
        var own = new LivingDataset(BETA, "whole", genome, "enough", "N".repeat(80) + genome.substring(80));
        assertThat(both.night(own).get("state").asString()).isEqualTo("succeeded");

        for (int unknown : List.of(81, 400)) {
            own.append("failed", "N".repeat(unknown) + genome.substring(unknown));
            // The second night has nothing new to compare.
            for (JsonNode part : List.of(both.night(own), both.night(own))) {
                assertThat(part.get("state").asString()).as(part.toString()).isEqualTo("partial");
                assertThat(LabUser.notices(part))
                        .anyMatch(text -> text.matches(".*No link can be found for Record \\d \\(failed\\)\\. .*"));
            }
            own.withdraw("failed");
            assertThat(both.night(own).get("state").asString()).isEqualTo("succeeded");
        }
        assertThat(own.links()).containsExactly("whole ? 0", "enough ? 0");
    }

    @Test
    void aFailedQueryStaysFailedOnceItsComparisonIsDeleted() {
        Joined both = Joined.of(ALPHA, BETA, TwoLabs.bases(1, 40_000), SLOW, Joined.PLENTY, Joined.DESPITE_WEAK_TERMS);
        JsonNode query = BETA.post(
                        "/queries",
                        Map.of(
                                "datasetId",
                                BETA.upload(TwoLabs.bases(2, 40_000)),
                                "agreementIds",
                                List.of(both.joined())))
                .expect(201);
        JsonNode running = await().atMost(Duration.ofMinutes(1))
                .until(
                        () -> BETA.get("/queries/" + id(query)).expect(200).at("/parts/0"),
                        part -> part.get("state").asString().equals("running"));
        String comparison = "/comparisons/" + running.at("/comparisonIds/0").asString();
        BETA.post(comparison + "/cancel", Map.of()).expect(200);
        JsonNode failed = Joined.ended(BETA, query);

        Visitor.operator(BETA).call("DELETE", comparison).expect(204);

        JsonNode after = Joined.ended(BETA, query);
        assertThat(after.get("state").asString()).isEqualTo("failed");
        assertThat(after.at("/parts/0/error")).isEqualTo(failed.at("/parts/0/error"));
    }

    @Test
    void onePartIsCancelledAloneAndQueriesAreListedByAgreement() {
        List<Joined> two = Stream.generate(() -> Joined.of(
                        ALPHA, BETA, TwoLabs.bases(1, 40_000), SLOW, Joined.PLENTY, Joined.DESPITE_WEAK_TERMS))
                .limit(2)
                .toList();
        List<String> ids = two.stream().map(Joined::joined).toList();
        String query = id(BETA.post(
                        "/queries", Map.of("datasetId", BETA.upload(TwoLabs.bases(2, 40_000)), "agreementIds", ids))
                .expect(201));

        JsonNode parts = BETA.post("/queries/" + query + "/cancel?agreementId=" + ids.getFirst(), Map.of())
                .expect(200)
                .get("parts");
        BETA.post("/queries/" + query + "/cancel", Map.of()).expect(200);

        assertThat(parts)
                .filteredOn(part -> part.get("state").asString().equals("failed"))
                .extracting(part -> part.get("agreementId").asString())
                .containsExactly(ids.getFirst());
        assertThat(BETA.get("/queries?agreementId=" + ids.getLast())
                        .expect(200)
                        .get("items")
                        .findValuesAsString("id"))
                .containsExactly(query);
        assertThat(BETA.get("/queries?agreementId=" + UUID.randomUUID())
                        .expect(200)
                        .get("items"))
                .isEmpty();
    }

    private static void awaitState(Supplier<JsonNode> side, String state) {
        await().atMost(Duration.ofMinutes(1))
                .until(() -> side.get().get("state").asString().equals(state));
    }
}
