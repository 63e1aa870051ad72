package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.blindstrand.engine.PlanSpec;
import org.blindstrand.node.messages.Capabilities;
import org.blindstrand.node.messages.Cause;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Json;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Other releases read the JSON that a node stores, signs or sends, so it must not change when a class does. */
@Tag("pins")
class PinnedJsonTest {
    @Test
    void messages() {
        Stream<Object> requests = Stream.<Request.Action>of(
                        new Request.Preview(),
                        new Request.Probe(),
                        new Request.Accept("B", List.of(4), new PlanSpec("m", "v", 1, 2, "d")),
                        new Request.Decline("B"),
                        new Request.Compute(3),
                        new Request.Enquire(),
                        new Request.Conclude(),
                        new Request.End(Cause.BYTE_LIMIT))
                .map(asked -> new Request(new UUID(0, 1), "s", "h", asked));
        Stream<Object> replies = Stream.of(
                new Reply.Offered(
                        new Offer("A", "{}", List.of(4)),
                        "c",
                        new Capabilities(List.of("garbling"), List.of("lpn"), 1, 2)),
                new Reply.PlanRefused("plan.method"),
                new Reply.AgreedBefore(new PlanSpec("m", "v", 1, 2, "d")),
                new Reply.Ok(),
                new Reply.GuestEnvelope("e"),
                new Reply.Queued(),
                new Reply.Ended(Cause.TOO_SLOW),
                new Reply.TooOld("guests: both"),
                new Reply.Refused(Refusal.INVITATION_USED));
        String head = """
                {"comparisonId":"00000000-0000-0000-0000-000000000001","secret":"s","offerHash":"h","wish":""";

        assertThat(Stream.concat(requests, replies).map(Json.MAPPER::writeValueAsString))
                .containsExactlyElementsOf("""
                        HEAD{"type":"preview"}}
                        HEAD{"type":"probe"}}
                        HEAD{"type":"accept","name":"B","lengths":[4],\
                        "plan":{"method":"m","variant":"v","tileRows":1,"tileColumns":2,"digest":"d"}}}
                        HEAD{"type":"decline","name":"B"}}
                        HEAD{"type":"compute","unit":3}}
                        HEAD{"type":"enquire"}}
                        HEAD{"type":"conclude"}}
                        HEAD{"type":"settle","cause":"byte-limit"}}
                        {"type":"offered","offer":{"name":"A","terms":"{}","lengths":[4]},"card":"c",\
                        "capabilities":{"methods":["garbling"],"assumptions":["lpn"],"heapBytes":1,"maxBytes":2}}
                        {"type":"plan-refused","field":"plan.method"}
                        {"type":"agreed-before","plan":{"method":"m","variant":"v","tileRows":1,"tileColumns":2,"digest":"d"}}
                        {"type":"agreed"}
                        {"type":"parcel","envelope":"e"}
                        {"type":"queued"}
                        {"type":"settled","cause":"too-slow"}
                        {"type":"too-old","term":"guests: both"}
                        {"type":"refused","code":"invitation-used"}
                        """.replace("HEAD", head).lines().toList());
    }

    @Test
    void aSignatureAndItsStatement() throws Exception {
        var sent = new CompletableFuture<JsonNode>();
        try (var proposer = new DishonestProposer("semi-honest", DishonestProposer::followTheProtocol)) {
            proposer.conclusion = (_, connection) -> {
                sent.complete(Wire.read(connection, JsonNode.class));
                Wire.write(connection, sent.join());
            };
            BETA.ended(BETA.accept(proposer.invitation.reveal(), "ACGTACGA").expect(201), "succeeded");
            String payload = sent.join().get("jws").asString().split("\\.", -1)[1];

            assertThat(masked(sent.join().toString())).isEqualTo("""
                    {"role":"responder","jws":"JWS","salt":"HEX"}""");
            assertThat(masked(new String(Base64.getUrlDecoder().decode(payload), UTF_8)))
                    .isEqualTo("""
                    {"signer":"responder","facts":{"comparisonId":"%s",\
                    "proposer":{"name":"Dishonest lab %.8s","fingerprint":"HEX"},\
                    "responder":{"name":"Beta lab","fingerprint":"HEX"},\
                    "terms":"TERMS","proposerLengths":[8],"responderLengths":[8]},"resultCommitment":"HEX"}""".formatted(proposer.invitation.comparisonId(), proposer.identity.fingerprint()));
        }
    }

