package org.blindstrand.formats;

import static org.blindstrand.formats.Question.number;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Selection.Part;
import org.jspecify.annotations.Nullable;

/**
 * The ways in which a lab's own records would make a right result mislead. It sees each record once and keeps only the first.
 * Each caution counts the records that it is about, and names the worst.
 */
final class RecordCautions {
    static final String EMPTY = "empty-record";

    /** In fewer letters, a peptide can look like DNA by chance. */
    private static final int TELLING_LETTERS = 100;

    private static final class Tally {
        private int count;
        private long worst = -1;
        private String example = "";

        void addIf(boolean applies, Part part, long degree) {
            count += applies ? 1 : 0;
            if (applies && degree > worst) {
                worst = degree;
                example = "record " + (part.index() + 1) + " (" + part.name() + ")";
            }
        }

        String records() {
            return count == 1 ? example : number(count) + " records, such as " + example;
        }
    }

    private final Question question;
    private final Role role;
    private final int minSites;
    private final Composition all = new Composition();
    private final Tally empty = new Tally();
    private final Tally ambiguous = new Tally();
    private final Tally mostlyUnknown = new Tally();
    private final Tally belowMinimum = new Tally();
    private final Tally shifted = new Tally();
    private final Tally unlike = new Tally();
    private final Tally circular = new Tally();
    private final Tally ownContigNames = new Tally();
    private String ownContigName = "";
    private final List<Finding> cautions = new ArrayList<>();
    private final List<Integer> blind = new ArrayList<>();
    private long allLetters;
    private @Nullable Shifts shifts;

    RecordCautions(Question question, Role role) {
        this.question = question;
        this.role = role;
        minSites = question.terms().minSites();
    }

    void readSequence(Part part, byte[] symbols, boolean isCircular) {
        var composition = Composition.of(symbols);
        all.add(composition);
        long letters = symbols.length - composition.count("-.");
        long known = composition.count("ACGTU");
        allLetters += letters;
        empty.addIf(letters == 0, part, 0);
        circular.addIf(isCircular && question.terms().input() == InputKind.SEQUENCES, part, 0);
        if (!question.isNucleic()) {
            return;
        }
        ambiguous.addIf(letters - known >= Question.NOTICEABLE, part, letters - known);
        mostlyUnknown.addIf(letters > 0 && 2 * known < symbols.length, part, symbols.length - known);
        belowMinimum.addIf(known < minSites, part, minSites - known);
        if (known < minSites) {
            blind.add(part.index());
        }
        if (needsAligning()) {
            if (shifts != null) {
                Shifts.Verdict verdict = shifts.judge(symbols);
                shifted.addIf(verdict == Shifts.Verdict.SHIFTED, part, 0);
                unlike.addIf(verdict == Shifts.Verdict.UNLIKE, part, 0);
            } else if (2 * known > symbols.length) {
                shifts = new Shifts(symbols);
            }
        }
    }

    void readVariants(Part part, Set<String> members) {
        empty.addIf(members.isEmpty(), part, 0);
        List<String> contigs =
                members.stream().map(VariantSpelling::contigOf).distinct().toList();
        if (!contigs.isEmpty() && contigs.stream().noneMatch(ContigNames::isStandard)) {
            ownContigNames.addIf(true, part, 0);
            ownContigName = contigs.getFirst();
        }
    }

    /** The indexes of the records that have too few known bases to match any other. */
    List<Integer> blind() {
        return List.copyOf(blind);
    }

    /** Call it once, after the last record. */
    List<Finding> toList() {
        wrongAlphabet()
                .ifPresentOrElse(
                        text -> add(allLetters >= TELLING_LETTERS, "wrong-alphabet", "terms.alphabet", text),
                        this::addTheOthers);
        return List.copyOf(cautions);
    }

    private Optional<String> wrongAlphabet() {
        if (question.isNucleic() && !all.isMostlyBases(0.5)) {
            return Optional.of(wrongAlphabet("protein", "DNA"));
        }
        boolean isDna = all.count("ACGTU") > 0 && all.isMostlyBases(0.9);
        return question.terms().alphabet().equals("protein") && isDna
                ? Optional.of(wrongAlphabet("DNA", "protein"))
                : Optional.empty();
    }

