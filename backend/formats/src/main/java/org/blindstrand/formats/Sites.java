package org.blindstrand.formats;

import static org.blindstrand.formats.Question.number;

import java.util.ArrayList;
import java.util.List;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.Terms;

/**
 * The sites or loci that some terms compare, and how many of them a pair must have in common. A record with few calls has few
 * differences. So it would pass as close to every other, and a partner could invent such records to read single sites.
 *
 * @param left those that no mask covers
 */
public record Sites(int all, int left) {
    private static final String WEAK = "weak-terms";
    private static final String MINIMUM = "terms.reveal.minSites";
    private static final int FEWEST_ON_A_PANEL = 100;

    /** Fills in the safe minimum of sites, if the terms can have one and do not. */
    public Terms withMinimum(Terms terms, boolean isStanding) {
        var question = new Question(terms);
        if (!question.judgesBySites() || terms.triesBothStrands() || terms.minSites() > 0) {
            return terms;
        }
        return terms.withMinSites(safeMinimum(terms, isStanding));
    }

    /** The ways in which the terms would let either lab read the other's records out. */
    public List<Finding> weaknesses(Terms terms, boolean isStanding) {
        var question = new Question(terms);
        List<Finding> found = new ArrayList<>();
        if (2L * left < all) {
            found.add(
                    Finding.blocking(
                            WEAK,
                            "terms.mask",
                            "The mask leaves only " + number(left) + " of " + number(all)
                                    + " sites. A result then tells which bases a record has at those sites, and unrelated records come out as close."));
        }
        if (terms.input() == InputKind.GENOTYPES && all < FEWEST_ON_A_PANEL) {
            found.add(
                    Finding.blocking(
                            WEAK,
                            "terms.panel",
                            "The panel has fewer than " + FEWEST_ON_A_PANEL
                                    + " sites. A result then tells a person's genotypes at those sites, and nothing of kinship."));
        }
        int safe = safeMinimum(terms, isStanding);
        if (question.judgesBySites() && terms.triesBothStrands()) {
            found.add(
                    Finding.blocking(
                            WEAK,
                            "terms.strand",
                            "On both strands the sites compared are not counted. A record that is mostly unknown then passes as close to every other,"
                                    + " and a lab can invent such records to read single sites. Aligned records need the forward strand alone."));
        } else if (question.judgesBySites() && terms.minSites() < safe) {
            found.add(Finding.blocking(
                    WEAK,
                    MINIMUM,
                    "A pair can pass as close with only " + number(terms.minSites()) + " of " + number(left)
                            + " sites compared. A failed record then links to unrelated ones, and a lab can invent such records to read single"
                            + " sites. A safe minimum is " + number(safe) + "."));
        }
        return found;
    }

    /** Nobody looks at each query of a standing agreement, so an invented isolate may leave less of itself unknown there. */
    private int safeMinimum(Terms terms, boolean isStanding) {
        long percent = isStanding && terms.isDistance() ? 80 : 50;
        return (int) Math.max(1, left * percent / 100);
    }
}