    /** PostgreSQL orders the fields of these columns by itself. */
    @Test
    void aComparisonsColumns() {
        ALPHA.db().sql("delete from partners").update();
        JsonNode first = ALPHA.propose("ACGT", Map.of());
        BETA.ended(BETA.accept(invitation(first), "ACGT").expect(201), "succeeded");
        JsonNode proposed = ALPHA.post(
                        "/comparisons",
                        Map.of(
                                "datasetId", ALPHA.upload("AACGTT"),
                                "selection", Map.of("records", List.of(0), "from", 2, "to", 5),
                                "terms",
                                        Map.of(
                                                "metric",
                                                "snp-distance",
                                                "scheme",
                                                "boolean",
                                                "reveal",
                                                Map.of("sites", true))))
                .expect(201);
        BETA.accept(invitation(proposed), "ACNA").expect(201);
        ALPHA.ended(proposed, "succeeded");

        String row = ALPHA.db().sql("""
                select concat_ws(E'\\n', role, state, selection, partner_standing, facts, plan, stats)
                from comparisons where id = ?::uuid""").param(id(proposed)).query(String.class).single();
        assertThat(masked(row)).isEqualTo("""
                proposer
                succeeded
                {"to": 5, "from": 2, "records": [0]}
                {"status": "known", "firstSeenAt": "TIME"}
                {"terms": "TERMS", "proposer": {"name": "Alpha lab", "fingerprint": "HEX"}, \
                "responder": {"name": "Beta lab", "fingerprint": "HEX"}, "comparisonId": "%s", \
                "proposerLengths": [4], "responderLengths": [4]}
                {"method": "garbling", "reason": "This runs by garbling, as the terms ask.", "rounds": N, \
                "scheme": "boolean", "network": {"megabits": N, "roundTripMs": N}, "seconds": N, "maxBytes": N, "minBytes": N}
                {"bytes": N, "method": "garbling", "scheme": "boolean", "seconds": N}""".formatted(id(proposed)));
        assertThat(masked(new String(opened(proposed, "sealed_notes"), UTF_8))).startsWith("""
                {"findings":[""");
        assertThat(masked(new String(opened(proposed, "sealed_signatures"), UTF_8)))
                .isEqualTo("""
                [{"role":"proposer","jws":"JWS","salt":"HEX"},{"role":"responder","jws":"JWS","salt":"HEX"}]""");
        // The count; the two indexes, the digits, the scale, the sites and the flags; room for 31 more pairs.
        assertThat(HexFormat.of().formatHex(opened(proposed, "sealed_result")))
                .isEqualTo("00000001" + "00000000" + "00000000" + "0000000000000001" + "00" + "00000003" + "09"
                        + "00".repeat(31 * 22));
    }

    private static byte[] opened(JsonNode comparison, String column) {
        UUID id = UUID.fromString(id(comparison));
        byte[] sealed = ALPHA.db()
                .sql("select " + column + " from comparisons where id = ?")
                .param(id)
                .query(byte[].class)
                .single();
        return ALPHA.bean(Vault.class).open(Vault.place(id, column), sealed);
    }

    @Test
    void aDatasetsProfile() {
        UUID dataset = UUID.fromString(ALPHA.upload("AACN"));
        byte[] sealed = ALPHA.db()
                .sql("select sealed_profile from datasets where id = ?")
                .param(dataset)
                .query(byte[].class)
                .single();

        assertThat(new String(ALPHA.bean(Vault.class).open(dataset, sealed), UTF_8))
                .isEqualTo("""
                {"kind":"nucleotide","composition":{"A":2,"C":1,"N":1},"records":[]}""");
    }

    /** A script may hold a revision across an upgrade, and a revision is a hash of the JSON. */
    @Test
    void thePolicyAndItsRevision() {
        String policy = """
                {"lowestSecurity":"semi-honest","helpsGuests":false,"usualHelper":{"url":"https://helper.example",\
                "fingerprint":"%s","pageUrl":"https://page.example"},"defaultLimit":{"bits":5}}""".formatted("a".repeat(64));
        try {
            JsonNode saved = Visitor.operator(ALPHA)
                    .with("Content-Type", "application/json")
                    .send("PUT", "/api/v1/policy", policy)
                    .expect(200);

            assertThat(saved.get("revision").asString())
                    .isEqualTo(UUID.nameUUIDFromBytes(policy.getBytes(UTF_8)).toString());
            assertThat(masked(ALPHA.db()
                            .sql("select concat(policy, default_limit) from policy")
                            .query(String.class)
                            .single()))
                    .isEqualTo("""
                    {"helpsGuests": false, "usualHelper": {"url": "https://helper.example", "pageUrl": "https://page.example", \
                    "fingerprint": "HEX"}, "lowestSecurity": "semi-honest"}{"bits": 5}""");
        } finally {
            ALPHA.db().sql("delete from policy").update();
        }
    }

    /** Puts a word in place of each value that differs from run to run, or that the engine's own tests pin. */
    private static String masked(String json) {
        return json.replaceAll("eyJ[\\w.-]+", "JWS")
                .replaceAll("\\p{XDigit}{64}", "HEX")
                .replaceAll("\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z", "TIME")
                .replaceAll("\"\\{\\\\\"version.*?}\"", "\"TERMS\"")
                .replaceAll("(ytes|seconds|rounds|megabits|Ms)\": [\\d.]+", "$1\": N");
    }
}
