package org.blindstrand.node.web;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Map;
import org.blindstrand.engine.Terms;

/** A JSON object taken as it came. The API's terms have this type, so that every field reaches the engine's checks. */
public record JsonTree(@JsonValue Map<String, Object> fields) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public JsonTree {}

    /** For terms that this node has checked and stored. */
    public static Terms parseTerms(String canonical) {
        return Terms.parse(Json.MAPPER.readValue(canonical, JsonTree.class).fields());
    }
}
