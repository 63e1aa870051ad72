package org.blindstrand.formats;

import static org.blindstrand.formats.Question.number;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;

/** The ways in which terms would give a right number that misleads, or tell too much. They follow from public data alone. */
public final class TermCautions {
    private final Question question;
    private final Role role;
    private final List<Integer> own;
    private final List<Integer> theirs;
    private final List<Finding> cautions = new ArrayList<>();

    private TermCautions(Terms terms, Role role, List<Integer> own, List<Integer> theirs) {
        question = new Question(terms);
        this.role = role;
        this.own = own;
        this.theirs = theirs;
    }

    /** Either side's lengths are empty while they are not known. */
    public static List<Finding> of(Terms terms, Role role, List<Integer> ownLengths, List<Integer> theirLengths) {
        var all = new TermCautions(terms, role, ownLengths, theirLengths);
        all.unevenEnds();

        all.tooFewRecords();
        all.singleVariant();
        all.membership();
        return List.copyOf(all.cautions);
    }

    private void unevenEnds() {
        if (!question.countsEnds() || own.isEmpty()) {
            return;
        }
        String remedy = " Agree on a region and both pick it, or " + either("use", "ask for")
                + " a global alignment in which overhanging ends are free.";
        if (theirs.isEmpty()) {
            if (Collections.max(own) >= Question.GENOME_LENGTH) {
                warn(
                        "ragged-ends",
                        "terms.metric",
                        "Ragged ends count as differences. Assemblies of one genome often start and stop at different places, and each overhanging base is an edit."
                                + remedy);
            }
            return;
        }
        int gap = Math.max(
                Collections.max(own) - Collections.min(theirs), Collections.max(theirs) - Collections.min(own));
        if (gap >= Question.NOTICEABLE) {
            warn(
                    "ragged-ends",
                    "terms.metric",
                    "The lengths differ by " + (own.size() + theirs.size() > 2 ? "up to " : "") + number(gap)
                            + " bases, which takes as many edits. If that is only ragged ends, it can bury the true changes."
                            + remedy);
        }
    }

    private void tooFewRecords() {
        List<Integer> responders = role == Role.PROPOSER ? theirs : own;
        int offered = responders.isEmpty() ? question.terms().maxRecords() : responders.size();
        int wanted = question.terms().nearestCount();
        boolean amongProposers = question.terms().nearestAmong().equals(Optional.of(Role.PROPOSER));
        int candidates = amongProposers ? (role == Role.PROPOSER ? own : theirs).size() : offered;
        if (question.terms().revealed() == Revealed.NEAREST && candidates > 0 && candidates <= wanted) {
            String more = "It takes more records than that.";
            warn(
                    "too-few-records",
                    "terms.maxRecords",
                    "There is nothing to choose from. The terms ask for the nearest " + number(wanted) + " of "
                            + number(candidates) + ", so the result would tell nothing. "
                            + (amongProposers ? more : either("Let the other lab bring more records.", more)));
        }
        boolean isOutbreak =
                question.terms().skipsUnknownSites() && question.terms().hasThreshold();
        if (isOutbreak && role == Role.PROPOSER && theirs.isEmpty() && own.size() > 1 && offered == 1) {
            warn(
                    "too-few-records",
                    "terms.maxRecords",
                    "The other lab may bring only one record. You bring " + number(own.size())
                            + ", and their node would refuse a collection. Allow as many records as they have isolates.");
        }
    }

    private void singleVariant() {
        if (question.terms().input() == InputKind.VARIANTS && isPartnerDue()) {
            warn(
                    "single-variant",
                    "terms.metric",
                    "A count can tell whether you carry one variant. If the other lab's file holds a single variant, the result says whether you have it, and rounded sizes hide that from you."
                            + " Compare only with a lab that you would tell, and set a limit on the dataset's ledger.");
        }
    }

    private void membership() {
        if (question.terms().input() == InputKind.GENOTYPES && isPartnerDue()) {
            warn(
                    "membership",
                    "terms.metric",
                    "A match tells the other lab that a person, or a relative, is among your samples. Check that your participants' consent covers that.");
        }
    }

    private String either(String forProposer, String forResponder) {
        return role == Role.PROPOSER ? forProposer : forResponder;
    }

    private boolean isPartnerDue() {
        return question.terms().isDue(role.other());
    }

    private void warn(String code, String field, String text) {
        cautions.add(Finding.warning(code, field, text));
    }
}
