package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Runs that meet cuts, an absent partner or the end of the heap. Time is made to pass by ageing the rows. */
@Tag("slow")
class InterruptedRunsTest {
    private static final int LENGTH = 400;
    private static final Duration LONG = Duration.ofMinutes(2);
    private static final Map<String, String> GARBLED = Map.of("method", "garbling", "band", "auto");
    private static final Plan PLAN = Plan.of(Terms.parse(GARBLED), new int[] {LENGTH}, new int[] {LENGTH});

    /** Past the first band, and within the second. */
    private static final long FIRST_BAND = PLAN.minBytes() * 5 / 4;

    /** It is impatient, and has just the memory for both halves of the plan's first band. */
    private static TestNode small;

    private final String ours = freshBases(LENGTH);
    private final String theirs = freshBases(LENGTH);

    @BeforeAll
    static void start() {
        long memory = PLAN.heapBytes(Role.PROPOSER) + PLAN.heapBytes(Role.RESPONDER);
        small = new TestNode(
                "Small lab",
                TwoLabs.ROOT.resolve("small"),
                Map.of("blindstrand.runs.patience", "5s", "blindstrand.runs.memory", memory + "B"));
    }

    @AfterAll
    static void stop() {
        small.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRunWaitsADayForItsPartnerAndKeepsItsFinishedBand(boolean proposes) throws IOException {
        TestNode proposer = proposes ? small : BETA;
        TestNode responder = proposes ? BETA : small;
        try (var link = new BreakableLink(proposer)) {
            link.goDownAfter(FIRST_BAND);
            TwoLabs.Run run = run(proposer, responder, link, GARBLED);
            JsonNode own = proposes ? run.proposed() : run.accepted();
            awaitWaiting(own);
            age(own, "23 hours 58 minutes");

            JsonNode later = small.get("/comparisons/" + id(own) + "?wait=2").expect(200);
            assertThat(later.get("state").asString()).isEqualTo("running");
            link.mend();

            assertSucceeds(proposer, responder, run);
            assertThat(small.current(own).get("progress").has("waitingSince")).isFalse();
            assertThat(link.mostBytes.get()).isLessThan(PLAN.maxBytes() - PLAN.minBytes() / 2);
        }
    }

    @Test
    void aPartnerThatStaysAwayLongerEndsTheRun() throws IOException {
        try (var link = new BreakableLink(BETA)) {
            link.goDownAfter(FIRST_BAND);
            TwoLabs.Run run = run(BETA, small, link, GARBLED);
            awaitWaiting(run.accepted());

            age(run.accepted(), "25 hours");

            assertThat(code(small.ended(run.accepted(), "failed"))).isEqualTo("connection-lost");
            link.mend();
            assertThat(code(BETA.ended(run.proposed(), "failed"))).isEqualTo("connection-lost");
        }
    }

    @Test
    void aRunThatHasStoredABandOutlivesManyCuts() throws IOException {
        try (var link = new BreakableLink(BETA)) {
            link.cutEachConnectionAfter(FIRST_BAND);
            TwoLabs.Run run = run(BETA, small, link, GARBLED);
            await().atMost(LONG).until(() -> link.cuts.get() >= 7);

            link.mend();

            assertSucceeds(BETA, small, run);
        }
    }

    @Test
    void aRunThatMakesNoProgressForADayIsGivenUp() throws IOException {
        try (var link = new BreakableLink(BETA)) {
            link.cutEachConnectionAfter(FIRST_BAND);
            TwoLabs.Run run = run(BETA, small, link, GARBLED);
            await().atMost(LONG).until(() -> link.cuts.get() >= 2);

            small.db()
                    .sql("update units set written_at = written_at - interval '25 hours' where comparison_id = ?::uuid")
                    .param(id(run.accepted()))
                    .update();

            assertThat(code(small.ended(run.accepted(), "failed"))).isEqualTo("connection-lost");
            BETA.ended(run.proposed(), "failed");
        }
    }

    @Test
    void aCutRunOfOneAttemptNamesProxiesAndAccusesNobody() throws IOException {
        try (var link = new BreakableLink(BETA)) {
            link.cutEachConnectionAfter(100_000);
            Map<String, ?> terms = Map.of("metric", "hamming", "security", "malicious");

            JsonNode failed = small.ended(run(BETA, small, link, terms).accepted(), "failed");

            assertThat(code(failed)).isEqualTo("run-interrupted");
            assertThat(failed.at("/error/detail").asString()).contains("proxy").doesNotContain("cheat");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPartnerThatWasAwayHearsWhoCancelledThoughTheComparisonIsDeleted(boolean byProposer) throws IOException {
        try (var link = new BreakableLink(BETA)) {
            link.goDownAfter(100_000);
            TwoLabs.Run run = run(BETA, small, link, GARBLED);
            await().atMost(LONG).until(() -> link.cuts.get() > 0);
            TestNode canceller = byProposer ? BETA : small;
            JsonNode cancelled = canceller
                    .cancel(byProposer ? run.proposed() : run.accepted())
                    .expect(200);
            Visitor.operator(canceller)
                    .call("DELETE", "/comparisons/" + id(cancelled))
                    .expect(204);
            int cuts = link.cuts.get();
            await().atMost(LONG).until(() -> link.cuts.get() > cuts);

            link.mend();

            JsonNode told =
                    byProposer ? small.ended(run.accepted(), "cancelled") : BETA.ended(run.proposed(), "cancelled");
            assertThat(List.of(code(cancelled), code(told))).containsExactly("cancelled-here", "cancelled-by-partner");
        }
    }

    @Test
    void bandsStopWideningAtTheMemoryLimit() {
        LabUser colleague = LabUser.newMember(small);
        JsonNode alike = small.propose(ours, GARBLED);
        colleague.accept(invitation(alike), colleague.upload(ours)).expect(201);
        small.ended(alike, "succeeded");

        JsonNode unlike = small.propose(ours, GARBLED);
        JsonNode accepted =
                colleague.accept(invitation(unlike), colleague.upload(theirs)).expect(201);

        JsonNode responder = colleague
                .visitor()
                .get("/comparisons/" + id(accepted) + "?wait=60")
                .expect(200);
        assertThat(List.of(code(small.ended(unlike, "failed")), code(responder)))
                .contains("memory-limit")
                .isSubsetOf("memory-limit", "partner-byte-limit");
    }

    @Test
    void aRefusalForHeldInputsSaysWhyAndWhatToDo() {
        Map<String, ?> terms = Map.of("metric", "snp-distance", "security", "malicious");

        String detail = LabUser.operator(small)
                .propose(small.upload(freshBases(10_807)), terms)
                .expectProblem(422, "comparison-too-large");

        assertThat(detail).contains("MiB", "all held in memory", "fewer records", "semi-honest");
    }

    private TwoLabs.Run run(TestNode proposer, TestNode responder, BreakableLink link, Map<String, ?> terms)
            throws IOException {
        JsonNode proposed = proposer.propose(ours, terms);
        return new TwoLabs.Run(
                proposed, responder.accept(link.invitation(proposed), theirs).expect(201));
    }

    private void assertSucceeds(TestNode proposer, TestNode responder, TwoLabs.Run run) {
        assertThat(List.of(proposer.ended(run.proposed(), "succeeded"), responder.ended(run.accepted(), "succeeded")))
                .extracting(side -> side.at("/result/pairs/0/value").asInt())
                .containsOnly(LevenshteinDistance.getDefaultInstance().apply(ours, theirs));
    }

    private static void awaitWaiting(JsonNode comparison) {
        await().atMost(LONG)
                .pollInterval(Duration.ofMillis(300))
                .until(() -> small.current(comparison).get("progress").has("waitingSince"));
    }

    /** Makes it so long since the partner was heard from. */
    private static void age(JsonNode comparison, String interval) {
        small.db()
                .sql("update comparisons set heard_at = now() - ?::interval where id = ?::uuid")
                .params(interval, id(comparison))
                .update();
    }

    private static String code(JsonNode comparison) {
        return comparison.at("/error/code").asString("");
    }
}
