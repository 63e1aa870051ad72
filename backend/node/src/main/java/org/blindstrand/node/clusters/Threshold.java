package org.blindstrand.node.clusters;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/**
 * How close two records must be to be joined.
 *
 * @param value null if the terms give a share of the sites in its place
 * @param key tells it from all others, of any metric. It is stored, and both labs derive shared names from it.
 */
public record Threshold(@Nullable BigDecimal value, boolean isAgreed, boolean isDistance, String key) {
    /** Throws a {@link Problem} unless the terms have a threshold, and give each of those sides the result. */
    public static void require(Terms terms, Role... sides) {
        if (!terms.hasThreshold()) {
            throw new Problem(
                    ErrorCode.NO_RESULT, "Clusters need a threshold: terms with `reveal.what` as `links` or `within`.");
        } else if (!Stream.of(sides).allMatch(terms::isDue)) {
            throw new Problem(ErrorCode.NO_RESULT, "The terms give the result to the other lab alone.");
        }
    }

    public static Threshold agreed(Terms terms) {
        return terms.threshold().isPresent()
                ? at(terms, BigDecimal.valueOf(terms.threshold().getAsDouble()), true)
                : new Threshold(
                        null,
                        true,
                        terms.isDistance(),
                        terms.metric() + " share "
                                + plain(BigDecimal.valueOf(terms.fraction().orElseThrow())));
    }

    /** Throws a {@link Problem} unless links under these terms can be judged by it. */
    public static Threshold of(Terms terms, @Nullable BigDecimal asked) {
        Threshold agreed = agreed(terms);
        BigDecimal limit = agreed.value();
        if (asked == null || (limit != null && asked.compareTo(limit) == 0)) {
            return agreed;
        } else if (limit == null || !canBeStricter(terms)) {
            throw refusal("Another threshold needs terms that have a `threshold`, and that reveal the links' values.");
        } else if ((asked.compareTo(limit) > 0) == terms.isDistance()) {
            throw refusal("No pair beyond the agreed threshold was revealed, so it must be " + limit
                    + (terms.isDistance() ? " or lower." : " or higher."));
        }
        // The engine knows which thresholds a metric can have.
        Map<Object, Object> reveal = new HashMap<>((Map<?, ?>) terms.toMap().getOrDefault("reveal", Map.of()));
        reveal.put("threshold", asked);
        try {
            return at(
                    terms,
                    BigDecimal.valueOf(terms.with("reveal", reveal).threshold().orElseThrow()),
                    false);
        } catch (InvalidInputException e) {
            throw refusal(String.valueOf(e.getMessage()).replace("reveal.threshold", "threshold"));
        }
    }

    /** Empty where {@link #of} refuses. */
    static Optional<Threshold> find(Terms terms, @Nullable BigDecimal asked) {
        try {
            return Optional.of(of(terms, asked));
        } catch (Problem _) {
            return Optional.empty();
        }
    }

    public static boolean canBeStricter(Terms terms) {
        return terms.revealed() == Revealed.LINKS && terms.threshold().isPresent();
    }

    /** Without an exponent, and without zeros after the point. */
    static BigDecimal plain(BigDecimal number) {
        BigDecimal stripped = number.stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
    }

    /** The comparison has judged each link by the agreed threshold, and did so before it rounded the value. */
    boolean admits(double link) {
        return isAgreed || reaches(link);
    }

    /** Whether links that were judged by this one are all that the other needs. */
    boolean covers(Threshold other) {
        BigDecimal theirs = other.value;
        return key.equals(other.key) || (theirs != null && reaches(theirs.doubleValue()));
    }

    boolean reaches(double link) {
        return value != null && (isDistance ? link <= value.doubleValue() : link >= value.doubleValue());
    }

    private static Threshold at(Terms terms, BigDecimal value, boolean isAgreed) {
        return new Threshold(plain(value), isAgreed, terms.isDistance(), terms.metric() + " " + plain(value));
    }

    private static Problem refusal(String text) {
        return Problem.invalidField("threshold", text);
    }
}
