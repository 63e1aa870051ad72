package org.blindstrand.cli;

import java.math.BigDecimal;
import org.blindstrand.node.api.PairResultDto;

/** A pair's result in words, as every command prints it. */
public final class Verdicts {
    private Verdicts() {}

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
