package org.blindstrand.containers;

import java.io.IOException;
import java.util.Map;
import org.springframework.http.MediaType;
import org.springframework.web.client.RestClient;
import tools.jackson.databind.JsonNode;

/** A node in a container, driven over REST with a token from its `admin` command. */
final class Lab {
    final String token;
    private final RestClient api;

    Lab(ImageContainer node) throws IOException, InterruptedException {
        token = node.run("blindstrand", "admin", "token", "test");
        api = RestClient.builder()
                .baseUrl("http://" + node.getHost() + ":" + node.getMappedPort(ImageContainer.PORT) + "/api/v1")
                .defaultHeader("Authorization", "Bearer " + token)
                .build();
    }

    JsonNode propose(String bases) {
        return post("/comparisons", Map.of("datasetId", upload(bases), "terms", Map.of("metric", "edit-distance")));
    }

    JsonNode accept(JsonNode proposed, String bases) {
        return post(
                "/invitations/accept",
                Map.of("invitation", proposed.get("invitation").asString(), "datasetId", upload(bases)));
    }

    JsonNode ended(JsonNode comparison) {
        return api.get()
                .uri("/comparisons/{id}?wait=60", comparison.get("id").asString())
                .retrieve()
                .body(JsonNode.class);
    }

    private String upload(String bases) {
        return post("/datasets", bases).get("id").asString();
    }

    private JsonNode post(String route, Object body) {
        return api.post()
                .uri(route)
                .contentType(body instanceof String ? MediaType.TEXT_PLAIN : MediaType.APPLICATION_JSON)
                .body(body)
                .retrieve()
                .body(JsonNode.class);
    }
}
