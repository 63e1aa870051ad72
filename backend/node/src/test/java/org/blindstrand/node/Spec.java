package org.blindstrand.node;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.dialect.Dialects;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.util.AntPathMatcher;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Holds replies to api-spec/openapi.yaml: the route, the status, the media type and the body. */
final class Spec {
    private static final String BASE = "/api/v1";
    private static final JsonNode DOCUMENT = closed(new YAMLMapper().readTree(Path.of("../../api-spec/openapi.yaml")));
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDialect(
            Dialects.getOpenApi30(),
            registry -> registry.schemaRegistryConfig(
                    SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build()));
    private static final Map<JsonNode, Schema> SCHEMAS = new ConcurrentHashMap<>();

    private Spec() {}

    /** Empty if the reply is as documented, or is not the API's. */
    static List<String> violations(String method, String path, int status, String contentType, String body) {
        if (!path.startsWith(BASE + "/") || method.equals("HEAD")) {
            return List.of();
        }
        JsonNode response = status >= 400
                ? DOCUMENT.at("/components/responses/Problem")
                : resolved(operation(method, path.substring(BASE.length())).at("/responses/" + status));
        if (response.isMissingNode()) {
            return List.of("The spec has no such route, or no such status for it");
        } else if (!response.has("content")) {
            return body.isEmpty() ? List.of() : List.of("The spec has no body here");
        }
        String type = contentType.replaceFirst(";.*", "");
        JsonNode schema = response.path("content").path(type).path("schema");
        if (schema.isMissingNode()) {
            return List.of("The spec has no media type " + type + " here");
        }
        JsonNode value = type.endsWith("json") ? TestNode.JSON.readTree(body) : TestNode.JSON.stringNode(body);
        return SCHEMAS.computeIfAbsent(schema, Spec::compile).validate(value).stream()
                .map(Object::toString)
                .toList();
    }

    private static JsonNode operation(String method, String route) {
        return DOCUMENT.get("paths").properties().stream()
                .filter(path -> new AntPathMatcher().match(path.getKey(), route))
                // A literal path comes before a template that matches too.
                .sorted(Map.Entry.comparingByKey(new AntPathMatcher().getPatternComparator(route)))
                .map(path -> path.getValue().path(method.toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    private static JsonNode resolved(JsonNode node) {
        return node.has("$ref") ? DOCUMENT.at(node.get("$ref").asString().substring(1)) : node;
    }

    private static Schema compile(JsonNode schema) {
        ObjectNode root = (ObjectNode) schema.deepCopy();
        return REGISTRY.getSchema(root.set("components", DOCUMENT.get("components")));
    }

    /** The spec leaves objects open, so that clients tolerate new fields. The node itself must send none unlisted. */
    private static JsonNode closed(JsonNode node) {
        node.forEach(Spec::closed);
        if (node instanceof ObjectNode object && object.has("properties") && !object.has("additionalProperties")) {
            object.put("additionalProperties", false);
        }
        return node;
    }
}
