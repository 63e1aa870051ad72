package org.blindstrand.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openapitools.openapidiff.core.OpenApiCompare;
import org.openapitools.openapidiff.core.model.ChangedOpenApi;
import org.openapitools.openapidiff.core.output.ConsoleRender;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** A client that was generated from the last release's spec must still work. */
class RestApiIT {
    private static final Path RELEASED = LastRelease.SOURCES.resolve("api-spec/openapi.yaml");
    private static final Path CURRENT = Path.of("../../api-spec/openapi.yaml");

    @Test
    void theSpecBreaksNoClientOfTheLastRelease() {
        assertThat(breaksIn(withoutIntendedBreaks(read(CURRENT)))).isEmpty();
    }

    static Stream<Named<Consumer<JsonNode>>> breaks() {
        return Stream.of(
                change(
                        "a new value in a reply's enum",
                        spec -> schema(spec, "ComparisonState")
                                .withArray("/enum")
                                .add("paused")),
                change(
                        "a new value in an enum of both requests and replies",
                        spec -> schema(spec, "Terms")
                                .withArray("/properties/alphabet/enum")
                                .add("other")),
                change("a removed route", spec -> spec.withObject("/paths").remove("/node")),
                change(
                        "a removed field of a reply",
                        spec -> schema(spec, "Comparison")
                                .withObject("/properties")
                                .remove("hasReceipt")),
                change(
                        "a field of another type",
                        spec -> schema(spec, "PairResult")
                                .withObject("/properties/value")
                                .put("type", "string")),
                change(
                        "a request's field that is now required",
                        spec -> schema(spec, "Proposal").withArray("/required").add("terms")),
                change(
                        "a reply's field that is now optional",
                        spec -> schema(spec, "Problem").withArray("/required").remove(0)),
                change(
                        "an event's field of another type",
                        spec -> schema(spec, "Event")
                                .withObject("/properties/comparisonId")
                                .put("type", "integer")));
    }

    /** The tool's rules differ between its versions, so these pin the ones that we rely on. */
    @ParameterizedTest
    @MethodSource("breaks")
    void aBreakIsNoticed(Consumer<JsonNode> change) {
        JsonNode spec = read(RELEASED);
        change.accept(spec);

        assertThat(breaksIn(spec)).isNotEmpty();
    }

    private static List<String> breaksIn(JsonNode spec) {
        JsonNode released = read(RELEASED);
        List<String> breaks = removedFields(released, spec);
        ChangedOpenApi changes = OpenApiCompare.fromContents(
                withEvents(released).toString(), withEvents(spec).toString());
        if (changes.isIncompatible()) {
            breaks.add(describe(changes));
        }
        return breaks;
    }

    /** The tool lets an optional field go. But clients read such fields, and a node refuses one that it does not know. */
    private static List<String> removedFields(JsonNode released, JsonNode spec) {
        List<String> removed = new ArrayList<>();
        released.requiredAt("/components/schemas").forEachEntry((name, schema) -> {
            JsonNode kept = spec.at("/components/schemas/" + name + "/properties");
            schema.path("properties").propertyNames().stream()
                    .filter(field -> !kept.has(field))
                    .forEach(field -> removed.add(name + "." + field + " is gone"));
        });
        return removed;
    }

    /** Undoes the breaks that the changelog's upgrade steps list. */
    private static JsonNode withoutIntendedBreaks(JsonNode spec) {
        for (String reply : List.of("Agreement", "AgreementPreview")) {
            schema(spec, reply).withArray("/required").add("limitBits");
        }
        schema(spec, "QueryPart").withArray("/required").add("agreementId");
        schema(spec, "Terms")
                .withArray("/properties/band/enum")
                .removeIf(band -> band.asString().equals("fixed"));
        return spec;
    }

    /** The tool follows only routes, and the spec has none for the WebSocket that sends events. */
    private static JsonNode withEvents(JsonNode spec) {
        spec.withObject("/paths").set("/events", new YAMLMapper().readTree("""
                get:
                  responses:
                    "200":
                      description: An event
                      content: { application/json: { schema: { $ref: "#/components/schemas/Event" } } }
                """));
        return spec;
    }

    private static JsonNode read(Path spec) {
        return new YAMLMapper().readTree(spec);
    }

    private static JsonNode schema(JsonNode spec, String name) {
        return spec.requiredAt("/components/schemas/" + name);
    }

    private static Named<Consumer<JsonNode>> change(String name, Consumer<JsonNode> change) {
        return Named.of(name, change);
    }

    private static String describe(ChangedOpenApi changes) {
        changes.getChangedOperations().removeIf(operation -> !operation.isIncompatible());
        var text = new ByteArrayOutputStream();
        new ConsoleRender().render(changes, new OutputStreamWriter(text, StandardCharsets.UTF_8));
        return text.toString(StandardCharsets.UTF_8);
    }
}
