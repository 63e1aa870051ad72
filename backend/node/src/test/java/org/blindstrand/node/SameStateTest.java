package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Both sides of an agreement show the same state, and each part of a query stands alone. */
class SameStateTest {
    private static final String TWO = ">h0\nAAAAAAAA\n>h1\nCCCCCCCC\n";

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

    @Test
    void onePartIsCancelledAloneAndQueriesAreListedByAgreement() {
        Map<String, ?> slow = Map.of("band", "off", "method", "garbling");
        List<Joined> two = Stream.generate(() -> Joined.of(
                        ALPHA, BETA, TwoLabs.bases(1, 40_000), slow, Joined.PLENTY, Joined.DESPITE_WEAK_TERMS))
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
