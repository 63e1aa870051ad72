package org.blindstrand.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.app.ServedNode.expect;
import static org.blindstrand.release.Inputs.vcf;
import static org.blindstrand.release.Labs.CURRENT;
import static org.blindstrand.release.Labs.RELEASED;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.blindstrand.app.Jar;
import org.blindstrand.app.ServedNode;
import org.blindstrand.engine.Suite;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Which suite a pair of nodes takes, and what both labs see when the terms need a newer one than the last release's. */
class SuitesIT {
    @BeforeAll
    static void helpGuests() {
        Labs.helpGuests(RELEASED);
        Labs.helpGuests(CURRENT);
    }

    @ParameterizedTest
    @EnumSource(Direction.class)
    void aMixedPairRunsInTheLastReleasesSuite(Direction direction) {
        Side ours = Pair.start(direction, "GATTACA", "GACTATA", Map.of()).sideOf(CURRENT);

        assertThat(ours.succeeded().get("suite").asInt()).isEqualTo(LastRelease.SUITE);
        assertThat(CURRENT.call("/receipts/verify", ours.receipt(), 200)
                        .get("suite")
                        .asInt())
                .isEqualTo(LastRelease.SUITE);
    }

    @Test
    void aPreviewNamesTheLastReleasesSuite() {
        String invitation = Side.propose(RELEASED, "GATTACA", Map.of()).invitation();

        JsonNode preview = CURRENT.call("/invitations/preview", Map.of("invitation", invitation), 200);

        assertThat(preview.get("suite").asInt()).isEqualTo(LastRelease.SUITE);
    }

    @Test
    void theLastReleaseVerifiesAReceiptOfTheNewestSuite(@TempDir Path folder) throws Exception {
        JsonNode receipt;
        try (var other = new ServedNode(Jar.BUILT, folder.resolve("other"), Map.of())) {
            other.awaitReady();
            receipt = Pair.start(other, "GATTACA", CURRENT, "GACTATA", Map.of())
                    .responder()
                    .receipt();
        }

        assertThat(CURRENT.call("/receipts/verify", receipt, 200).get("suite").asInt())
                .isEqualTo(Suite.newest().number());
        assertThat(RELEASED.call("/receipts/verify", receipt, 200)
                        .at("/result/pairs/0/value")
                        .asInt())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"covert", "malicious"})
    void aCurrentResponderRefusesVariantsBeyondSemiHonestAndCanDecline(String level) {
        Side proposer = proposeVariants(RELEASED, level);

        assertThat(refusals(CURRENT, proposer, 409)).allSatisfy(problem -> {
            assertThat(problem.get("code").asString()).isEqualTo("partner-too-old");
            assertThat(problem.get("detail").asString()).contains("must upgrade", level, "shared-variants");
        });

        Side.decline(CURRENT, proposer.invitation());
        proposer.ended("declined");
    }

    @ParameterizedTest
    @ValueSource(strings = {"covert", "malicious"})
    void aCurrentProposerRefusesVariantsBeyondSemiHonestAndKeepsTheInvitation(String level) {
        Side proposer = proposeVariants(CURRENT, level);

        assertThat(refusals(RELEASED, proposer, 422))
                .map(problem -> problem.get("code").asString())
                .containsOnly("terms-unsupported");

        JsonNode open = proposer.current();
        assertThat(open.get("state").asString()).isEqualTo("invited");
        assertThat(open.get("notices"))
                .map(JsonNode::asString)
                .filteredOn(notice -> notice.contains("must upgrade"))
                .singleElement()
                .asString()
                .contains(level, "shared-variants");
    }

    @Test
    void theTerminalOfAProposerSaysThatTheOtherLabMustUpgrade(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("ours.vcf"), vcf(1, 5));
        Files.writeString(folder.resolve("terms.json"), """
                {"metric": "shared-variants", "security": "covert"}""");
        var environment = new HashMap<>(Labs.QUICK_START);
        environment.put("BLINDSTRAND_TOKEN", CURRENT.token());
        try (var invite = new Jar(
                Jar.BUILT,
                folder,
                environment,
                "invite",
                "ours.vcf",
                "--terms",
                "terms.json",
                "--url",
                CURRENT.url())) {
            invite.awaitReady(() -> invite.out().endsWith("\n"));
            RELEASED.call(
                    "/invitations/preview", Map.of("invitation", invite.out().strip()), 422);
            invite.awaitReady(() -> invite.err().contains("must upgrade"));
            assertThat(invite.err()).containsOnlyOnce("must upgrade").contains("shared-variants");
        }
    }

    @Test
    void aCurrentHelperRefusesAGuestWhoProposedThroughTheLastRelease() throws Exception {
        Map<String, ?> subject = Map.of("responderFingerprint", Labs.fingerprint(CURRENT));
        String invitation = new ReleasedGuest(RELEASED).propose(subject, CURRENT, "GATTACA");

        JsonNode problem = expect(CURRENT.send("POST", "/guest/briefing", Map.of("invitation", invitation)), 409);

        assertThat(problem.get("code").asString()).isEqualTo("partner-too-old");
        assertThat(problem.get("detail").asString()).contains("guests: both");
    }

    @Test
    void theLastReleaseCannotAnswerAGuestWhoProposedThroughACurrentHelper() throws Exception {
        Map<String, ?> subject = Map.of(
                "responderFingerprint", Labs.fingerprint(RELEASED),
                "expiresAt", Instant.now().plus(Duration.ofDays(1)).toString());
        String invitation = new ReleasedGuest(CURRENT).propose(subject, RELEASED, "GATTACA");

        JsonNode problem = expect(RELEASED.send("POST", "/guest/briefing", Map.of("invitation", invitation)), 422);

        assertThat(problem.get("code").asString()).isEqualTo("terms-unsupported");
    }

    private static Side proposeVariants(ServedNode node, String level) {
        return Side.propose(node, vcf(1, 5), Map.of("metric", "shared-variants", "security", level));
    }

    /** The problems that a preview and an acceptance get. */
    private static List<JsonNode> refusals(ServedNode responder, Side proposer, int status) {
        Map<String, ?> answer = Map.of("invitation", proposer.invitation(), "datasetId", responder.upload(vcf(3, 9)));
        return List.of(
                responder.call("/invitations/preview", answer, status),
                responder.call("/invitations/accept", answer, status));
    }
}
