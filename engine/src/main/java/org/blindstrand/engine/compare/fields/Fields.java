package org.blindstrand.engine.compare.fields;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.blindstrand.engine.InvalidInputException;
import org.jspecify.annotations.Nullable;

/**
 * Reads one JSON object of the terms. Each field read is echoed in canonical form, and one that nothing reads is refused
 * by name, so a misspelling never falls back to a default.
 */
public final class Fields {
    private static final int QUOTED_LENGTH = 40;

    private final String path;

    /** The path of the term, if this object is its table by symbol or a row of that. */
    private final @Nullable String table;

    private final Map<String, Object> given = new LinkedHashMap<>();
    private final Map<String, Object> echo = new LinkedHashMap<>();
    private final Set<String> atDefault = new HashSet<>();

    public Fields(String path, @Nullable Object json) {
        this(path, null, json);
    }

    private Fields(String path, @Nullable String table, @Nullable Object json) {
        this.path = path;
        this.table = table;
        if (!(json instanceof Map<?, ?> map)) {
            throw new InvalidInputException(
                    path + " must be an object",
                    Objects.requireNonNullElse(table, path),
                    "Must be a set of named values.");
        }
        map.forEach((key, value) -> {
            if (value == null) {
                throw refusal(
                        String.valueOf(key),
                        "is null; give it a value or leave it out",
                        "Give a value, or leave this out.");
            }
            given.put(String.valueOf(key), value);
        });
    }

    /** Refuses unknown fields first, since a misspelt name would otherwise show up as a missing one. */
    public Fields knowing(String... names) {
        for (String name : given.keySet()) {
            if (!List.of(names).contains(name)) {
                throw refusal(
                        name,
                        "is not a known field; the fields are " + String.join(", ", names),
                        "There is no such term.");
            }
        }
        return this;
    }

    public Set<String> names() {
        return given.keySet();
    }

    public boolean has(String name) {
        return given.containsKey(name);
    }

    public Object required(String name) {
        Object value = given.get(name);
        if (value == null) {
            throw refusal(name, "is missing", "A value is needed.");
        }
        return value;
    }

    /** A nested object, empty if it was left out. */
    public Fields object(String name) {
        Fields nested = new Fields(pathOf(name), given.getOrDefault(name, Map.of()));
        echo(name, Collections.unmodifiableMap(nested.echo));
        return nested;
    }

    /** A nested object whose keys are symbols. The caller echoes it. */
    public Fields table(String name) {
        return new Fields(pathOf(name), Objects.requireNonNullElse(table, pathOf(name)), required(name));
    }

    /** The first choice is the default. */
    public String choice(String name, String... choices) {
        Object value = given.getOrDefault(name, choices[0]);
        if (!(value instanceof String text) || !List.of(choices).contains(text)) {
            throw refusal(
                    name,
                    "cannot be " + quoted(value) + "; choose from " + String.join(", ", choices),
                    "Must be one of the choices that are offered.");
        }
        echo(name, text);
        return text;
    }

    public boolean flag(String name, boolean fallback) {
        if (!(given.getOrDefault(name, fallback) instanceof Boolean value)) {
            throw refusal(name, "must be true or false", "Must be on or off.");
        }
        echo(name, value);
        return value;
    }

    /** A short text that is only echoed. */
    public void optionalLine(String name) {
        if (has(name)) {
            if (!(required(name) instanceof String text) || !text.matches("[ -~]{1,100}")) {
                throw refusal(
                        name,
                        "must be 1 to 100 printable ASCII characters",
                        "Must be 1 to 100 plain letters, digits, spaces or punctuation marks.");
            }
            echo(name, text);
        }
    }

    public int integer(String name, int fallback, int least, int most) {
        BigDecimal value = has(name) ? decimal(name) : BigDecimal.valueOf(fallback);
        if (!isWithin(value, least, most) || value.stripTrailingZeros().scale() > 0) {
            throw refusal(
                    name,
                    least == most ? "must be " + least : "must be a whole number from " + least + " to " + most,
                    least == most
                            ? "Must be " + least + "."
                            : "Must be a whole number from " + grouped(least) + " to " + grouped(most) + ".");
        }
        echo(name, value.intValue());
        return value.intValue();
    }

    /** A number in steps of 0.5, doubled. */
    public long halves(String name, long least, long most) {
        BigDecimal value = decimal(name);
        if (!isWithin(value, least, most) || !Halves.isWhole(value)) {
            throw refusal(
                    name,
                    "must be from " + least + " to " + most + ", in steps of 0.5",
                    "Must be from " + grouped(least) + " to " + grouped(most) + ", in steps of 0.5.");
        }
        long halves = Halves.of(value);
        echo(name, Halves.toJson(halves));
        return halves;
    }

