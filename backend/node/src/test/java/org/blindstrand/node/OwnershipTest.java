package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Neither another member nor an administrator can reach what a member owns. */
class OwnershipTest {
    private final Visitor owner = Visitor.invited(ALPHA, "owner-" + UUID.randomUUID(), "member");
    private final List<Visitor> others =
            List.of(Visitor.invited(ALPHA, "other-" + UUID.randomUUID(), "member"), Visitor.operator(ALPHA));
    private final String dataset =
            TestNode.id(owner.send("POST", "/api/v1/datasets", "ACGTACGT").expect(201));

    @Test
    void everyRouteWithAnIdAnswersOnlyTheOwner() throws IOException {
        JsonNode proposed =
                owner.call("POST", "/comparisons", Map.of("datasetId", dataset)).expect(201);
        BETA.accept(TestNode.invitation(proposed), "ACGTTCGT").expect(201);
        assertThat(owner.get("/comparisons/" + TestNode.id(proposed) + "?wait=60")
                        .expect(200)
                        .has("result"))
                .isTrue();
        String token = TestNode.id(
                owner.call("POST", "/tokens", Map.of("name", "mine")).expect(201));
        var ids = new HashMap<>(Map.of("datasets", dataset, "comparisons", TestNode.id(proposed), "tokens", token));
        ids.putAll(nightlyIds());

        for (Visitor other : others) {
            ids.forEach((list, id) ->
                    assertThat(other.get("/" + list).expect(200).toString()).doesNotContain(id));
        }
        assertThat(others.getFirst().get("/partners").expect(200).get("items")).isEmpty();
        others.getFirst()
                .call("POST", "/partners/" + BETA.fingerprint() + "/confirm")
                .expectProblem(404, "not-found");

        // The inbox is the lab's and not one account's, so InboxTest covers it. NetworkRulesTest covers the networks.
        List<String> routes = AccessTest.routesOfTheSpecification().stream()
                .filter(route -> route.contains("{id}") && !route.matches(".* /(accounts|inbox|networks)/.*"))
                .sorted(Comparator.comparing((String route) -> route.matches("DELETE .*}"))
                        .thenComparing(route -> route.contains("/withdraw")))
                .toList();
        assertThat(routes).hasSizeGreaterThanOrEqualTo(10);
        for (String route : routes) {
            String method = route.split(" ", 2)[0];
            String path = route.split(" ", 2)[1]
                    .replace("{id}", ids.get(route.split("/", 3)[1]))
                    .replace("{index}", "0");
            List<Integer> refusals =
                    others.stream().map(other -> status(other, method, path)).toList();
            int own = status(owner, method, path);
            if (own != 501) {
                assertThat(refusals).as(route).containsOnly(404);
                List<Integer> expected = switch (route) {
                    // The owner is the querier, so it cannot query once it has revoked it.
                    case "POST /agreements/{id}/queries" -> List.of(410);
                    default -> List.of(200, 204, 409);
                };
                assertThat(own).as(route).isIn(expected);
            }
        }
    }

    @Test
    void anothersDatasetCannotEnterAComparison() {
        String invitation = TestNode.invitation(BETA.propose("ACGT", Map.of()));
        Map<String, String> answer = Map.of("invitation", invitation, "datasetId", dataset);

        for (Visitor other : others) {
            other.call("POST", "/plans", Map.of("datasetId", dataset)).expectProblem(404, "not-found");
            other.call("POST", "/comparisons", Map.of("datasetId", dataset)).expectProblem(404, "not-found");
            other.call("POST", "/invitations/preview", answer).expectProblem(404, "not-found");
            other.call("POST", "/invitations/accept", answer).expectProblem(404, "not-found");
        }
        owner.call("POST", "/invitations/preview", answer).expect(200);
    }

    private Map<String, String> nightlyIds() {
        Map<String, ?> offer = Map.of(
                "datasetId",
                BETA.upload("ACGTTCGT"),
                "partnerFingerprint",
                ALPHA.fingerprint(),
                "terms",
                Joined.VERDICTS);
        String invitation = TestNode.invitation(BETA.post("/agreements", offer).expect(201));
        String agreement = create("/agreements/join", Map.of("invitation", invitation));
        String query = create("/queries", Map.of("datasetId", dataset, "agreementIds", List.of(agreement)));
        owner.get("/queries/" + query + "?wait=60").expect(200);
        // An account that has offered nothing never has this event.
        Map<String, ?> webhook = Map.of("url", ALPHA.url.toString(), "events", List.of("agreement.limit-near"));
        return Map.of("agreements", agreement, "queries", query, "webhooks", create("/webhooks", webhook));
    }

    private String create(String path, Map<String, ?> body) {
        return TestNode.id(owner.call("POST", path, body).expect(201));
    }

    private int status(Visitor visitor, String method, String path) {
        if (path.endsWith("/queries")) {
            return visitor.call(method, path, Map.of("datasetId", dataset))
                    .response()
                    .statusCode();
        }
        if (path.endsWith("/metadata")) {
            String table = "name,source\n"
                    + owner.get("/datasets/" + dataset + "/records")
                            .expect(200)
                            .at("/items/0/name")
                            .asString()
                    + ",cheese\n";
            owner.send("POST", "/api/v1" + path, table);
            return visitor.send(method, "/api/v1" + path + "?column=source", method.equals("POST") ? table : "")
                    .response()
                    .statusCode();
        }
        if (path.endsWith("/lookups")) {
            return visitor.call(method, path, Map.of("names", List.of()))
                    .response()
                    .statusCode();
        }
        if (path.endsWith("/withdrawals")) {
            return visitor.call(method, path, Map.of("records", List.of(0)))
                    .response()
                    .statusCode();
        }
        if (method.equals("PATCH") && path.startsWith("/datasets")) {
            return visitor.call(method, path, Map.of("name", "other"))
                    .response()
                    .statusCode();
        }
        if (path.endsWith("/records")) {
            return visitor.send(method, "/api/v1" + path, "ACGT").response().statusCode();
        }
        return (List.of("PUT", "PATCH").contains(method)
                        ? visitor.call(method, path, Map.of())
                        : visitor.call(method, path))
                .response()
                .statusCode();
    }
}
