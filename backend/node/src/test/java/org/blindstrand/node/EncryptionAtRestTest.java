package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A copy of the database, without the storage key, shows no name and no result. */
class EncryptionAtRestTest {
    private static final String MARKER = "Qzx-marker";

    /** Two equal records of 61 bases score this, which nothing else in a database looks like. */
    private static final String SCORE = "5947.5";

    private static final Map<String, Object> SCORED =
            Map.of("metric", "needleman-wunsch", "scoring", Map.of("match", 97.5, "mismatch", -1));

    @Test
    void noTableShowsANameALabelOrAResult() throws Exception {
        compare();
        agree();
        syncANetwork();
        inviteAGuest();
        // No other test has these loci, so the node makes a panel of them now.
        String table = "id,lmo9101,lmo9102,lmo9103,lmo9104,lmo9105\n" + MARKER + ",1,2,3,4,5\n";
        LabUser.operator(ALPHA).estimate(upload(ALPHA, table), Map.of("metric", "allele-distance"));
        String packedScore =
                new String(ByteBuffer.allocate(Long.BYTES).putLong(59_475).array(), ISO_8859_1);
        for (TestNode node : List.of(ALPHA, BETA)) {
            Dump dump = Dump.of(node.db());
            assertThat(dump.holding(List.of(MARKER, SCORE, packedScore))).isEmpty();
            assertThat(dump.holdingResults()).isEmpty();
            assertThat(dump.holding(List.of("needleman-wunsch"))).contains("comparisons.terms", "audit_log.detail");
        }
    }

    @Test
    void aStoredYesIsAsLongAsAStoredNo() {
        for (String due : List.of("both", "proposer")) {
            assertThat(Stream.of("ACGT", "TTTA")
                            .map(theirs -> storedBytes(due, theirs))
                            .distinct())
                    .singleElement()
                    .isNotEqualTo(0L);
        }
    }

    private static long storedBytes(String due, String theirs) {
        JsonNode proposed =
                ALPHA.propose("ACGT", Map.of("reveal", Map.of("what", "within", "threshold", 1, "to", due)));
        BETA.accept(invitation(proposed), theirs).expect(201);
        assertThat(ALPHA.ended(proposed, "succeeded")
                        .at("/result/pairs/0/within")
                        .asBoolean())
                .isEqualTo(theirs.equals("ACGT"));
        return ALPHA.db().sql("""
                        select coalesce(length(sealed_result), 0)
                               + (select coalesce(sum(length(sealed_page)), 0) from result_pages where comparison_id = id)
                        from comparisons where id = ?::uuid""").param(id(proposed)).query(Long.class).single();
    }

    /** The short record brings a finding that names it. The dataset is deleted, so the comparison keeps its names. */
    private static void compare() {
        String bases = freshBases(61);
        String dataset = upload(ALPHA, record(1, bases) + record(2, "ACGT"));
        JsonNode proposed = Visitor.operator(ALPHA)
                .with("Idempotency-Key", UUID.randomUUID().toString())
                .call(
                        "POST",
                        "/comparisons",
                        Map.of("datasetId", dataset, "terms", SCORED, "shareNames", true, "label", MARKER))
                .expect(201);
        JsonNode accepted = BETA.post(
                        "/invitations/accept",
                        Map.of(
                                "invitation",
                                invitation(proposed),
                                "datasetId",
                                upload(BETA, record(3, bases)),
                                "shareNames",
                                true))
                .expect(201);
        BETA.ended(accepted, "succeeded");
        ALPHA.ended(proposed, "succeeded");
        LabUser.operator(ALPHA).delete(dataset);

        JsonNode ended = ALPHA.current(proposed);
        assertThat(ended.at("/result/pairs/0/value").asString()).isEqualTo(SCORE);
        assertThat(Stream.of("label", "datasetName", "recordNames", "partnerRecordNames", "findings"))
                .allSatisfy(field -> assertThat(ended.get(field).toString()).contains(MARKER));
    }

    /** Each side has a record that does not fit, which its findings name. */
    private static void agree() {
        String bases = freshBases(40);
        Joined agreement = Joined.of(
                ALPHA,
                BETA,
                record(4, bases),
                Joined.LINKS,
                100_000,
                Map.of("shareLinkedNames", true, "label", MARKER));
        agreement.append(record(5, "ACGT"));
        String own = upload(BETA, record(6, bases) + record(7, "ACGT"));
        Joined.ended(
                BETA,
                BETA.post(
                                "/queries",
                                Map.of("datasetId", own, "agreementIds", List.of(agreement.joined()), "label", MARKER))
                        .expect(201));

        assertThat(BETA.get("/links?agreementId=" + agreement.joined())
                        .expect(200)
                        .toString())
                .contains(MARKER + 4, MARKER + 6);
        ALPHA.get("/links?agreementId=" + agreement.held()).expect(200);
    }

    /** Each lab joins with a record that can match nothing. A member that has paused then refuses a sync. */
    private static void syncANetwork() {
        String bases = freshBases(40);
        String unknown = "N".repeat(40);
        JsonNode made = NetworkLab.create(ALPHA, Genomes.linksWithin(1), ALPHA, BETA);
        NetworkLab alpha = NetworkLab.join(ALPHA, made, record(10, bases) + record(11, unknown));
        NetworkLab beta = NetworkLab.join(BETA, made, record(12, bases) + record(13, unknown));

        assertThat(alpha.sync().toString()).contains(MARKER + 11);
        assertThat(beta.links()).containsExactly(MARKER + 12 + "-" + MARKER + 10);
        beta.call("PATCH", "", Map.of("paused", true)).expect(200);
        alpha.sync();
        assertThat(alpha.member(BETA).has("refusal")).isTrue();
    }

    private static void inviteAGuest() throws Exception {
        String bases = freshBases(61);
        GuestsTest.setHelping(BETA, true);
        try {
            JsonNode proposed = ALPHA.post(
                            "/comparisons",
                            Map.of(
                                    "datasetId", upload(ALPHA, record(8, bases)),
                                    "terms", SCORED,
                                    "helper", Map.of("url", BETA.url, "fingerprint", BETA.fingerprint())))
                    .expect(201);
            ScriptedGuest guest = ScriptedGuest.following(proposed, BETA, bases);
            guest.enter().expect(200);
            String masked = guest.ended("succeeded").get("maskedResult").asString();
            ALPHA.ended(proposed, "succeeded");

            assertThat(Dump.of(BETA.db()).holding(List.of(masked))).isEmpty();
        } finally {
            GuestsTest.setHelping(BETA, false);
        }
    }

    private static String record(int number, String bases) {
        return ">" + MARKER + number + "\n" + bases + "\n";
    }

    private static String upload(TestNode node, String file) {
        return id(node.post("/datasets?name=" + MARKER, "application/octet-stream", file)
                .expect(201));
    }
}
