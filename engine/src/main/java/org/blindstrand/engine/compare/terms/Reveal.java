package org.blindstrand.engine.compare.terms;

import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.fields.Fields;
import org.blindstrand.engine.compare.fields.Rule;
import org.blindstrand.engine.compare.metric.Metric;
import org.blindstrand.engine.compare.metric.Symbols;

/**
 * Who learns what.
 *
 * @param threshold if present, they learn only whether the score reaches it
 * @param nearest if present, they learn only which so many of the responder's records are best
 * @param sites whether they also learn how many sites were compared
 * @param minSites with fewer sites compared, a pair misses the threshold
 */
public record Reveal(Set<Role> recipients, OptionalLong threshold, OptionalInt nearest, boolean sites, int minSites) {
    private static final long LARGEST_THRESHOLD = 1_000_000_000_000L;

    /** @param unit what a score of 1 is worth in the result, in halves */
    static Reveal read(Fields terms, Metric metric, int unit) {
        Fields reveal = terms.object("reveal").knowing("to", "what", "threshold", "k", "sites", "minSites");
        String to = reveal.choice("to", "both", "proposer", "responder");
        String what = reveal.choice("what", "value", "within", "nearest");
        OptionalLong threshold = OptionalLong.empty();
        OptionalInt nearest = OptionalInt.empty();
        int minSites = 0;
        if (what.equals("within")) {
            long halves = reveal.halves("threshold", metric.isDistance() ? 0 : -LARGEST_THRESHOLD, LARGEST_THRESHOLD);
            threshold = OptionalLong.of(Math.ceilDiv(halves, unit));
            minSites = applies("reveal.minSites", metric, terms) && reveal.has("minSites")
                    ? reveal.integer("minSites", 0, 1, Symbols.LONGEST)
                    : 0;
        } else if (what.equals("nearest")) {
            nearest = OptionalInt.of(reveal.integer("k", 1, 1, ParsedTerms.MOST_PAIRS));
        }
        boolean sites = applies("reveal.sites", metric, terms) && reveal.flag("sites");
        reveal.finish("here: threshold goes with within and k with nearest; sites and minSites go with a metric that"
                + " counts sites, on the forward strand, sites with value or within and minSites with within");
        Set<Role> recipients = to.equals("both")
                ? Set.of(Role.values())
                : Set.of(to.equals("proposer") ? Role.PROPOSER : Role.RESPONDER);
        return new Reveal(recipients, threshold, nearest, sites, minSites);
    }

    public boolean isDue(Role role) {
        return recipients.contains(role);
    }

    /** Only then does a band's failure tell neither side more than it is due. */
    public boolean givesBothTheValue() {
        return recipients.size() == 2 && outputs().contains(Output.SCORE);
    }

    /** What comes out for each pair. */
    public Set<Output> outputs() {
        Output result = threshold.isPresent() ? Output.WITHIN : nearest.isPresent() ? Output.NEAREST : Output.SCORE;
        return sites ? Set.of(result, Output.SITES) : Set.of(result);
    }

    boolean needsSites() {
        return sites || minSites > 0;
    }

    private static boolean applies(String option, Metric metric, Fields terms) {
        return metric.has(option) && Rule.allow(option, terms);
    }
}
