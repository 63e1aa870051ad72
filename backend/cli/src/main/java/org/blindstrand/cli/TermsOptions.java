package org.blindstrand.cli;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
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

    @Option(
            names = "--threshold",
            paramLabel = "NUMBER",
            description = "Reveal only whether each pair is within it, unless --reveal says more.")
    private @Nullable BigDecimal threshold;

    @Option(
            names = "--fraction",
            paramLabel = "NUMBER",
            description = "A threshold as a fraction of the length compared, such as 0.03.")
    private @Nullable BigDecimal fraction;

    @Option(
            names = "--min-sites",
            paramLabel = "COUNT",
            description =
                    "A pair with fewer sites in common is not close. Default: half, or 80%% for distances under an agreement or in a network.")
    private @Nullable Integer minSites;

    @Option(
            names = "--band",
            paramLabel = "BAND",
            description =
                    "fixed (the default), auto (cheaper, but the traffic shows roughly how alike a pair is) or off.")
    private @Nullable String band;

    @Option(
            names = "--reveal",
            paramLabel = "WHAT",
            description = "value, within, links (the close pairs with their values) or nearest.")
    private @Nullable String what;

    @Option(names = "--reveal-to", paramLabel = "WHOM", description = "both, proposer or responder.")
    private @Nullable String to;

    @Option(
            names = "--max-records",
            paramLabel = "COUNT",
            description = "The most records that the responder may bring.")
    private @Nullable Integer maxRecords;

    @Option(
            names = "--max-differences",
            paramLabel = "COUNT",
            description =
                    "With --reference, the most differences and unknown runs of a genome, or off. Large jobs get a default.")
    private @Nullable String maxDifferences;

    @Option(names = "--security", paramLabel = "LEVEL", description = "semi-honest, covert or malicious.")
    private @Nullable String security;

    /** The engine judges every field, so nothing here knows a metric. */
    public Terms parse() {
        try {
            return Terms.parse(read());
        } catch (InvalidInputException e) {
            throw file == null ? new BadInputException(Output.describe(e)) : BadInputException.in(file, e);
        }
    }

    /** Reads the terms. An option on the command line overrides the same term in the file. */
    public Map<String, Object> read() {
        Map<String, Object> fields = file == null ? new HashMap<>() : readObject(file);
        putIfGiven(fields, "metric", metric);
        putIfGiven(fields, "maxRecords", maxRecords);
        putIfGiven(
                fields,
                "maxDifferences",
                maxDifferences != null && maxDifferences.matches("\\d+")
                        ? new BigDecimal(maxDifferences)
                        : maxDifferences);
        putIfGiven(fields, "security", security);
        putIfGiven(fields, "band", band);
        // A `reveal` that is no object stays, for the engine to refuse.
        if (Stream.of(threshold, fraction, minSites, what, to).anyMatch(Objects::nonNull)
                && fields.getOrDefault("reveal", Map.of()) instanceof Map<?, ?> given) {
            Map<Object, Object> reveal = new HashMap<>(given);
            putIfGiven(reveal, "threshold", threshold);
            putIfGiven(reveal, "fraction", fraction);
            putIfGiven(reveal, "minSites", minSites);
            putIfGiven(reveal, "what", what);
            putIfGiven(reveal, "to", to);
            if (threshold != null || fraction != null) {
                reveal.putIfAbsent("what", "within");
            }
            fields.put("reveal", reveal);
        }
        return fields;
    }

    private static void putIfGiven(Map<? super String, Object> fields, String name, @Nullable Object value) {
        if (value != null) {
            fields.put(name, value);
        }
    }

    public static Map<String, Object> readObject(Path file) {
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
