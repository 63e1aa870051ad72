package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.blindstrand.node.TestNode.Answer;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class IdempotencyTest {
    private final String key = UUID.randomUUID().toString();
    private final String upload = "/datasets?name=" + key;

    @Test
    void aRepeatedUploadIsStoredOnceAndAnyChangeIsRefused() {
        String file = TwoLabs.bases(1, 1_500_000);
        Answer first = post(ALPHA, upload, file + "A");
        Answer repeat = post(ALPHA, upload, file + "A");

        assertThat(repeat.expect(201)).isEqualTo(first.expect(201));
        assertThat(first.header("Idempotent-Replayed")).isEmpty();
        assertThat(repeat.header("Idempotent-Replayed")).isEqualTo("true");
        post(ALPHA, upload, file + "C").expectProblem(422, "idempotency-key-reused");
        post(ALPHA, upload + "x", file + "A").expectProblem(422, "idempotency-key-reused");
        assertThat(uploads()).isOne();
    }

    @Test
    void aRepeatedAcceptanceIsNotRefusedAsUsedAndRepliesAreSealed() {
        String proposal = JSON.writeValueAsString(Map.of("datasetId", ALPHA.upload("ACGT")));
        JsonNode proposed = post(ALPHA, "/comparisons", proposal).expect(201);
        String answer =
                JSON.writeValueAsString(Map.of("invitation", invitation(proposed), "datasetId", BETA.upload("ACGA")));
        JsonNode accepted = post(BETA, "/invitations/accept", answer).expect(201);
        BETA.ended(accepted, "succeeded");

        assertThat(post(BETA, "/invitations/accept", answer).expect(201)).isEqualTo(accepted);
        byte[] stored = ALPHA.db()
                .sql("select sealed_reply from idempotency_keys where key = ?")
                .param(key)
                .query((row, _) -> row.getBytes(1))
                .single();
        assertThat(new String(stored, ISO_8859_1))
                .hasSizeGreaterThan(invitation(proposed).length())
                .doesNotContain(invitation(proposed), id(proposed));
    }

    @Test
    void racingRepeatsActOnce() {
        List<CompletableFuture<Answer>> racers = Stream.generate(() ->
                        CompletableFuture.supplyAsync(() -> post(ALPHA, upload, "ACGT"), Thread::startVirtualThread))
                .limit(8)
                .toList();

        assertThat(racers)
                .extracting(racer -> racer.join().response().statusCode())
                .contains(201)
                .isSubsetOf(201, 409);
        assertThat(uploads()).isOne();
    }

    @Test
    void aKeyIsBusyWhileItsRequestIsInFlightAndFreeOnceThatBreaksOff() throws IOException {
        try (var socket = new Socket(ALPHA.url.getHost(), ALPHA.url.getPort())) {
            String halfAnUpload = "POST /api/v1" + upload + " HTTP/1.1\r\nHost: " + ALPHA.url.getAuthority()
                    + "\r\nAuthorization: Bearer " + ALPHA.token + "\r\nIdempotency-Key: " + key
                    + "\r\nContent-Length: 4\r\n\r\nAC";
            socket.getOutputStream().write(halfAnUpload.getBytes(US_ASCII));
            await().atMost(Duration.ofMinutes(1)).until(() -> count("idempotency_keys where key = ?") == 1);

            post(ALPHA, upload, "ACGT").expectProblem(409, "idempotency-key-in-flight");
        }
        await().atMost(Duration.ofMinutes(1)).until(() -> count("idempotency_keys where key = ?") == 0);

        post(ALPHA, upload, "ACGT").expect(201);
        assertThat(uploads()).isOne();
    }

    @Test
    void neitherARefusalNorAFailureUsesAKeyUp() {
        post(ALPHA, upload, ">a\nA%").expectProblem(422, "invalid-file");
        execute("alter table datasets add constraint broken check (false) not valid");
        try {
            post(ALPHA, upload, "ACGT").expectProblem(500, "internal-error");
        } finally {
            execute("alter table datasets drop constraint broken");
        }

        post(ALPHA, upload, "ACGT").expect(201);
    }

    @Test
    void aKeyIsFreeAfterADayOrOnceADeadNodesLeaseRunsOut() {
        String thisKey = " where key = '" + key + "'";
        post(ALPHA, upload, "ACGT").expect(201);
        execute("update idempotency_keys set expires_at = expires_at - interval '23 hours'" + thisKey);
        post(ALPHA, upload, "AC").expectProblem(422, "idempotency-key-reused");
        execute("update idempotency_keys set expires_at = expires_at - interval '1 hour'" + thisKey);
        post(ALPHA, upload, "AC").expect(201);

        execute("update idempotency_keys set sealed_reply = null, expires_at = now()" + thisKey);
        post(ALPHA, upload, "A").expect(201);
        assertThat(uploads()).isEqualTo(3);
    }

    @Test
    void keysAreAnAccountsOwn() {
        JsonNode first = post(ALPHA, upload, "ACGT").expect(201);
        JsonNode colleague = ALPHA.post("/accounts", Map.of("username", "k" + key.substring(0, 8), "role", "member"))
                .expect(201);
        execute("update idempotency_keys set owner_id = '" + id(colleague.get("account")) + "' where key = '" + key
                + "'");

        assertThat(id(post(ALPHA, upload, "ACGT").expect(201))).isNotEqualTo(id(first));
        ALPHA.send("POST", "/api/v1" + upload, "ACGT", "Idempotency-Key", key).expectProblem(401, "unauthenticated");
    }

    @Test
    void anOverlongKeyIsRefusedByName() {
        assertThat(post(ALPHA, upload, "ACGT", "k".repeat(256)).expectProblem(400, "invalid-request"))
                .contains("Idempotency-Key");
    }

    private Answer post(TestNode node, String route, String body) {
        return post(node, route, body, key);
    }

    private static Answer post(TestNode node, String route, String body, String key) {
        String[] headers = {
            "Authorization", "Bearer " + node.token, "Content-Type", "application/json", "Idempotency-Key", key
        };
        return node.send("POST", "/api/v1" + route, body, headers);
    }

    private int uploads() {
        return ALPHA.get("/datasets?q=" + key).expect(200).get("items").size();
    }

    private int count(String rows) {
        return ALPHA.db()
                .sql("select count(*) from " + rows)
                .param(key)
                .query(Integer.class)
                .single();
    }

    private static void execute(String statement) {
        ALPHA.db().sql(statement).update();
    }
}
