package org.blindstrand.node;

import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** One lab's view of a scope's clusters, and the records and terms that their tests share. */
record ClusterView(TestNode node, String scope) {
    static final Map<String, Object> TERMS = terms("links", 2);
    static final Map<String, Object> NAMED = Map.of("shareLinkedNames", true);

    JsonNode list(String more) {
        return node.get("/clusters?" + scope + more).expect(200);
    }

    /** Each as its members' names. */
    List<String> clusters(String more) {
        return list(more).get("items").valueStream().map(ClusterView::members).toList();
    }

    JsonNode with(String member) {
        return list("&q=" + member).at("/items/0");
    }

    JsonNode get(String name) {
        return node.get("/clusters/" + name + "?" + scope).expect(200);
    }

    TestNode.Answer change(String name, Map<String, ?> body) {
        return Visitor.operator(node).call("PATCH", "/clusters/" + name + "?" + scope, body);
    }

    /** What is stored, without asking the node to bring it up to date. */
    String stored() {
        return node.db()
                .sql("select sealed_clusters from cluster_names where scope_id = ?::uuid")
                .param(scope.substring(scope.indexOf('=') + 1))
                .query((row, _) -> new String(OpenedRows.open(node, row.getBytes(1)), StandardCharsets.UTF_8))
                .list()
                .toString();
    }

    static Map<String, Object> terms(String what, int threshold) {
        return Map.of("metric", "hamming", "reveal", Map.of("what", what, "threshold", threshold));
    }

    static String name(JsonNode cluster) {
        return cluster.get("name").asString();
    }

    static String members(JsonNode cluster) {
        return cluster.get("members")
                .valueStream()
                .map(member -> member.path("name").asString("?"))
                .sorted()
                .collect(Collectors.joining(" "));
    }

    /** Two pairs that lie within the threshold, and a record alone. */
    static LivingDataset heldByAlpha() {
        return new LivingDataset(
                ALPHA,
                "h1",
                "AAAAAAAAAAAA",
                "h2",
                "AAAAAAAAAACC",
                "h3",
                "GGGGGGGGGGGG",
                "h4",
                "GGGGGGGGGGGT",
                "h5",
                "CCCCCCCCCCCC");
    }

    /** Only the first is near a record of Alpha. */
    static LivingDataset heldByBeta() {
        return new LivingDataset(BETA, "q1", "TAAAAAAAAAAA", "q2", "TTTTTTTTTTTT");
    }
}
