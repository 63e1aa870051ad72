package org.blindstrand.formats;

import static org.blindstrand.formats.Question.number;

import java.util.Optional;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;

/** What a partner can do with many questions that nobody looks at. The security model has the simulation behind the reach. */
public final class StandingCautions {
    /** A year's reach is at most twice the threshold and this many SNPs, for each threshold that was simulated. */
    private static final int BEYOND_TWICE_THE_THRESHOLD = 7;

    private StandingCautions() {}

    public static Optional<Finding> of(Terms terms, Role role) {

        if (!terms.isDue(role.other())) {
            return Optional.empty();
        } else if (terms.revealed() == Revealed.VALUE) {
            return Optional.of(
                    Finding.blocking(
                            "weak-terms",
                            "terms.reveal.what",
                            "These terms give the partner the value of every pair, with nobody looking. A partner who invents records can work out"
                                    + " yours from those values, however far off they are. Terms that reveal only links do not allow that."));
        } else if (!terms.skipsUnknownSites() || !terms.isDistance()) {
            return Optional.empty();
        }
        return Optional.of(Finding.note("invented-records", null, reach(terms)));
    }

    /** Only SNPs under a fixed threshold were simulated, so only they get a figure. */
    private static String reach(Terms terms) {
        int threshold = (int) terms.threshold().orElse(-1);
        if (threshold < 0 || !terms.metric().equals("snp-distance")) {
            return "A partner who invents isolates can, in time, find out where a record of yours differs from a similar one that it knows.";
        }
        return "Within a year under the default limits, a partner who invents isolates can work out a record of yours that lies within about "
                + number(2L * threshold + BEYOND_TWICE_THE_THRESHOLD)
                + " SNPs of a genome that it knows, and further if it can guess where the SNPs are.";
    }
}
