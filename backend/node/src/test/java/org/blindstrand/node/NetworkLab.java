package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TestNode.id;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.blindstrand.node.lab.ThisLab;
import tools.jackson.databind.JsonNode;

/** A node that has joined a network, and the calls that tests make there. */
record NetworkLab(TestNode node, String network, String dataset) {
    static Map<String, String> entry(TestNode node) {
        ThisLab lab = node.bean(ThisLab.class);
        return Map.of(
                "name",
                lab.name(),
                "fingerprint",
                node.fingerprint(),
                "url",
                lab.peerUrl().toString());
    }

    static List<Map<String, String>> roster(TestNode... members) {
        return Stream.of(members).map(NetworkLab::entry).toList();
    }

    static JsonNode create(TestNode coordinator, Map<String, ?> terms, TestNode... members) {
        return coordinator
                .post("/networks", Map.of("name", "Test network", "terms", terms, "members", roster(members)))
                .expect(201);
    }

    static NetworkLab join(TestNode node, JsonNode network, String file) {
        return join(node, network, file, Map.of());
    }

    static NetworkLab join(TestNode node, JsonNode network, String file, Map<String, ?> choices) {
        String dataset = node.upload(file);
        Map<String, ?> body =
                Map.of("invitation", TestNode.invitation(network), "datasetId", dataset, "shareLinkedNames", true);
        return new NetworkLab(
                node, id(node.post("/networks/join", Joined.with(body, choices)).expect(201)), dataset);
    }

    TestNode.Answer call(String method, String route, Map<String, ?> body) {
        return Visitor.operator(node).call(method, "/networks/" + network + route, body);
    }

    JsonNode view() {
        return node.get("/networks/" + network).expect(200);
    }

    JsonNode member(TestNode other) {
        String key = other.fingerprint();
        return view().get("members")
                .valueStream()
                .filter(member -> member.get("fingerprint").asString().equals(key))
                .findAny()
                .orElseThrow();
    }

    JsonNode setMembers(TestNode... members) {
        return call("PUT", "/members", Map.of("members", roster(members))).expect(200);
    }

    void awaitRoster(JsonNode signed) {
        await().atMost(Duration.ofMinutes(1)).until(() -> view().get("version").equals(signed.get("version")));
    }

    void consent() {
        call("POST", "/consent", Map.of("version", view().get("version"))).expect(200);
    }

    /** Returns the query once it has ended. */
    JsonNode sync() {
        return Joined.ended(node, call("POST", "/sync", Map.of()).expect(201));
    }

    /** Each part as the member's name, its state, and then its pairs or the code of its error. */
    static List<String> parts(JsonNode query) {
        return query.get("parts")
                .valueStream()
                .map(part -> part.at("/partner/name").asString() + " "
                        + part.get("state").asString() + " "
                        + part.at("/error/code").asString(part.get("pairs").asString()))
                .toList();
    }

    void expectSync(String... parts) {
        JsonNode query = sync();
        assertThat(parts(query)).as(query.toString()).containsExactlyInAnyOrder(parts);
    }

    void append(String file) {
        node.post("/datasets/" + dataset + "/records", "application/octet-stream", file)
                .expect(200);
    }

    List<String> links() {
        return node.get("/links?datasetId=" + dataset)
                .expect(200)
                .get("items")
                .valueStream()
                .map(link -> link.get("recordName").asString() + "-"
                        + link.path("partnerRecordName").asString("?"))
                .toList();
    }
}
