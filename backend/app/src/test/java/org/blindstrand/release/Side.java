package org.blindstrand.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.blindstrand.app.ServedNode;
import tools.jackson.databind.JsonNode;

/** One node's side of a comparison, with the reply that began it. */
record Side(ServedNode node, JsonNode begun) {
    static Side propose(ServedNode node, String file, Map<String, ?> terms) {
        return propose(node, Map.of("datasetId", node.upload(file), "terms", terms));
    }

    static Side propose(ServedNode node, Map<String, ?> proposal) {
        return new Side(node, node.call("/comparisons", proposal, 201));
    }

    static Side accept(ServedNode node, String invitation, String file) {
        return accept(node, Map.of("invitation", invitation, "datasetId", node.upload(file)));
    }

    static Side accept(ServedNode node, Map<String, ?> answer) {
        return new Side(node, node.call("/invitations/accept", answer, 201));
    }

    static Side decline(ServedNode node, String invitation) {
        return new Side(node, node.call("/invitations/decline", Map.of("invitation", invitation), 201));
    }

    String id() {
        return begun.get("id").asString();
    }

    String route() {
        return "/comparisons/" + id();
    }

    String invitation() {
        return begun.get("invitation").asString();
    }

    JsonNode current() {
        return node.get(route());
    }

    void cancel() {
        node.call(route() + "/cancel", Map.of(), 200);
    }

    JsonNode ended(String state) {
        JsonNode ended = node.get(route() + "?wait=180");
        assertThat(ended.get("state").asString()).as("%s", ended).isEqualTo(state);
        return ended;
    }

    /** A comparison also succeeds when the signatures fail, so this asks for the receipt. */
    JsonNode succeeded() {
        JsonNode ended = ended("succeeded");
        assertThat(ended.get("hasReceipt").asBoolean()).as("%s", ended).isTrue();
        return ended;
    }

    /** The value of the only pair. */
    int value() {
        return succeeded().requiredAt("/result/pairs/0/value").intValue();
    }

    JsonNode receipt() {
        succeeded();
        return node.get(route() + "/receipt");
    }
}
