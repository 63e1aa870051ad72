package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.engine.Party;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerDialer;
import org.blindstrand.node.link.PeerServer;
import org.blindstrand.node.messages.Cause;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** How a node treats partners with older and newer suites. The release checks run the same against a real release 1. */
class SuitesTest {
    private static final Map<String, Object> GUARDED_SETS =
            Map.of("metric", "shared-variants", "security", "malicious");
    private static final String VCF =
            "##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\n1\t5\t.\tA\tC\t.\t.\t.\n";

    @Test
    void twoCurrentNodesRunInTheNewestSuiteAndSignForIt() {
        JsonNode proposed = ALPHA.propose("ACGT", Map.of());
        int newest = Suite.newest().number();
        assertThat(proposed.has("suite")).isFalse();
        assertThat(BETA.preview(invitation(proposed)).expect(200).get("suite").asInt())
                .isEqualTo(newest);
        JsonNode accepted = BETA.accept(invitation(proposed), "ACGA").expect(201);

        assertThat(ALPHA.ended(proposed, "succeeded").get("suite").asInt()).isEqualTo(newest);
        assertThat(BETA.ended(accepted, "succeeded").get("suite").asInt()).isEqualTo(newest);
        JsonNode receipt = BETA.get("/comparisons/" + id(accepted) + "/receipt").expect(200);
        assertThat(verify(receipt).expect(200).get("suite").asInt()).isEqualTo(newest);

        var responders = (ObjectNode) receipt.at("/signatures/1");
        String statement = new String(
                Base64.getUrlDecoder().decode(responders.get("jws").asString().split("\\.", -1)[1]), US_ASCII);
        responders.put("jws", BETA.bean(Identity.class).sign("blindstrand-receipt-1+json", statement, Suite.V1));
        assertThat(verify(receipt).expectProblem(422, "invalid-receipt")).contains("different comparisons");
    }

    @Test
    void aComparisonKeepsTheSuiteThatItWasAcceptedIn() throws IOException {
        JsonNode proposed = ALPHA.propose("ACGT", Map.of());
        assertThat(ask(proposed, Suite.V1, new Request.Accept("Beta lab", List.of(4))))
                .isEqualTo(new Reply.Ok());

        assertThat(ALPHA.current(proposed).get("suite").asInt()).isEqualTo(1);
        assertThat(ask(proposed, Suite.V2, new Request.Compute(0))).isEqualTo(new Reply.Refused(Refusal.PARTNER_BUSY));
        Invitation invitation = Invitation.parse(invitation(proposed));
        try (PeerConnection connection = dial(invitation, Suite.V1)) {
            Wire.ask(connection, Request.of(invitation, new Request.Compute(0)), Reply.Ok.class);
            Terms terms = Terms.parse(Map.of());
            var outcome = Party.run(
                    Plan.of(terms, Suite.V1, new int[] {4}, new int[] {4}),
                    Role.RESPONDER,
                    List.of(terms.encode("ACGA".getBytes(US_ASCII))),
                    connection,
                    Duration.ofMinutes(1),
                    (_, _) -> {});
            assertThat(outcome.result().orElseThrow().getFirst().value()).isEqualByComparingTo("1");
        }
        ALPHA.cancel(proposed).expect(200);
    }

    /** A cheat can claim to be old, and can skip the preview. */
    @Test
    void anOldSuiteIsRefusedWhereItIsUnsafeAndTheProposerIsTold() throws IOException {
        JsonNode proposed = ALPHA.propose(VCF, GUARDED_SETS);

        for (Request.Action action : List.of(new Request.Accept("Beta lab", List.of(256)), new Request.Preview())) {
            assertThat(ask(proposed, Suite.V1, action)).isEqualTo(new Reply.Refused(Refusal.TERMS_UNSUPPORTED));
        }

        JsonNode open = ALPHA.current(proposed);
        assertThat(open.get("notices").valueStream().map(JsonNode::asString))
                .filteredOn(notice ->
                        notice.contains("must upgrade, for `security: malicious with metric: shared-variants`"))
                .hasSize(1);
        BETA.accept(invitation(open), VCF).expect(201);
        assertThat(ALPHA.ended(proposed, "succeeded")
                        .at("/result/pairs/0/value")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void aRunThatWasAgreedUnsafelyBeforeAnUpgradeNeverBegins() throws IOException {
        JsonNode proposed = ALPHA.propose(VCF, GUARDED_SETS);
        ask(proposed, Suite.V2, new Request.Accept("Beta lab", List.of(256)));
        ALPHA.db()
                .sql("update comparisons set suite = 1 where id = ?")
                .param(UUID.fromString(id(proposed)))
                .update();

        assertThat(ask(proposed, Suite.V1, new Request.Compute(0))).isEqualTo(new Reply.Ended(Cause.BROKEN));
        assertThat(ALPHA.ended(proposed, "failed").at("/error/code").asString()).isEqualTo("suite-unsafe");
    }

    @ParameterizedTest
    @CsvSource({
        "metric: kinship, 409, node-too-old, 'upgraded, for `metric: kinship`'",
        "Send us your file, 502, protocol-error, could not read"
    })
    void aNewerProposerCanNameTheTermAndSayNothingElse(String term, int status, String code, String detail)
            throws Exception {
        Identity newer = Identity.loadOrCreate(TwoLabs.ROOT.resolve(UUID.randomUUID() + ".pem"));
        try (var server = new PeerServer(newer, connection -> {
            Wire.read(connection, Request.class);
            Wire.write(connection, Map.of("type", "too-old", "term", term));
        })) {
            var invitation = new Invitation(
                    server.url(),
                    UUID.randomUUID(),
                    newer.fingerprint(),
                    "00".repeat(16),
                    "00".repeat(32),
                    Instant.now().plusSeconds(600));

            assertThat(BETA.preview(invitation.reveal()).expectProblem(status, code))
                    .contains(detail);
        }
    }

    private static TestNode.Answer verify(JsonNode receipt) {
        return ALPHA.post("/receipts/verify", "application/json", JSON.writeValueAsString(receipt));
    }

    private static Reply ask(JsonNode proposed, Suite suite, Request.Action action) throws IOException {
        Invitation invitation = Invitation.parse(invitation(proposed));
        try (PeerConnection connection = dial(invitation, suite)) {
            return Wire.ask(connection, Request.of(invitation, action), Reply.class);
        }
    }

    private static PeerConnection dial(Invitation invitation, Suite suite) throws IOException {
        return BETA.bean(PeerDialer.class).dial(invitation.address(), invitation.proposer(), suite);
    }
}
