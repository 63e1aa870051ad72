package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.Role;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerDialer;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Measurement;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.partners.Networks;
import org.blindstrand.node.runs.SwitchedProbe;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class MeasuredNetworkTest {

    private static final Map<String, ?> FULL_MATRIX = Map.of("band", "off", "scheme", "boolean");

    @BeforeEach
    void turnProbesOn() {
        BETA.bean(SwitchedProbe.class).turn(true);
    }

    @AfterEach
    void turnProbesOff() {
        BETA.bean(SwitchedProbe.class).turn(false);
    }

    @BeforeEach
    @AfterEach
    void forget() {
        List.of(ALPHA, BETA)
                .forEach(node -> node.db().sql("delete from partner_networks").update());
    }

    @Test
    void aTinyComparisonOrANamedNetworkTakesNoProbe() {
        assertThat(planAfterComparing(8, Map.of()).get("reason").asString()).contains("100 Mbit/s", "as assumed");
        planAfterComparing(300, Joined.with(FULL_MATRIX, Map.of("network", Map.of("megabits", 1))));

        assertThat(probes()).isZero();
    }

    @Test
    void aLargerOneTakesAProbeAndBothNodesPlanTheNextForWhatItFinds() {
        rememberASlowNetworkOfYesterday();

        planAfterComparing(300, FULL_MATRIX);

        assertThat(probes()).isOne();
        JsonNode network = LabUser.operator(BETA)
                .preview(invitation(ALPHA.propose("ACGT", Map.of())), BETA.upload("ACGT"))
                .at("/plan/network");
        assertThat(network.get("roundTripMs").asInt()).isLessThan(2000);
        assertThat(ALPHA.get("/partners").expect(200).findValues("megabits")).contains(network.get("megabits"));
        Map<String, ?> estimate = Map.of("datasetId", ALPHA.upload("ACGT"), "responderFingerprint", BETA.fingerprint());
        JsonNode plan = ALPHA.post("/plans", estimate).expect(200).get("plan");
        assertThat(plan.get("network")).isEqualTo(network);
        assertThat(plan.get("reason").asString()).contains("as measured");
    }

    @Test
    void aNewPartnerIsProbedBeforeItsFirstPreviewWhateverTheAnswersLength() {
        String invitation = invitation(ALPHA.propose(LabUser.freshBases(1000), Map.of()));

        JsonNode plan =
                LabUser.operator(BETA).preview(invitation, BETA.upload("ACGT")).get("plan");

        assertThat(probes()).isOne();
        assertThat(plan.get("reason").asString()).contains("as measured");
    }

    @Test
    void aPreviewShowsAPartnerNothingOfTheAnswersLengthByAProbe() {
        LabUser.operator(BETA)
                .preview(invitation(ALPHA.propose("ACGT", FULL_MATRIX)), BETA.upload(LabUser.freshBases(100_000)));

        assertThat(probes()).isZero();
    }

    @Test
    void aQueryProbesUnderItsAgreement() {
        Joined both = Joined.of("AAAAAAAA", Joined.VERDICTS, Joined.PLENTY);
        rememberASlowNetworkOfYesterday();

        BETA.ended(both.queryOnce(BETA.upload("AAAAAAAC")).expect(201), "succeeded");

        assertThat(probes()).isOne();
    }

    @Test
    void aProbeNeverMakesARunSendMoreThanItsPreviewShowed() {
        rememberASlowNetworkOfYesterday();
        JsonNode proposed = ALPHA.propose(LabUser.freshBases(300), FULL_MATRIX);
        LabUser responder = LabUser.operator(BETA);
        String own = responder.upload(LabUser.freshBases(300));
        long shown = responder
                .preview(invitation(proposed), own)
                .at("/plan/maxBytes")
                .asLong();

        JsonNode ended = BETA.ended(responder.accept(invitation(proposed), own).expect(201), "succeeded");

        assertThat(probes()).isOne();
        assertThat(ended.at("/stats/bytes").asLong()).isPositive().isLessThanOrEqualTo(shown);
    }

    @Test
    void theBestOfADaysThreeProbesChoosesTheMethod() {
        Networks networks = BETA.bean(Networks.class);
        String invitation = invitation(ALPHA.propose(LabUser.freshBases(1000), Map.of()));
        String own = BETA.upload(LabUser.freshBases(1000));
        List<String> methods = new ArrayList<>();
        for (int megabits : List.of(1, 10_000, 1)) {
            assertThat(networks.needsProbe(ALPHA.fingerprint())).isTrue();
            networks.note(ALPHA.fingerprint(), Role.RESPONDER, new Measurement(megabits, 0));
            BETA.db()
                    .sql("update partner_networks set since = since - interval '1 hour'")
                    .update();
            methods.add(LabUser.operator(BETA)
                    .preview(invitation, own)
                    .at("/plan/method")
                    .asString());
        }

        assertThat(methods).containsExactly("sharing", "garbling", "garbling");
        assertThat(networks.needsProbe(ALPHA.fingerprint())).isFalse();
    }

    @Test
    void aProbeNeedsTheSecretOfAnOpenInvitationAndIsBounded() throws IOException {
        JsonNode proposed = ALPHA.propose("ACGT", Map.of());
        Invitation invitation = Invitation.parse(invitation(proposed));
        Request probe = Request.of(invitation, new Request.Probe());

        var guess = new Request(probe.comparisonId(), "0".repeat(32), probe.offerHash(), probe.action());
        assertThat(askForTooMuch(invitation, guess)).isEqualTo(new Reply.Refused(Refusal.INVITATION_UNKNOWN));
        for (int turn = 0; turn < 6; turn++) {
            assertThat(askForTooMuch(invitation, probe)).isEqualTo(new Reply.Refused(Refusal.PROTOCOL_ERROR));
        }
        assertThat(askForTooMuch(invitation, probe)).isEqualTo(new Reply.Refused(Refusal.PARTNER_BUSY));
        ALPHA.cancel(proposed).expect(200);
        assertThat(askForTooMuch(invitation, probe)).isEqualTo(new Reply.Refused(Refusal.INVITATION_WITHDRAWN));
    }

    /** Asks for one piece more than 512 MiB, if the probe is agreed to. Returns the last reply. */
    private static Reply askForTooMuch(Invitation invitation, Request probe) throws IOException {
        try (PeerConnection connection =
                BETA.bean(PeerDialer.class).dial(invitation.address(), invitation.proposer())) {
            Reply reply = Wire.ask(connection, probe, Reply.class);
            if (reply instanceof Reply.Ok) {
                Wire.writeBytes(connection, ByteBuffer.allocate(4).putInt(8193).array());
                return Wire.read(connection, Reply.class);
            }
            return reply;
        }
    }

    private static void rememberASlowNetworkOfYesterday() {
        BETA.db()
                .sql("insert into partner_networks values (?, 'responder', 1, 2000, 3, now() - interval '25 hours')")
                .param(ALPHA.fingerprint())
                .update();
    }

    private static int probes() {
        return BETA.db()
                .sql("select coalesce(sum(probes), 0) from partner_networks")
                .query(Integer.class)
                .single();
    }

    private static JsonNode planAfterComparing(int length, Map<String, ?> terms) {
        JsonNode proposed = ALPHA.propose(LabUser.freshBases(length), terms);
        return BETA.ended(
                        BETA.accept(invitation(proposed), LabUser.freshBases(length))
                                .expect(201),
                        "succeeded")
                .get("plan");
    }

    /** A held connection lapses on a machine that stalls, so any of a few tries may show it. */
    @Test
    void aSmallComparisonTakesOneConnectionFromAcceptanceToReceipt() {
        await().atMost(Duration.ofMinutes(3)).untilAsserted(() -> {
            try (var link = new BreakableLink(ALPHA)) {
                JsonNode accepted = BETA.accept(link.invitation(ALPHA.propose("GATTACA", Map.of())), "GATACA")
                        .expect(201);

                assertThat(BETA.ended(accepted, "succeeded").get("hasReceipt").asBoolean())
                        .isTrue();
                assertThat(link.connections).hasValue(1);
            }
        });
    }
}
