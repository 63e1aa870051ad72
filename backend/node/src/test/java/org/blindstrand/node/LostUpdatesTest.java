package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TwoLabs.ALPHA;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A form that was filled from an older copy must not undo what was saved since. */
class LostUpdatesTest {
    private final Visitor administrator = Visitor.operator(ALPHA);

    @AfterEach
    void lowerTheLevel() {
        save("semi-honest", Map.of()).expect(200);
    }

    @Test
    void aPolicyThatHasChangedSinceItWasReadIsNotReplaced() {
        String read = revision();
        String saved = save("malicious", Map.of("ifRevision", read))
                .expect(200)
                .get("revision")
                .asString();

        save("semi-honest", Map.of("ifRevision", read)).expectProblem(409, "changed-meanwhile");
        assertThat(policy().get("lowestSecurity").asString()).isEqualTo("malicious");
        save("covert", Map.of("ifRevision", saved)).expect(200);
    }

    @Test
    void ofRacingSavesFromOneCopyExactlyOneStands() throws Exception {
        String read = revision();
        List<Callable<Integer>> saves = IntStream.range(0, 6)
                .<Callable<Integer>>mapToObj(i -> () -> save(
                                "covert",
                                Map.of(
                                        "ifRevision",
                                        read,
                                        "usualHelper",
                                        Map.of("url", "https://helper.example.org/" + i)))
                        .response()
                        .statusCode())
                .toList();
        try (var threads = Executors.newFixedThreadPool(saves.size())) {
            assertThat(threads.invokeAll(saves))
                    .map(Future::resultNow)
                    .containsExactlyInAnyOrder(200, 409, 409, 409, 409, 409);
        }
    }

    @Test
    void aScriptThatKnowsNoGuardCanPutBackWhatItRead() {
        JsonNode before = policy();
        save("malicious", Map.of()).expect(200);

        administrator
                .with("Content-Type", "application/json")
                .send("PUT", "/api/v1/policy", before.toString())
                .expect(200);
        assertThat(policy()).isEqualTo(before);
    }

    @Test
    void aLimitThatHasChangedSinceItWasReadIsNotLifted() {
        var owner = new LabUser(administrator);
        String dataset = owner.upload(freshBases(40));
        String read = owner.ledger(dataset).path("revision").asString();
        owner.setLimit(dataset, 5);

        owner.putLimit(dataset, Map.of("ifRevision", read)).expectProblem(409, "changed-meanwhile");
        assertThat(owner.limit(dataset)).isEqualTo(5);
        owner.putLimit(dataset, Map.of("ifRevision", owner.ledger(dataset).get("revision")))
                .expect(200);
        assertThat(owner.limit(dataset)).isEqualTo(-1);
    }

    private JsonNode policy() {
        return administrator.get("/policy").expect(200);
    }

    private String revision() {
        return policy().path("revision").asString();
    }

    private TestNode.Answer save(String level, Map<String, ?> more) {
        Map<String, Object> body = new HashMap<>(more);
        body.putAll(Map.of("lowestSecurity", level, "helpsGuests", false));
        return administrator.call("PUT", "/policy", body);
    }
}