    private String wrongAlphabet(String ours, String asked) {
        return "This looks like " + ours + ", but the terms' alphabet is " + asked
                + ". The two share letters that mean different things, so a result would be meaningless. "
                + either("Choose terms for " + ours + ".", "Choose a " + asked + " sequence, or decline.");
    }

    private void addTheOthers() {
        if (empty.count > 0) {
            add(
                    question.hidesFewSites(),
                    EMPTY,
                    Finding.RECORDS,
                    "There is nothing to compare in " + empty.records()
                            + (question.hidesFewSites() ? ", so its distance to every other would be 0" : "")
                            + ". Leave out what is empty or holds only gaps.");
        }
        addUnknownBases();
        Tally astray = shifted.count > 0 ? shifted : unlike;
        if (astray.count > 0) {
            add(
                    astray == shifted,
                    "not-aligned",
                    Finding.RECORDS,
                    "Your records do not look aligned with each other. Far too many sites differ from your first genome in "
                            + astray.records()
                            + ", so distances would be wrong. Equal lengths are not enough: align all genomes to the reference that the other lab uses.");
        } else if (shifts != null && shifts.length() >= Question.GENOME_LENGTH && all.count("-.") == 0) {
            add(
                    false,
                    "no-gaps",
                    Finding.RECORDS,
                    "Your records have no gaps, so they may not be aligned. Sites are compared by position, and one insertion or deletion turns"
                            + " the rest of a genome into false differences. Check that both labs aligned to the same reference.");
        }
        if (circular.count > 0) {
            add(
                    false,
                    "circular",
                    Finding.RECORDS,
                    "The file declares a circular molecule for " + circular.records()
                            + ". It is compared as a line, so the same molecule opened at another place looks very different. Agree on the start and the strand.");
        }
        if (ownContigNames.count > 0) {
            add(
                    false,
                    "own-contig-names",
                    Finding.RECORDS,
                    "Variants match only if the other lab names its contigs as you do, such as " + ownContigName
                            + ". Otherwise the count is 0. Agree on the names, or name each contig by its accession.");
        }
    }

    private void addUnknownBases() {
        boolean isWild =
                question.terms().hasWildcards() && question.terms().sought().isEmpty();
        if (question.terms().isDistance()
                && question.terms().hasOption("ambiguous")
                && !isWild
                && question.terms().sought().isEmpty()
                && ambiguous.count > 0) {
            add(
                    false,
                    "unknown-bases",
                    "terms.ambiguous",
                    "Unknown bases will count as differences in " + ambiguous.records() + ", which has "
                            + number(ambiguous.worst)
                            + " N or other ambiguity codes. Each one opposite a real base adds to the "
                            + question.terms().resultNoun()
                            + ", and they can bury the true changes. "
                            + either(
                                    "Make ambiguity codes wildcards, or use the SNP distance of aligned sequences.",
                                    "Ask the other lab for terms in which ambiguity codes are wildcards."));
        }
        if (belowMinimum.count > 0) {
            add(
                    false,
                    Coverage.FEW_CALLS,
                    "terms.reveal.minSites",
                    "Fewer than " + number(minSites) + " bases are known in " + belowMinimum.records()
                            + ". Such a record matches nothing, however close the genomes are.");
        } else if ((question.terms().skipsUnknownSites() || isWild) && minSites == 0 && mostlyUnknown.count > 0) {
            add(
                    !question.terms().revealsSites() && mostlyUnknown.worst >= TELLING_LETTERS,
                    Coverage.MOSTLY_UNKNOWN,
                    Finding.RECORDS,
                    "Most sites are unknown in " + mostlyUnknown.records()
                            + ". They add no difference, so such a record looks close to every other. Leave it out.");
        }
    }

    private void add(boolean blocks, String code, String field, String text) {
        cautions.add(blocks ? Finding.blocking(code, field, text) : Finding.warning(code, field, text));
    }

    private boolean needsAligning() {
        return question.terms().input() == InputKind.ALIGNED
                && question.terms().panel().isEmpty();
    }

    private String either(String forProposer, String forResponder) {
        return role == Role.PROPOSER ? forProposer : forResponder;
    }
}
