package org.blindstrand.node.comparisons;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.blindstrand.engine.Method;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Terms;

/** A plan as it is shown before consent, and stored with the comparison. */
record PlanSummary(
        String scheme, long minBytes, long maxBytes, String method, double seconds, long rounds, String reason) {
    /** Canonical terms leave the network out at these values. */
    private static final Map<String, Integer> USUAL_NETWORK = Map.of("megabits", 100, "roundTripMs", 30);

    static PlanSummary of(Terms terms, Plan plan) {
        double seconds = Objects.requireNonNull(plan.secondsByMethod().get(plan.method()));
        return new PlanSummary(
                plan.scheme().toString(),
                plan.minBytes(),
                plan.maxBytes(),
                plan.method().toString(),
                Math.ceil(seconds * 100) / 100,
                plan.rounds(),
                reason(terms, plan, seconds));
    }

    static Map<String, String> specOf(Plan plan) {
        return Map.of("method", plan.method().toString());
    }

    private static String reason(Terms terms, Plan plan, double seconds) {
        Map<String, Object> fields = terms.toMap();
        String chosen = "This runs by " + name(plan.method());
        if (!terms.isResumable()) {
            return chosen + ", as every comparison with a guest or at the covert or malicious level does.";

        } else if (fields.containsKey("method") || !"auto".equals(fields.get("scheme"))) {
            return chosen + ", as the terms ask.";
        }
        // A method that looks faster was passed over because it cannot take these records.
        String slower = plan.secondsByMethod().entrySet().stream()
                .filter(other -> other.getKey() != plan.method() && other.getValue() >= seconds)
                .sorted(Map.Entry.comparingByValue())
                .map(other -> inWords(other.getValue()) + " by " + name(other.getKey()))
                .collect(Collectors.joining(" and "));
        if (slower.isEmpty()) {
            return chosen + ", the only method that suits these terms and records.";
        }
        Map<?, ?> network = fields.get("network") instanceof Map<?, ?> given ? given : USUAL_NETWORK;
        return "%s, the fastest method at %s Mbit/s with round trips of %s ms: about %s, against %s."
                .formatted(chosen, network.get("megabits"), network.get("roundTripMs"), inWords(seconds), slower);
    }

    private static String name(Method method) {
        return method == Method.SHARING ? "secret sharing" : method.toString();
    }

    private static String inWords(double seconds) {
        if (seconds < 120) {
            return twoFigures(seconds) + " s";
        } else if (seconds < 2 * 3600) {
            return twoFigures(seconds / 60) + " min";
        }
        return seconds < 2 * 86_400 ? twoFigures(seconds / 3600) + " h" : twoFigures(seconds / 86_400) + " days";
    }

    private static String twoFigures(double number) {
        return BigDecimal.valueOf(number)
                .round(new MathContext(2))
                .stripTrailingZeros()
                .toPlainString();
    }
}
