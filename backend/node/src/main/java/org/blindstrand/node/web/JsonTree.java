package org.blindstrand.node.web;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Map;

/** A JSON object taken as it came. The API's terms have this type, so that every field reaches the engine's checks. */
public record JsonTree(@JsonValue Map<String, Object> fields) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public JsonTree {}
}
