package org.blindstrand.engine.compare.terms;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.EnumSet;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.fields.Fields;
import org.blindstrand.engine.compare.fields.Halves;
import org.blindstrand.engine.compare.fields.Rule;
import org.blindstrand.engine.compare.metric.Matcher;
import org.blindstrand.engine.compare.metric.Metric;
import org.blindstrand.engine.compare.metric.Symbols;

/**
 * Who learns what.
 *
 * @param least the score that a pair must reach, if the terms give a threshold
 * @param fraction the share of its sites that a pair's distance may be, in {@link #WHOLE}s, if the terms give that instead
 * @param among whose records the nearest are chosen from, for each record of the other side
 * @param k how many of them are the nearest
 * @param sites whether they also learn how many sites were compared
 * @param minSites with fewer sites compared, a pair misses the threshold and is never among the nearest
 */
public record Reveal(
        Set<Role> recipients,
        Revealed what,
        OptionalLong least,
        OptionalInt fraction,
        Role among,
        int k,
        boolean sites,
        int minSites)
        implements Matcher.Threshold {
    /** Fractions come in steps of one in so many. */
    public static final int WHOLE = 10_000;

    private static final int DECIMALS = 4;
    private static final long LARGEST_THRESHOLD = 1_000_000_000_000L;

    /** The point is what a score of 1 is worth in the result. */
    static Reveal read(Fields terms, Metric metric, BigDecimal point) {
        Fields reveal = terms.object("reveal")
                .knowing("to", "what", "threshold", "fraction", "k", "among", "sites", "minSites");
        String to = reveal.choice("to", "both", "proposer", "responder");
        Revealed what = Revealed.valueOf(
                reveal.choice("what", "value", "within", "nearest", "links").toUpperCase(Locale.ROOT));
        OptionalLong least = OptionalLong.empty();
        OptionalInt fraction = OptionalInt.empty();
        if (reveal.has("fraction") && (what == Revealed.WITHIN || what == Revealed.LINKS)) {
            fraction = OptionalInt.of(fraction(terms, reveal, metric));
        } else if (what == Revealed.WITHIN || what == Revealed.LINKS) {
            least = OptionalLong.of(threshold(reveal, metric, point)
                    .divide(point, 0, RoundingMode.CEILING)
                    .longValue());
        }
        int minSites = applies("reveal.minSites", metric, terms) && reveal.has("minSites")
                ? reveal.integer("minSites", 0, 1, Symbols.LONGEST)
                : 0;
        int k = what == Revealed.NEAREST ? reveal.integer("k", 1, 1, ParsedTerms.MOST_PAIRS_AT_ONCE) : 0;
        Role among = what == Revealed.NEAREST ? among(reveal) : Role.RESPONDER;
        boolean sites = applies("reveal.sites", metric, terms) && reveal.flag("sites", false);
        reveal.finish(
                "here: threshold or fraction goes with within or links, and k and among with nearest; sites and minSites go with a metric"
                        + " that counts sites, on the forward strand, sites with all but nearest and minSites with all but value");
        Set<Role> recipients = to.equals("both")
                ? Set.of(Role.values())
                : Set.of(to.equals("proposer") ? Role.PROPOSER : Role.RESPONDER);
        // With no site compared, a distance of 0 is no share of anything.
        boolean ofSites = fraction.isPresent() && metric.has("reveal.sites");
        return new Reveal(recipients, what, least, fraction, among, k, sites, Math.max(minSites, ofSites ? 1 : 0));
    }

    public boolean isDue(Role role) {
        return recipients.contains(role);
    }

    /**
     * The score that records of these lengths must reach. Empty without a threshold. A fraction counts of the longer length, which is
     * the most sites that can be compared.
     */
    @Override
    public OptionalLong threshold(int rows, int columns) {
        return fraction.isEmpty()
                ? least
                : OptionalLong.of(-((long) fraction.getAsInt() * Math.max(rows, columns) / WHOLE));
    }

    /** A fraction has a minimum of sites exactly if it counts of the sites compared. */
    @Override
    public boolean isLink(long score, int compared, int length) {
        int whole = minSites > 0 ? compared : length;
        return compared >= minSites && score >= threshold(whole, whole).orElseThrow();
    }

    /** Only then does a band's failure tell neither side more than it is due. */
    public boolean givesBothTheValue() {
        return recipients.size() == 2 && what == Revealed.VALUE;
    }

    /** What comes out for each pair. */
    public Set<Output> outputs() {
        Set<Output> outputs = switch (what) {
            case VALUE -> EnumSet.of(Output.SCORE);
            case WITHIN -> EnumSet.of(Output.WITHIN);
            case NEAREST -> EnumSet.of(Output.NEAREST);
            case LINKS -> EnumSet.of(Output.WITHIN, Output.SCORE);
        };
        if (sites) {
            outputs.add(Output.SITES);
        }
        return outputs;
    }

    public boolean needsSites() {
        return sites || minSites > 0;
    }

    private static Role among(Fields reveal) {
        boolean isDefault = reveal.choice("among", "responder", "proposer").equals("responder");
        reveal.omitIf("among", isDefault);
        return isDefault ? Role.RESPONDER : Role.PROPOSER;
    }

    private static BigDecimal threshold(Fields reveal, Metric metric, BigDecimal point) {
        if (!Halves.isWhole(point)) {
            return reveal.decimal("threshold", DECIMALS, BigDecimal.ONE.negate(), BigDecimal.ONE);
        }
        return Halves.toPoints(
                reveal.halves("threshold", metric.isDistance() ? 0 : -LARGEST_THRESHOLD, LARGEST_THRESHOLD));
    }

    private static int fraction(Fields terms, Fields reveal, Metric metric) {
        if (!applies("reveal.fraction", metric, terms)) {
            throw reveal.refusal(
                    "fraction",
                    "does not apply " + (metric.has("reveal.fraction") ? "with inside" : "to " + metric.name()),
                    metric.has("reveal.fraction")
                            ? "A search takes a number of edits, not a percentage."
                            : "This metric takes a number, not a percentage.");
        } else if (reveal.has("threshold")) {
            throw reveal.refusal(
                    "fraction",
                    "takes the place of threshold; give one of the two",
                    "Give either a number or a percentage, not both.");
        } else if (metric.has("reveal.sites") && !Rule.allow("reveal.sites", terms)) {
            throw reveal.refusal(
                    "fraction",
                    "of the sites compared needs the forward strand alone",
                    "A percentage of the sites compared cannot be used when both strands are tried.");
        }
        return reveal.share("fraction", DECIMALS, BigDecimal.ZERO, BigDecimal.ONE)
                .movePointRight(DECIMALS)
                .intValue();
    }

    private static boolean applies(String option, Metric metric, Fields terms) {
        return metric.has(option) && Rule.allow(option, terms);
    }
}
