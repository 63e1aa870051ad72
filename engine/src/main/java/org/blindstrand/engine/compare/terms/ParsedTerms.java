package org.blindstrand.engine.compare.terms;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.engine.Adversary;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Scheme;
import org.blindstrand.engine.compare.fields.CircuitVersion;
import org.blindstrand.engine.compare.fields.Fields;
import org.blindstrand.engine.compare.fields.Rule;
import org.blindstrand.engine.compare.metric.Metric;
import org.blindstrand.engine.compare.metric.MetricCircuit;
import org.blindstrand.engine.compare.metric.Symbols;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.gates.Projection;

/**
 * The inside of {@link org.blindstrand.engine.Terms}: checked terms, in the form that a plan needs.
 *
 * @param deterrence under {@link Adversary#COVERT}, the least chance that a cheat is caught
 * @param echo the terms as a canonical JSON tree
 */
public record ParsedTerms(
        Metric metric,
        MetricCircuit circuit,
        Reveal reveal,
        int maxRecords,
        int maxLength,
        Banding banding,
        Adversary adversary,
        BigDecimal deterrence,
        Set<Role> guests,
        Choices choices,
        CircuitVersion version,
        Map<String, Object> echo) {
    /** The values of the term {@code band}. */
    public enum Banding {
        FIXED,
        AUTO,
        OFF
    }

    private static final int MOST_PAIRS = 100_000_000;

    /** Where the result has a number for each pair. */
    private static final int MOST_PAIRS_WITH_NUMBERS = 1_000_000;

    /** Where the comparison is one circuit. */
    public static final int MOST_PAIRS_AT_ONCE = 10_000;

    private static final int MOST_RECORDS = 100_000;

    private static final int VERSION = 1;
    private static final BigDecimal USUAL_DETERRENCE = new BigDecimal("0.75");
    private static final BigDecimal LEAST_DETERRENCE = new BigDecimal("0.5");
    private static final BigDecimal MOST_DETERRENCE = new BigDecimal("0.95");
    private static final List<String> OF_EVERY_METRIC = List.of(
            "version",
            "metric",
            "reveal",
            "maxRecords",
            "maxLength",
            "scheme",
            "band",
            "security",
            "deterrence",
            "method",
            "network",
            "silentTransfers");

    public static ParsedTerms read(Map<String, ?> json) {
        return read(json, CircuitVersion.LIVE);
    }

    /** The order in which fields are read is their order in the canonical form. */
    public static ParsedTerms read(Map<String, ?> json, CircuitVersion version) {
        Fields terms = new Fields("terms", json)
                .knowing(Stream.concat(OF_EVERY_METRIC.stream(), Metrics.options())
                        .distinct()
                        .toArray(String[]::new));
        terms.integer("version", VERSION, VERSION, VERSION);
        Metric metric = Metrics.read(terms);
        MetricCircuit plain = metric.reader().apply(terms, version);
        Reveal reveal = Reveal.read(terms, metric, pointOf(metric, plain));
        MetricCircuit circuit = reveal.needsSites() ? plain.countingSites() : plain;
        int maxRecords = terms.integer("maxRecords", 1, 1, MOST_RECORDS);
        int maxLength = terms.has("maxLength") ? terms.integer("maxLength", 0, 1, Symbols.LONGEST) : Symbols.LONGEST;
        Optional<Scheme> scheme = Choices.oneOrAuto(terms, "scheme", Scheme.values());
        Banding banding =
                Banding.valueOf(terms.choice("band", "fixed", "auto", "off").toUpperCase(Locale.ROOT));
        Adversary adversary = Adversary.valueOf(terms.choice("security", "semi-honest", "covert", "malicious")
                .toUpperCase(Locale.ROOT)
                .replace('-', '_'));
        BigDecimal deterrence = deterrence(terms, adversary);
        Set<Role> guests = metric.has("guests") ? guests(terms) : Set.of();
        Choices choices = Choices.read(terms, scheme);
        Rule.enforce(Rule.ALL, terms.soFar());
        circuit.check(terms);
        if (scheme.equals(Optional.of(Scheme.ARITHMETIC))) {
            requireArithmetic(terms, metric, circuit);
        }
        return new ParsedTerms(
                metric,
                circuit,
                reveal,
                maxRecords,
                maxLength,
                banding,
                adversary,
                deterrence,
                guests,
                choices,
                version,
                terms.finish("to " + metric.name()));
    }

    public boolean revealsANumberForEachPair() {
        return reveal.what() == Revealed.VALUE || (reveal.what() == Revealed.WITHIN && reveal.sites());
    }

    public int mostPairs() {
        if (isWhole()) {
            return MOST_PAIRS_AT_ONCE;
        }
        return revealsANumberForEachPair() ? MOST_PAIRS_WITH_NUMBERS : MOST_PAIRS;
    }

    /** Whether the comparison is one circuit and one run, with no gate that relies on what the proposer knows. */
    public boolean isWhole() {
        return adversary != Adversary.SEMI_HONEST || !guests.isEmpty();
    }

    public OptionalInt maxDifferences() {
        return echo.get("maxDifferences") instanceof Integer most ? OptionalInt.of(most) : OptionalInt.empty();
    }

    /** Whether cells may be left out of the matrix at all. */
    public boolean banded() {
        return banding != Banding.OFF;
    }

    /** Whether narrow bands may be tried first, and widened if they fail. */
    public boolean widens() {
        return banding == Banding.AUTO && reveal.givesBothTheValue() && !isWhole();
    }

    /** The result that a score stands for. */
    public BigDecimal valueOf(long score) {
        BigDecimal value =
                pointOf(metric, circuit).multiply(BigDecimal.valueOf(score)).stripTrailingZeros();
        return value.setScale(Math.max(0, value.scale()));
    }

    /** For a metric on sequences. */
    public Symbols symbols() {
        return circuit.encoder().symbols().orElseThrow();
    }

    private static BigDecimal deterrence(Fields terms, Adversary adversary) {
        if (adversary == Adversary.COVERT) {
            BigDecimal deterrence = terms.has("deterrence")
                    ? terms.share("deterrence", 2, LEAST_DETERRENCE, MOST_DETERRENCE)
                    : USUAL_DETERRENCE;
            terms.echo("deterrence", deterrence.stripTrailingZeros());
            return deterrence;
        } else if (terms.has("deterrence")) {
            throw terms.refusal(
                    "deterrence",
                    "does not apply unless security is covert",
                    "Applies only where a cheat is to be caught with some chance.");
        }
        return BigDecimal.ZERO;
    }

    private static BigDecimal pointOf(Metric metric, MetricCircuit circuit) {
        return metric.isDistance() ? circuit.point().negate() : circuit.point();
    }

    private static Set<Role> guests(Fields terms) {
        if (!terms.has("guests")) {
            return Set.of();
        }
        return terms.choice("guests", "responder", "both").equals("both")
                ? Set.of(Role.values())
                : Set.of(Role.RESPONDER);
    }

    private static void requireArithmetic(Fields terms, Metric metric, MetricCircuit circuit) {
        if (!metric.has("scheme")) {
            throw terms.refusal(
                    "scheme",
                    "\"arithmetic\" does not apply to " + metric.name(),
                    "This scheme does not work for this metric. Choose another.");
        } else if (!circuit.fits(Abilities.ARITHMETIC)) {
            throw terms.refusal(
                    "scheme",
                    "\"arithmetic\" cannot carry these scores, whose differences span more than " + Projection.MAX_ROWS
                            + " values; choose auto or boolean",
                    "This scheme cannot carry scores that lie so far apart. Choose another.");
        }
    }

    /** The echo as JSON text without white space. */
    public String canonical() {
        return json(echo);
    }

    private static String json(Object value) {
        return switch (value) {
            case Map<?, ?> map ->
                map.entrySet().stream()
                        .map(entry -> json(entry.getKey()) + ":" + json(entry.getValue()))
                        .collect(Collectors.joining(",", "{", "}"));
            case String text ->
                text.chars()
                        .mapToObj(c -> c < ' ' || c > '~' || c == '"' || c == '\\'
                                ? String.format("\\u%04x", c)
                                : Character.toString(c))
                        .collect(Collectors.joining("", "\"", "\""));
            default -> value.toString();
        };
    }
}
