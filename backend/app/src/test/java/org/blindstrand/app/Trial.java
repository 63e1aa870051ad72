package org.blindstrand.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.text.similarity.LevenshteinDistance;
import tools.jackson.databind.JsonNode;

/** One comparison of two random sequences between served nodes, with its true distance. */
final class Trial {
    private static final AtomicLong SEEDS = new AtomicLong();

    private final ServedNode proposer;
    private final ServedNode responder;
    private final int distance;
    private final Map<ServedNode, String> routes = new HashMap<>();
    private final Map<String, String> answer;

    Trial(ServedNode proposer, ServedNode responder, int length, String band) {
        this.proposer = proposer;
        this.responder = responder;
        String ours = bases(length);
        String theirs = bases(length);
        distance = LevenshteinDistance.getDefaultInstance().apply(ours, theirs);
        // With a named network there is no probe, which would meet the fault that is meant for the run.
        Map<String, ?> terms = Map.of("band", band, "method", "garbling", "network", Map.of("megabits", 100));
        JsonNode proposed =
                proposer.call("/comparisons", Map.of("datasetId", proposer.upload(ours), "terms", terms), 201);
        remember(proposer, proposed);
        answer = Map.of("invitation", proposed.get("invitation").asString(), "datasetId", responder.upload(theirs));
    }

    Trial accept() {
        responder.call("/invitations/preview", answer, 200);
        remember(responder, responder.call("/invitations/accept", answer, 201));
        return this;
    }

    void expectRefusal(int status, String code) {
        assertThat(responder
                        .call("/invitations/accept", answer, status)
                        .get("code")
                        .asString())
                .isEqualTo(code);
    }

    String route(ServedNode node) {
        return routes.get(node);
    }

    void expectQueued() {
        routes.forEach((node, route) ->
                assertThat(node.get(route).at("/progress/stage").asString("")).isEqualTo("queued"));
    }

    void expectSuccess() {
        expectSuccessOn(proposer);
        expectSuccessOn(responder);
    }

    void expectSuccessOn(ServedNode node) {
        JsonNode ended = node.get(route(node) + "?wait=180");
        assertThat(ended.at("/result/pairs/0/value").asInt(-1)).as("%s", ended).isEqualTo(distance);
        assertThat(ended.get("hasReceipt").asBoolean()).as("%s", ended).isTrue();
    }

    void expectErrors(String proposers, String responders) {
        expectErrorOn(proposer, proposers);
        expectErrorOn(responder, responders);
    }

    void expectErrorOn(ServedNode node, String code) {
        JsonNode ended = node.get(route(node) + "?wait=90");
        assertThat(ended.at("/error/code").asString("")).as("%s", ended).isEqualTo(code);
        assertThat(ended.has("result")).isFalse();
    }

    private void remember(ServedNode node, JsonNode comparison) {
        routes.put(node, "/comparisons/" + comparison.get("id").asString());
    }

    private static String bases(int length) {
        var text = new StringBuilder();
        new Random(SEEDS.incrementAndGet()).ints(length, 0, 4).forEach(base -> text.append("ACGT".charAt(base)));
        return text.toString();
    }
}
