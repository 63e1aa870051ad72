package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import com.github.benmanes.caffeine.cache.Cache;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import org.blindstrand.engine.Assumption;
import org.blindstrand.engine.Constraints;
import org.blindstrand.engine.Method;
import org.blindstrand.engine.Network;
import org.blindstrand.engine.Outcome;
import org.blindstrand.engine.Party;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.PlanSpec;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerDialer;
import org.blindstrand.node.messages.Capabilities;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.runs.Runs;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.test.util.ReflectionTestUtils;
import tools.jackson.databind.JsonNode;

/** The responder chooses the plan, and the proposer checks and stores it. Here a test plays the responder, with Beta's key. */
@Tag("slow")
class PlanExchangeTest {
    /** On this network, sharing is the fastest for two records of 1,000 bases. */
    private static final Map<String, ?> SLOW = Map.of("network", Map.of("megabits", 1, "roundTripMs", 0));

    private final LabUser proposer = LabUser.operator(ALPHA);
    private final String dataset = proposer.upload(LabUser.freshBases(1000));

    @AfterEach
    void restorePolicies() {
        List.of(ALPHA, BETA).forEach(node -> node.db().sql("delete from policy").update());
    }

    @Test
    void aBadPlanIsRefusedByNameAndUsesNothingUp() throws IOException {
        JsonNode proposed = proposer.propose(dataset, Map.of()).expect(201);
        PlanSpec good = plan(proposed, 1000, Method.GARBLING).spec();
        PlanSpec forOtherLengths = plan(proposed, 999, Method.GARBLING).spec();

        assertRefused(proposed, 1000, null, "plan");
        assertRefused(proposed, 1000, new PlanSpec("<b>guessing", good.variant(), 1, 1, good.digest()), "plan.method");
        assertRefused(proposed, 1000, new PlanSpec(good.method(), "<b>clear", 1, 1, good.digest()), "plan.variant");
        assertRefused(
                proposed, 1000, new PlanSpec(good.method(), good.variant(), 0, 1, good.digest()), "plan.tileRows");
        assertRefused(
                proposed,
                1000,
                new PlanSpec(good.method(), good.variant(), 1, Integer.MAX_VALUE, good.digest()),
                "plan.tileColumns");
        assertRefused(proposed, 1000, forOtherLengths, "plan.digest");

        assertThat(ALPHA.current(proposed).get("findings").toString())
                .contains("plan.digest")
                .doesNotContain("<b>");
        assertThat(accept(proposed, 1000, good)).isEqualTo(new Reply.Ok());
        assertThat(proposer.spent(dataset)).isPositive();
        ALPHA.cancel(proposed).expect(200);
    }

    @Test
    void aPlanBelowTheTermsSecurityIsRefused() throws IOException {
        PlanSpec semiHonest = plan(proposer.propose(dataset, Map.of()).expect(201), 8, Method.GARBLING)
                .spec();

        assertRefused(
                proposer.propose(dataset, Map.of("security", "malicious")).expect(201), 8, semiHonest, "plan.variant");
    }

    @Test
    void anAssumptionThatThePolicyExcludesIsRefused() throws IOException {
        JsonNode proposed = proposer.propose(dataset, SLOW).expect(201);
        excludeLpn(ALPHA);

        assertRefused(proposed, 1000, plan(proposed, 1000, Method.SHARING).spec(), "plan.assumptions");
    }

    @ParameterizedTest
    @CsvSource({"true, false, garbling", "false, true, garbling", "false, false, sharing"})
    void anHonestResponderKeepsToBothPolicies(boolean atProposer, boolean atResponder, String method) {
        JsonNode proposed = proposer.propose(dataset, SLOW).expect(201);
        if (atProposer || atResponder) {
            excludeLpn(atProposer ? ALPHA : BETA);
        }

        JsonNode preview = LabUser.operator(BETA).preview(invitation(proposed), BETA.upload(LabUser.freshBases(1000)));
        assertThat(preview.at("/plan/method").asString()).isEqualTo(method);
    }

