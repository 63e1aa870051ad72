package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.awaitility.core.ThrowingRunnable;
import tools.jackson.databind.JsonNode;

/** What a network's coordinator holds and shows. */
record Reports(TestNode coordinator, String network) {
    static void soon(ThrowingRunnable check) {
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(200))
                .untilAsserted(check);
    }

    static void setReporting(NetworkLab lab, boolean reports) {
        lab.call("PATCH", "", Map.of("reportClusters", reports)).expect(200);
    }

    static void addMetadata(NetworkLab lab, String table) {
        lab.node()
                .post("/datasets/" + lab.dataset() + "/metadata", "application/octet-stream", table)
                .expect(200);
    }

    /** As somebody with the coordinator's storage key reads it. */
    Optional<JsonNode> heldOf(TestNode member) {
        return column(member, "sealed_report", byte[].class)
                .map(bytes -> TestNode.JSON
                        .readTree(new String(OpenedRows.open(coordinator, bytes), UTF_8))
                        .get("report"));
    }

    /** Null if there is no report. */
    List<String> namesFrom(TestNode member) {
        return heldOf(member)
                .map(report -> report.get("records").findValuesAsString("name"))
                .orElse(null);
    }

    <T> Optional<T> column(TestNode member, String column, Class<T> type) {
        return coordinator
                .db()
                .sql("select " + column + " from member_reports where network_id = ?::uuid and fingerprint = ?")
                .params(network, member.fingerprint())
                .query((row, _) -> type.cast(row.getObject(1)))
                .optional();
    }

    JsonNode list(String query) {
        return coordinator
                .get("/clusters?view=network&networkId=" + network + query)
                .expect(200);
    }

    /** Each cluster as its members' names. */
    Set<Set<String>> clusters(String query) {
        return list(query).get("items").valueStream().map(Reports::members).collect(Collectors.toSet());
    }

    static Set<String> members(JsonNode cluster) {
        return cluster.get("members")
                .valueStream()
                .map(member -> member.path("name").asString("?"))
                .collect(Collectors.toSet());
    }
}
