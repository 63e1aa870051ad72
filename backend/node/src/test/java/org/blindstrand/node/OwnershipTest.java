package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.util.Comparator;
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
        Map<String, String> ids = Map.of("datasets", dataset, "comparisons", TestNode.id(proposed), "tokens", token);

        for (Visitor other : others) {
            ids.forEach((list, id) ->
                    assertThat(other.get("/" + list).expect(200).toString()).doesNotContain(id));
        }
        assertThat(others.getFirst().get("/partners").expect(200).get("items")).isEmpty();
        others.getFirst()
                .call("POST", "/partners/" + BETA.fingerprint() + "/confirm")
                .expectProblem(404, "not-found");

        List<String> routes = AccessTest.routesOfTheSpecification().stream()
                .filter(route -> route.contains("{id}") && !route.contains(" /accounts/"))
                .sorted(Comparator.comparing(route -> route.startsWith("DELETE")))
                .toList();
        assertThat(routes).hasSizeGreaterThanOrEqualTo(10);
        for (String route : routes) {
            String method = route.split(" ", 2)[0];
            String path = route.split(" ", 2)[1].replace("{id}", ids.get(route.split("/", 3)[1]));
            List<Integer> refusals =
                    others.stream().map(other -> status(other, method, path)).toList();
            int own = status(owner, method, path);
            if (own != 501) {
                assertThat(refusals).as(route).containsOnly(404);
                assertThat(own).as(route).isIn(200, 204, 409);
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

    private static int status(Visitor visitor, String method, String path) {
        if (path.endsWith("/records")) {
            return visitor.send(method, "/api/v1" + path, "ACGT").response().statusCode();
        }
        return (method.equals("PUT") ? visitor.call(method, path, Map.of()) : visitor.call(method, path))
                .response()
                .statusCode();
    }
}