    /** A number with at most so many decimals. */
    public BigDecimal decimal(String name, int decimals, BigDecimal least, BigDecimal most) {
        return decimal(name, decimals, least, most, BigDecimal::toPlainString);
    }

    /** The same for a share of 1, which people know as a percentage. */
    public BigDecimal share(String name, int decimals, BigDecimal least, BigDecimal most) {
        return decimal(
                name, decimals, least, most, share -> share.movePointRight(2).toPlainString() + "%");
    }

    private BigDecimal decimal(
            String name, int decimals, BigDecimal least, BigDecimal most, Function<BigDecimal, String> shown) {
        BigDecimal step = BigDecimal.ONE.movePointLeft(decimals);
        BigDecimal value = decimal(name);
        if (value.compareTo(least) < 0
                || value.compareTo(most) > 0
                || value.stripTrailingZeros().scale() > decimals) {
            throw refusal(
                    name,
                    "must be from " + least + " to " + most + ", in steps of " + step,
                    "Must be from " + shown.apply(least) + " to " + shown.apply(most) + ", in steps of "
                            + shown.apply(step) + ".");
        }
        echo(name, value.stripTrailingZeros());
        return value;
    }

    /** The id of a panel, which is only echoed. */
    public void optionalId(String name) {
        if (has(name)) {
            if (!(required(name) instanceof String text) || !text.matches("[0-9a-f]{64}")) {
                throw refusal(
                        name,
                        "must be the id of a panel, which is 64 hexadecimal digits",
                        "Must be a panel that this node has.");
            }
            echo(name, text);
        }
    }

    /** Stored terms must keep their canonical text, so a term that was added later is not echoed while it has its default. */
    public void omitIf(String name, boolean isDefault) {
        if (isDefault) {
            echo.remove(name);
            atDefault.add(name);
        }
    }

    /** A cost or a score, doubled. */
    public int points(String name, int least, int fallbackHalves) {
        if (has(name)) {
            return (int) halves(name, least, Halves.MOST_POINTS);
        }
        echo(name, Halves.toJson(fallbackHalves));
        return fallbackHalves;
    }

    public void echo(String name, Object value) {
        echo.put(name, value);
    }

    /** The echo of what has been read so far. */
    public Map<String, Object> soFar() {
        return Collections.unmodifiableMap(echo);
    }

    /** The value at a path such as {@code reveal.what}, as text. It is empty if there is none. */
    public static String valueAt(Map<String, Object> tree, String dottedPath) {
        Object value = tree;
        for (String name : dottedPath.split("\\.", -1)) {
            value = value instanceof Map<?, ?> map ? map.get(name) : null;
        }
        return Objects.toString(value, "");
    }

    /** Refuses what was given but not read, and returns the echo. */
    public Map<String, Object> finish(String context) {
        for (String name : given.keySet()) {
            if (!echo.containsKey(name) && !atDefault.contains(name)) {
                throw refusal(name, "does not apply " + context, "Does not go with the other terms. Leave it out.");
            }
        }
        return Collections.unmodifiableMap(echo);
    }

    public String pathOf(String name) {
        return path + "." + shortened(name);
    }

    /**
     * Refuses one field of this object.
     *
     * @param complaint follows the field's path in the message for scripts
     * @param reason the same for people, in whole sentences that name no field
     */
    public InvalidInputException refusal(String name, String complaint, String reason) {
        String message = pathOf(name) + " " + complaint;
        if (table == null) {
            return new InvalidInputException(message, pathOf(name), reason);
        }
        String row = path.equals(table) ? "" : path.substring(table.length() + 1) + " with ";
        return new InvalidInputException(
                message, table, "Check the entry for " + row + shortened(name) + ". " + reason);
    }

    /** A number as people read it, with commas. */
    public static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String quoted(Object value) {
        return '"' + shortened(String.valueOf(value)) + '"';
    }

    private static String shortened(String text) {
        String cut = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "..." : text;
        return cut.replaceAll("\\p{C}", "?");
    }

    private BigDecimal decimal(String name) {
        if (required(name) instanceof Number number && Double.isFinite(number.doubleValue())) {
            return new BigDecimal(number.toString());
        }
        throw refusal(name, "must be a number", "Must be a number.");
    }

    private static boolean isWithin(BigDecimal value, long least, long most) {
        return value.compareTo(BigDecimal.valueOf(least)) >= 0 && value.compareTo(BigDecimal.valueOf(most)) <= 0;
    }
}