    @Test
    void namesThatALaterReleaseAddsAreIgnoredAndTheProposersLimitIsKeptTo() {
        Planner planner = BETA.bean(Planner.class);
        Terms fast = Terms.parse(Map.of("network", Map.of("megabits", 10_000, "roundTripMs", 0)));
        List<Integer> lengths = List.of(1000);
        BiFunction<List<String>, Long, Plan> choose = (methods, maxBytes) -> planner.choose(
                        fast,
                        lengths,
                        lengths,
                        ALPHA.fingerprint(),
                        new Capabilities(methods, List.of("later", "lpn"), Long.MAX_VALUE, maxBytes))
                .plan();
        List<String> all = List.of("later", "garbling", "sharing");

        Plan fastest = choose.apply(all, Long.MAX_VALUE);
        assertThat(fastest.method()).isEqualTo(Method.GARBLING);
        assertThat(choose.apply(List.of("later", "sharing"), Long.MAX_VALUE).method())
                .isEqualTo(Method.SHARING);
        assertThat(choose.apply(all, fastest.minBytes() - 1).minBytes()).isLessThan(fastest.minBytes());
    }

    @Test
    void aPlanPastTheLimitOnBytesIsRefused() throws IOException {
        JsonNode proposed = ALPHA.propose(LabUser.freshBases(40_000), Map.of("band", "off"));

        assertRefused(
                proposed,
                30_000_000,
                plan(proposed, 30_000_000, Method.GARBLING).spec(),
                "plan.bytes");
    }

    @Test
    void aPlanPastTheHeapIsRefused() throws IOException {
        JsonNode proposed = ALPHA.propose(
                "ACGT",
                Map.of("security", "malicious", "maxRecords", 100, "reveal", Map.of("what", "within", "threshold", 1)));
        Request.Accept huge = Acceptances.of(proposed, Collections.nCopies(100, 160_000));

        assertThat(ask(proposed, huge)).isEqualTo(new Reply.PlanRefused("plan.heap"));
    }

    @Test
    void theRespondersUserIsToldTheFieldAndIsNotCharged() throws Exception {
        LabUser responder = LabUser.operator(BETA);
        String own = responder.upload(LabUser.freshBases(8));
        try (var refusing = new DishonestProposer("semi-honest", DishonestProposer::followTheProtocol)) {
            refusing.toAcceptance = new Reply.PlanRefused("plan.heap");

            assertThat(responder.accept(refusing.invitation.reveal(), own).expectProblem(409, "plan-refused"))
                    .contains("plan.heap");
        }
        assertThat(responder.spent(own)).isZero();
    }

    @Test
    void anAcceptanceThatIsSentAgainRunsTheFirstPlanUnlessThePolicyRulesItOut() throws IOException {
        JsonNode proposed = ALPHA.propose("ACGTACGT", Map.of());
        assertThat(accept(proposed, 8, plan(proposed, 8, Method.SHARING).spec()))
                .isEqualTo(new Reply.Ok());

        excludeLpn(BETA);
        assertThat(BETA.accept(invitation(proposed), "ACGTACGA").expectProblem(409, "invitation-used"))
                .contains("a plan that cannot run here");

        restorePolicies();
        JsonNode ended =
                BETA.ended(BETA.accept(invitation(proposed), "ACGTACGA").expect(201), "succeeded");
        assertThat(ended.at("/stats/method").asString()).isEqualTo("sharing");
    }

