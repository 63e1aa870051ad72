package org.blindstrand.formats;

import java.util.Locale;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Terms;

/** What some terms ask, as far as it decides which records and terms draw a caution. */
public record Question(Terms terms) {
    /** Isolates of one outbreak differ at only a few sites, so this many false differences already mislead. */
    static final int NOTICEABLE = 10;

    /** About the shortest viral genome that labs assemble. */
    static final int GENOME_LENGTH = 3000;

    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    boolean isNucleic() {
        return terms.alphabet().equals("dna") || terms.alphabet().equals("acgt");
    }

    /** Whether each overhanging base adds to the result. */
    boolean countsEnds() {
        return terms.isDistance()
                && terms.input() == InputKind.SEQUENCES
                && isNucleic()
                && terms.sought().isEmpty();
    }

    /** Whether pairs are judged by a result that unknown sites make look better. */
    boolean judgesBySites() {
        return terms.skipsUnknownSites() && terms.revealed() != Revealed.VALUE;
    }

    /** Whether a record without calls would get a distance of 0, with nothing to show why. */
    boolean hidesFewSites() {
        return terms.skipsUnknownSites() && terms.isDistance() && terms.minSites() == 0 && !terms.revealsSites();
    }
}
