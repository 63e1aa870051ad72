package org.blindstrand.formats;

import static org.blindstrand.formats.Question.number;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Selection.Part;

/**
 * The ways in which a lab's own records would make a right result mislead. It sees each record once and keeps only the first.
 * Each caution counts the records that it is about, and names the worst.
 */
final class RecordCautions {
    /** Fewer sites than this say little about how two records line up. */
    private static final int FEWEST_SITES = 200;

    /** Past an insertion, three sites in four differ. Aligned genomes of one species stay below this share. */
    private static final double SHIFTED = 0.25;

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
    private final Tally circular = new Tally();
    private final Tally ownContigNames = new Tally();
    private String ownContigName = "";
    private byte[] first = {};

    RecordCautions(Question question, Role role) {
        this.question = question;
        this.role = role;
        minSites = question.revealNumber("minSites", 0);
    }

    void readSequence(Part part, byte[] symbols, boolean isCircular) {
        var composition = Composition.of(symbols);
        all.add(composition);
        long letters = symbols.length - composition.count("-.");
        long known = composition.count("ACGTU");
        empty.addIf(letters == 0, part, 0);
        circular.addIf(isCircular && question.terms.input() == InputKind.SEQUENCES, part, 0);
        if (!question.isNucleic()) {
            return;
        }
        ambiguous.addIf(letters - known >= Question.NOTICEABLE, part, letters - known);
        mostlyUnknown.addIf(letters > 0 && 2 * known < symbols.length, part, symbols.length - known);
        belowMinimum.addIf(known < minSites, part, minSites - known);
        if (needsAligning()) {
            if (first.length > 0) {
                shifted.addIf(isShifted(symbols), part, 0);
            } else if (2 * known > symbols.length) {
                first = symbols;
            }
        }
    }

    void readVariants(Part part, Set<String> members) {
        empty.addIf(members.isEmpty(), part, 0);
        List<String> contigs =
                members.stream().map(VariantSpelling::contigOf).distinct().toList();
        if (!contigs.isEmpty() && contigs.stream().noneMatch(Contigs::isStandard)) {
            ownContigNames.addIf(true, part, 0);
            ownContigName = contigs.getFirst();
        }
    }

    List<String> toList() {
        List<String> cautions = new ArrayList<>();
        wrongAlphabet().ifPresentOrElse(cautions::add, () -> addTheOthers(cautions));
        return cautions.stream().map(caution -> "Warning: " + caution).toList();
    }

    private Optional<String> wrongAlphabet() {
        if (question.isNucleic() && !all.isMostlyBases(0.5)) {
            return Optional.of(wrongAlphabet("protein", "DNA"));
        }
        boolean isDna = all.count("ACGTU") > 0 && all.isMostlyBases(0.9);
        return question.is("alphabet", "protein") && isDna
                ? Optional.of(wrongAlphabet("DNA", "protein"))
                : Optional.empty();
    }

    private String wrongAlphabet(String ours, String asked) {
        return "this looks like " + ours + ", but the terms' alphabet is " + asked
                + ". The two share letters that mean different things, so a result would be meaningless. "
                + either("Choose terms for " + ours + ".", "Choose a " + asked + " sequence, or decline.");
    }

    private void addTheOthers(List<String> cautions) {
        if (empty.count > 0) {
            cautions.add("there is nothing to compare in " + empty.records()
                    + ". Leave out what is empty or holds only gaps.");
        }
        addUnknownBases(cautions);
        if (shifted.count > 0) {
            cautions.add(
                    "your records do not look aligned with each other. Far too many sites differ from your first genome in "
                            + shifted.records()
                            + ". Equal lengths are not enough: align all genomes to the reference that the other lab uses.");
        } else if (first.length >= Question.GENOME_LENGTH && all.count("-.") == 0) {
            cautions.add(
                    "your records have no gaps, so they may not be aligned. Sites are compared by position, and one insertion or deletion turns"
                            + " the rest of a genome into false differences. Check that both labs aligned to the same reference.");
        }
        if (circular.count > 0) {
            cautions.add("the file declares a circular molecule for " + circular.records()
                    + ". It is compared as a line, so the same molecule"
                    + " opened at another place looks very different. Agree on the start and the strand.");
        }
        if (ownContigNames.count > 0) {
            cautions.add("variants match only if the other lab names its contigs as you do, such as " + ownContigName
                    + ". Otherwise the count is 0. Agree on the names, or name each contig by its accession.");
        }
    }

    private void addUnknownBases(List<String> cautions) {
        boolean countsThem =
                question.isDistance() && question.hasOption("ambiguous") && !question.is("ambiguous", "wildcard");
        if (countsThem && ambiguous.count > 0) {
            cautions.add("unknown bases will count as differences in " + ambiguous.records() + ", which has "
                    + number(ambiguous.worst)
                    + " N or other ambiguity codes. Each one opposite a real base adds to the " + question.noun()
                    + ", and they can bury the true changes. "
                    + either(
                            "Make ambiguity codes wildcards, or use the SNP distance of aligned sequences.",
                            "Ask the other lab for terms in which ambiguity codes are wildcards."));
        }
        boolean skipsThem = question.skipsUnknownSites() || question.is("ambiguous", "wildcard");
        if (belowMinimum.count > 0) {
            cautions.add("fewer than " + number(minSites) + " bases are known in " + belowMinimum.records()
                    + ". The answer there is no, however close the genomes are. Leave such records out, or "
                    + either("lower the minimum (minSites).", "ask for a lower minimum (minSites)."));
        } else if (skipsThem && minSites == 0 && mostlyUnknown.count > 0) {
            cautions.add("most sites are unknown in " + mostlyUnknown.records()
                    + ". They add no difference, so such a record looks close to every other. Leave it out.");
        }
    }

    private boolean needsAligning() {
        return question.terms.input() == InputKind.ALIGNED && !question.has("panel");
    }

    private boolean isShifted(byte[] symbols) {
        int sites = 0;
        int differences = 0;
        // Some thousands of sites, spread over the genome, are enough to tell.
        for (int i = 0; i < Math.min(symbols.length, first.length); i += 1 + first.length / 2048) {
            if (isBase(symbols[i]) && isBase(first[i])) {
                sites++;
                differences += symbols[i] == first[i] ? 0 : 1;
            }
        }
        return sites >= FEWEST_SITES && differences > SHIFTED * sites;
    }

    private static boolean isBase(byte symbol) {
        return symbol == 'A' || symbol == 'C' || symbol == 'G' || symbol == 'T';
    }

    private String either(String forProposer, String forResponder) {
        return role == Role.PROPOSER ? forProposer : forResponder;
    }
}
