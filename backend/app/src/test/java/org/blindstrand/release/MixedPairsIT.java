package org.blindstrand.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.release.Inputs.bases;
import static org.blindstrand.release.Inputs.fasta;
import static org.blindstrand.release.Inputs.vcf;
import static org.blindstrand.release.Labs.CURRENT;
import static org.blindstrand.release.Labs.RELEASED;
import static org.blindstrand.release.Oracles.editDistance;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.blindstrand.app.ServedNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A lab on the last release and a lab on the current code compare, each in both roles. */
@ParameterizedClass
@EnumSource(Direction.class)
class MixedPairsIT {
    private static final String PROPOSERS = bases(1, 24);
    private static final String RESPONDERS = bases(2, 21);

    @Parameter
    Direction direction;

    @Test
    void bandsWidenUntilTheEditDistanceIsExact() {
        String proposers = bases(3, 300);
        String responders = proposers.substring(20) + bases(4, 22);

        Pair pair = Pair.start(direction, proposers, responders, Map.of());

        pair.expectValue(editDistance(proposers, responders));
        JsonNode ended = pair.proposer().succeeded();
        assertThat(ended.at("/stats/bytes").asLong())
                .isGreaterThan(ended.at("/plan/minBytes").asLong())
                .isEqualTo(pair.responder().succeeded().at("/stats/bytes").asLong());
    }

    @Test
    void aWeightedDistanceRunsOnArithmeticLabels() {
        Map<String, ?> costs = Map.of("insert", 2, "delete", 3, "substitute", 4);
        Map<String, ?> terms = Map.of("metric", "weighted-edit-distance", "costs", costs, "scheme", "arithmetic");

        Pair pair = Pair.start(direction, PROPOSERS, RESPONDERS, terms);

        pair.expectValue(Oracles.weightedEditDistance(PROPOSERS, RESPONDERS, 2, 3, 4));
        assertThat(pair.proposer().succeeded().at("/stats/scheme").asString()).isEqualTo("arithmetic");
    }

    @Test
    void collectionsFindTheNearestRecordsAndShareTheirNames() {
        List<String> queries = List.of(bases(5, 30), bases(6, 28));
        List<String> library =
                List.of(bases(7, 30), queries.get(1) + "AC", queries.get(0).substring(3));
        Map<String, ?> terms = Map.of("maxRecords", 3, "reveal", Map.of("what", "nearest"));
        String queriesId = direction.proposer().upload(fasta("query", queries));
        String libraryId = direction.responder().upload(fasta("isolate", library));

        Side proposer =
                Side.propose(direction.proposer(), Map.of("datasetId", queriesId, "terms", terms, "shareNames", true));
        Side responder = Side.accept(
                direction.responder(),
                Map.of("invitation", proposer.invitation(), "datasetId", libraryId, "shareNames", true));

        for (Side side : List.of(proposer, responder)) {
            assertThat(side.succeeded().at("/result/pairs"))
                    .map(pair -> List.of(
                            pair.get("proposer").asInt(), pair.get("responder").asInt()))
                    .containsExactly(
                            List.of(0, nearest(queries.get(0), library)), List.of(1, nearest(queries.get(1), library)));
        }
        assertThat(proposer.succeeded().get("partnerRecordNames"))
                .map(JsonNode::asString)
                .containsExactly("isolate0", "isolate1", "isolate2");
        assertThat(responder.succeeded().get("partnerRecordNames"))
                .map(JsonNode::asString)
                .containsExactly("query0", "query1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"proposer", "responder"})
    void aOneSidedResultReachesThatSideAlone(String role) {
        Pair pair = Pair.start(direction, PROPOSERS, RESPONDERS, Map.of("reveal", Map.of("to", role)));

        Side due = role.equals("proposer") ? pair.proposer() : pair.responder();
        Side other = role.equals("proposer") ? pair.responder() : pair.proposer();
        assertThat(due.value()).isEqualTo(editDistance(PROPOSERS, RESPONDERS));
        assertThat(other.succeeded().has("result")).isFalse();
        assertThat(other.node().call("/receipts/verify", due.receipt(), 200).get("resultSignedBy"))
                .map(JsonNode::asString)
                .containsExactly(role);
    }

    @Test
    void sharedVariantsAreCounted() {
        Pair.start(direction, vcf(1, 50), vcf(34, 90), Map.of("metric", "shared-variants"))
                .expectValue(17);
    }

    @ParameterizedTest
    @ValueSource(strings = {"covert", "malicious"})
    void theHigherSecurityLevelsRun(String level) {
        Pair.start(direction, PROPOSERS, RESPONDERS, Map.of("security", level))
                .expectValue(editDistance(PROPOSERS, RESPONDERS));
    }

    @Test
    void bothReleasesVerifyBothSidesReceipts() {
        Pair pair = Pair.start(direction, PROPOSERS, RESPONDERS, Map.of());

        for (Side side : pair.sides()) {
            for (ServedNode verifier : List.of(RELEASED, CURRENT)) {
                JsonNode verified = verifier.call("/receipts/verify", side.receipt(), 200);
                assertThat(verified.get("proposer"))
                        .isEqualTo(direction.proposer().get("/node"));
                assertThat(verified.get("responder"))
                        .isEqualTo(direction.responder().get("/node"));
                assertThat(verified.at("/result/pairs/0/value").asInt()).isEqualTo(editDistance(PROPOSERS, RESPONDERS));
                assertThat(verified.get("resultSignedBy")).hasSize(2);
            }
        }
    }

    @Test
    void aDeclineReachesTheProposer() {
        Side proposer = Side.propose(direction.proposer(), PROPOSERS, Map.of());

        Side.decline(direction.responder(), proposer.invitation()).ended("declined");

        proposer.ended("declined");
    }

    @Test
    void aWithdrawnInvitationIsRefused() {
        Side proposer = Side.propose(direction.proposer(), PROPOSERS, Map.of());

        proposer.cancel();

        JsonNode problem =
                direction.responder().call("/invitations/preview", Map.of("invitation", proposer.invitation()), 410);
        assertThat(problem.get("code").asString()).isEqualTo("invitation-withdrawn");
    }

    @ParameterizedTest
    @ValueSource(strings = {"proposer", "responder"})
    void aCancelledRunEndsOnBothSides(String canceller) throws InterruptedException {
        Side other;
        try (var run = new HeldRun(direction.proposer(), direction.responder(), 8)) {
            Pair pair = run.pair;
            (canceller.equals("proposer") ? pair.proposer() : pair.responder()).cancel();
            other = canceller.equals("proposer") ? pair.responder() : pair.proposer();
        }

        assertThat(other.ended("cancelled").at("/error/code").asString()).isEqualTo("cancelled-by-partner");
    }

    private static int nearest(String query, List<String> library) {
        return IntStream.range(0, library.size())
                .boxed()
                .min(Comparator.comparingInt(index -> editDistance(query, library.get(index))))
                .orElseThrow();
    }
}
