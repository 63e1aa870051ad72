package org.blindstrand.node.comparisons;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Map;
import java.util.stream.Collectors;
import org.blindstrand.engine.Network;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Terms;

/** A plan as it is shown before consent, and stored with the comparison. */
record PlanSummary(
        String scheme,
        long minBytes,
        long maxBytes,
        String method,
        double seconds,
        long rounds,
        String reason,
        Network network) {
    static PlanSummary of(Terms terms, Plan plan) {
        double seconds = plan.seconds();
        return new PlanSummary(
                plan.scheme().toString(),
                plan.minBytes(),
                plan.maxBytes(),
                plan.method().toString(),
                Math.ceil(seconds * 100) / 100,
                plan.rounds(),
                reason(terms, plan, seconds),
                plan.network());
    }

    private static String reason(Terms terms, Plan plan, double seconds) {
        String chosen = "This runs by " + plan.method().title();
        if (!terms.isResumable()) {
            return chosen + ", as every comparison with a guest or at the covert or malicious level does.";
        } else if (terms.method().isPresent() || terms.scheme().isPresent()) {
            return chosen + ", as the terms ask.";
        }
        // A method that looks faster was passed over for its bytes or assumptions, or since it cannot take these
        // records.
        boolean isFastest = plan.secondsByMethod().values().stream().allMatch(other -> other >= seconds);
        String slower = plan.secondsByMethod().entrySet().stream()
                .filter(other -> other.getKey() != plan.method() && other.getValue() >= seconds)
                .sorted(Map.Entry.comparingByValue())
                .map(other ->
                        inWords(other.getValue()) + " by " + other.getKey().title())
                .collect(Collectors.joining(" and "));
        Network network = plan.network();
        String source = terms.network().isPresent()
                ? "as the terms say"
                : network.equals(Network.USUAL) ? "as assumed" : "as measured";
        return "%s%s at %s Mbit/s with round trips of %s ms (%s): about %s%s."
                .formatted(
                        chosen,
                        slower.isEmpty() || !isFastest ? "" : ", the fastest method",
                        network.megabits(),
                        network.roundTripMs(),
                        source,
                        inWords(seconds),
                        slower.isEmpty() ? "" : ", against " + slower);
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
