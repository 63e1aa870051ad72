package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.NetworkLab.entry;
import static org.blindstrand.node.NetworkLab.join;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.SignatureException;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.link.Signed;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.runs.ProposerClient;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Alpha coordinates, and each test hands one of the two nodes a message that an honest node would not send. */
class RosterRefusalsTest {
    private static final String TYPE = "blindstrand-roster";
    private static final Map<String, Object> TERMS = Genomes.linksWithin(1);

    private final String file = LabUser.fasta(LabUser.freshBases(100));

    @Test
    void aKeyOffTheRosterGetsNeitherTheRosterNorAPanelNorAMeeting() throws IOException {
        String panel = id(ALPHA.post("/panels?kind=reference", "application/octet-stream", file)
                .expect(201));
        JsonNode made = NetworkLab.create(ALPHA, Joined.with(TERMS, Map.of("panel", panel)), ALPHA);
        join(ALPHA, made, file);
        UUID any = UUID.randomUUID();

        BETA.post("/networks/join", Map.of("invitation", invitation(made), "datasetId", BETA.upload(file)))
                .expectProblem(422, "not-on-roster");
        for (Request.Action action : List.of(
                new Request.Greet(0, null, null),
                new Request.FetchPanel(panel),
                new Request.Meet(any, 1),
                new Request.QueryNow(any, any))) {
            assertThat(send(BETA, ALPHA, made, action)).isEqualTo(new Reply.Refused(Refusal.NOT_ON_ROSTER));
        }
    }

    @Test
    void aForgedRosterIsRefused() throws Exception {
        JsonNode made = NetworkLab.create(ALPHA, TERMS, ALPHA, BETA);
        NetworkLab beta = join(BETA, made, file);
        String[] real = signedRoster(made).split("\\.", -1);
        ObjectNode later = next(made);
        String payload = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(later.toString().getBytes(StandardCharsets.UTF_8));

        for (String forged : List.of(
                sign(BETA, later),
                real[0] + "." + payload + "." + real[2],
                ALPHA.bean(Identity.class).sign("another-purpose", later.toString()),
                sign(
                        ALPHA,
                        later.deepCopy()
                                .put("terms", later.get("terms").asString().replace("1", "9"))),
                sign(ALPHA, later.deepCopy().put("name", "Another network")),
                sign(ALPHA, later.deepCopy().put("coordinatorName", "two\nlines")),
                sign(ALPHA, later.deepCopy().putNull("members")),
                "no roster")) {
            assertThat(bring(BETA, made, forged)).isEqualTo(new Reply.Refused(Refusal.ROSTER_INVALID));
        }
        assertThat(beta.view().get("version")).isEqualTo(made.get("version"));

        assertThat(bring(BETA, made, sign(ALPHA, later))).isInstanceOf(Reply.Greeted.class);
        assertThat(beta.view().get("version").asLong())
                .isEqualTo(later.get("version").asLong());
    }

    @Test
    void aMemberCannotPassForTheCoordinator() {
        JsonNode made = NetworkLab.create(ALPHA, TERMS, ALPHA, BETA);
        NetworkLab beta = join(BETA, made, file);
        String fromBeta = Invitation.toNetwork(
                        BETA.url, UUID.fromString(beta.network()), new Fingerprint(BETA.fingerprint()))
                .reveal();

        ALPHA.post("/networks/preview", Map.of("invitation", fromBeta)).expectProblem(422, "roster-invalid");
    }

    @Test
    void anOldRosterSentAgainIsRefused() throws IOException {
        JsonNode made = NetworkLab.create(ALPHA, TERMS, ALPHA, BETA);
        NetworkLab alpha = join(ALPHA, made, file);
        String withBeta = signedRoster(made);
        alpha.setMembers(ALPHA);

        assertThat(send(BETA, ALPHA, made, new Request.Greet(Long.MAX_VALUE, withBeta, null)))
                .isEqualTo(new Reply.Refused(Refusal.ROSTER_OUTDATED));
        assertThat(alpha.view().get("members")).hasSize(1);
    }

    @Test
    void anOldRosterInAReplyChangesNothing() throws Exception {
        JsonNode made = NetworkLab.create(ALPHA, TERMS, ALPHA, BETA);
        NetworkLab beta = join(BETA, made, file);
        ObjectNode without = next(made);
        without.withArray("members").remove(0);
        bring(BETA, made, sign(ALPHA, without));
        // Alpha now claims a later version, and hands out the first roster as that.
        ALPHA.db()
                .sql("update lab_networks set version = version + 2 where id = ?::uuid")
                .param(id(made))
                .update();

        BETA.bean(TaskQueue.class).add("greet-member", id(made) + "/" + ALPHA.fingerprint() + "/ask");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> BETA.db()
                                .sql("select count(*) from background_tasks where task_instance like ?")
                                .param(id(made) + "/%/ask")
                                .query(Integer.class)
                                .single()
                        == 0);

        assertThat(beta.view().get("members")).hasSize(1);
    }

    @Test
    void aRosterCannotBackdateANewcomer() throws Exception {
        JsonNode made = NetworkLab.create(ALPHA, TERMS, BETA);
        NetworkLab beta = join(BETA, made, file);
        ObjectNode grown = next(made);
        grown.withArray("members")
                .add(TestNode.JSON.<ObjectNode>valueToTree(entry(ALPHA)).put("since", 1));
        bring(BETA, made, sign(ALPHA, grown));

        assertThat(beta.member(ALPHA).get("state").asString()).isEqualTo("needs-consent");
        assertThat(send(ALPHA, BETA, made, new Request.Meet(UUID.randomUUID(), 1)))
                .isEqualTo(new Reply.Refused(Refusal.MEMBER_NOT_CONSENTED));
    }

    @Test
    void aRemovedKeyIsShownNoLaterRoster() throws IOException {
        JsonNode made = NetworkLab.create(ALPHA, TERMS, ALPHA, BETA);
        NetworkLab alpha = join(ALPHA, made, file);
        long removing = alpha.setMembers(ALPHA).get("version").asLong();
        String shown = signedRoster(made);
        alpha.setMembers();

        assertThat(send(BETA, ALPHA, made, new Request.Greet(0, null, null)))
                .isEqualTo(new Reply.Greeted(removing, shown));
    }

    private static String signedRoster(JsonNode network) {
        return ALPHA.db()
                .sql("select signed_roster from lab_networks where id = ?::uuid")
                .param(id(network))
                .query(String.class)
                .single();
    }

    /** The present roster with the next version. */
    private static ObjectNode next(JsonNode network) throws SignatureException {
        var roster = (ObjectNode) TestNode.JSON.readTree(
                Signed.verify(TYPE, signedRoster(network)).text());
        return roster.put("version", roster.get("version").asLong() + 1);
    }

    private static String sign(TestNode signer, JsonNode roster) {
        return signer.bean(Identity.class).sign(TYPE, roster.toString());
    }

    private static Reply bring(TestNode to, JsonNode network, String roster) throws IOException {
        return send(ALPHA, to, network, new Request.Greet(Long.MAX_VALUE, roster, null));
    }

    private static Reply send(TestNode from, TestNode to, JsonNode network, Request.Action action) throws IOException {
        Invitation node = Invitation.toNetwork(to.url, UUID.fromString(id(network)), new Fingerprint(to.fingerprint()));
        return from.bean(ProposerClient.class).ask(node, action, Reply.class);
    }
}