    @Test
    void theStoredPlanRunsThoughTheProposerWouldChooseAnother() throws IOException {
        JsonNode proposed = ALPHA.propose("ACGTACGT", Map.of());
        Plan chosen = plan(proposed, 8, Method.SHARING);
        assertThat(Acceptances.of(proposed, List.of(8)).plan()).isNotEqualTo(chosen.spec());
        assertThat(accept(proposed, 8, chosen.spec())).isEqualTo(new Reply.Ok());
        assertThat(accept(proposed, 8, chosen.spec())).isEqualTo(new Reply.Ok());
        assertThat(ask(proposed, Acceptances.of(proposed, List.of(8))))
                .isEqualTo(new Reply.AgreedBefore(chosen.spec()));
        assertThat(ask(proposed, Acceptances.of(proposed, List.of(9))))
                .isEqualTo(new Reply.Refused(Refusal.INVITATION_USED));
        forgetPlansAsAfterARestart();

        Invitation invitation = Invitation.parse(invitation(proposed));
        try (PeerConnection connection = dial(invitation)) {
            Wire.ask(connection, Request.of(invitation, new Request.Compute(0)), Reply.Ok.class);
            Sequence own = Acceptances.termsOf(proposed).encode("ACGTACGA".getBytes(US_ASCII));
            Outcome outcome =
                    Party.run(chosen, Role.RESPONDER, List.of(own), connection, Duration.ofMinutes(1), (_, _) -> {});
            assertThat(outcome.bytes()).isEqualTo(chosen.minBytes());
        }
        assertThat(ALPHA.cancel(proposed).expect(200).at("/plan/method").asString())
                .isEqualTo("sharing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "plan_spec || '{\"variant\": \"gone\"}'"})
    void aComparisonWithoutAPlanThatThisReleaseRunsEndsAsUpgraded(String stored) throws IOException {
        JsonNode proposed = ALPHA.propose("ACGT", Map.of());
        assertThat(ask(proposed, Acceptances.of(proposed, List.of(4)))).isEqualTo(new Reply.Ok());
        ALPHA.db()
                .sql("update comparisons set plan_spec = " + stored + " where id = ?::uuid")
                .param(id(proposed))
                .update();
        forgetPlansAsAfterARestart();

        assertThat(ask(proposed, new Request.Compute(0))).isInstanceOf(Reply.Ended.class);
        assertThat(ALPHA.ended(proposed, "failed").at("/error/code").asString()).isEqualTo("upgraded");
    }

    private void assertRefused(JsonNode proposed, int length, @Nullable PlanSpec spec, String field)
            throws IOException {
        assertThat(accept(proposed, length, spec)).isEqualTo(new Reply.PlanRefused(field));
        assertThat(ALPHA.current(proposed).get("state").asString()).isEqualTo("invited");
        assertThat(proposer.spent(proposed.get("datasetId").asString())).isZero();
    }

    private static Plan plan(JsonNode proposed, int length, Method method) {
        var only = new Constraints(Network.USUAL, Set.of(method), Set.of(Assumption.values()), Long.MAX_VALUE);
        return Plan.of(
                Acceptances.termsOf(proposed),
                new int[] {proposed.at("/proposerLengths/0").asInt()},
                new int[] {length},
                only);
    }

    private static Reply accept(JsonNode proposed, int length, @Nullable PlanSpec spec) throws IOException {
        return ask(proposed, new Request.Accept("Beta lab", List.of(length), spec));
    }

    private static Reply ask(JsonNode proposed, Request.Action action) throws IOException {
        Invitation invitation = Invitation.parse(invitation(proposed));
        try (PeerConnection connection = dial(invitation)) {
            return Wire.ask(connection, Request.of(invitation, action), Reply.class);
        }
    }

    private static PeerConnection dial(Invitation invitation) throws IOException {
        return BETA.bean(PeerDialer.class).dial(invitation.address(), invitation.proposer());
    }

    private static void excludeLpn(TestNode node) {
        Visitor.operator(node)
                .call(
                        "PUT",
                        "/policy",
                        Map.of(
                                "lowestSecurity",
                                "semi-honest",
                                "helpsGuests",
                                false,
                                "excludedAssumptions",
                                List.of("lpn")))
                .expect(200);
    }

    private static void forgetPlansAsAfterARestart() {
        ((Cache<?, ?>) Objects.requireNonNull(ReflectionTestUtils.getField(ALPHA.bean(Runs.class), "planned")))
                .invalidateAll();
    }
}
