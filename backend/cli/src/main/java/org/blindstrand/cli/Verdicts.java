package org.blindstrand.cli;

import java.math.BigDecimal;
import java.util.List;
import org.blindstrand.node.api.PairResultDto;

/** A pair's result in words, as every command prints it. */
public final class Verdicts {
    public static final String NO_LINK = "No pair is within the threshold.";

    private Verdicts() {}

    /** For one record against one. A pair that is no link is missing from the result. */
    public static String ofOnlyPair(List<PairResultDto> pairs) {
        return pairs.isEmpty() ? "beyond the threshold" : of(pairs.getFirst());
    }

    public static String of(PairResultDto pair) {
        BigDecimal value = pair.getValue();
        Boolean within = pair.getWithin();
        String sites = pair.getSites() == null ? "" : " (" + pair.getSites() + " sites compared)";
        if (value != null) {
            return value.toPlainString() + sites;
        }
        return within == null ? "nearest" : (within ? "within" : "beyond") + " the threshold" + sites;
    }
}
