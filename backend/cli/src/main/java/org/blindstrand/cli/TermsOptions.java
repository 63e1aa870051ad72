package org.blindstrand.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.web.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.type.TypeReference;

/** The terms as the command line gives them. They stay a JSON tree, so that every field reaches the engine's checks. */
public final class TermsOptions {
    @Option(names = "--terms", paramLabel = "FILE", description = "The terms, as the JSON object that the API takes.")
    private @Nullable Path file;

    @Option(names = "--metric", paramLabel = "NAME", description = "The metric, in place of the one in the terms.")
    private @Nullable String metric;

    /** The engine judges every field, so nothing here knows a metric. */
    public Terms parse() {
        try {
            return Terms.parse(read());
        } catch (InvalidInputException e) {
            throw file == null ? new BadInputException(Output.describe(e)) : BadInputException.in(file, e);
        }
    }

    /** The given metric wins over the file's. */
    public Map<String, Object> read() {
        Map<String, Object> fields = file == null ? new HashMap<>() : readObject(file);
        if (metric != null) {
            fields.put("metric", metric);
        }
        return fields;
    }

    private static Map<String, Object> readObject(Path file) {
        try (InputStream in = Files.newInputStream(file);
                JsonParser json = Json.MAPPER.createParser(in)) {
            if (json.nextToken() != JsonToken.START_OBJECT) {
                throw new BadInputException(file + ": The terms must be a JSON object.");
            }
            return Json.MAPPER.readValue(json, new TypeReference<Map<String, Object>>() {});
        } catch (JacksonException e) {
            TokenStreamLocation at = e.getLocation();
            String place = at == null ? "" : "Line " + at.getLineNr() + ", column " + at.getColumnNr() + ": ";
            throw new BadInputException(file + ": " + place + e.getOriginalMessage());
        } catch (IOException e) {
            throw BadInputException.in(file, e);
        }
    }
}
