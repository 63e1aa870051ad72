package org.blindstrand.engine.compare.terms;

import static org.blindstrand.engine.compare.fields.Fields.grouped;

import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;

/** Holds the number and the lengths of both parties' records to the terms and to what the engine can do. */
public final class RecordLimits {
    private static final String ASK_FOR_MORE = "or ask the other lab for terms that allow more.";

    private final ParsedTerms terms;
    private final String noun;

    private RecordLimits(ParsedTerms terms) {
        this.terms = terms;
        noun = switch (terms.metric().input()) {
            case SEQUENCES, ALIGNED -> "sequence";
            case VARIANTS, GENOTYPES -> "sample";
            case ALLELES -> "profile";
        };
    }

    /** Throws {@link InvalidInputException} at the first limit that is passed. */
    public static void check(ParsedTerms terms, int[] proposer, int[] responder) {
        var limits = new RecordLimits(terms);
        limits.checkOffered(responder.length);
        limits.checkLengths(Role.PROPOSER, proposer);
        limits.checkLengths(Role.RESPONDER, responder);
        limits.checkPairs((long) proposer.length * responder.length);
        if (terms.metric().input().hasOneLength()) {
            limits.checkAligned(Role.PROPOSER, proposer, proposer[0]);
            limits.checkAligned(Role.RESPONDER, responder, proposer[0]);
        }
    }

    private void checkOffered(int records) {
        int most = terms.maxRecords();
        if (records > most) {
            throw new InvalidInputException(
                    "the responder has " + records + " records, but terms.maxRecords allows " + most,
                    "terms.maxRecords",
                    "The terms allow " + grouped(most) + " " + noun + (most == 1 ? "" : "s") + ", and "
                            + grouped(records) + " are picked. Pick fewer, " + ASK_FOR_MORE);
        }
    }

    private void checkLengths(Role owner, int[] lengths) {
        if (lengths.length == 0) {
            throw new InvalidInputException(
                    name(owner) + " has no record", null, "Each side needs at least one " + noun + ".");
        }
        int longest = terms.circuit().encoder().longest();
        for (int i = 0; i < lengths.length; i++) {
            if (lengths[i] < 0 || lengths[i] > longest) {
                throw new InvalidInputException(
                        describe(owner, lengths, i) + ", but the engine allows 0 to " + longest,
                        null,
                        "A " + noun + " has a length of " + grouped(lengths[i]) + ", and only lengths from 0 to "
                                + grouped(longest) + " can be compared.");
            } else if (owner == Role.RESPONDER && lengths[i] > terms.maxLength()) {
                throw new InvalidInputException(
                        describe(owner, lengths, i) + ", but terms.maxLength allows 0 to " + terms.maxLength(),
                        "terms.maxLength",
                        "Number " + (i + 1) + " of the " + noun + "s picked has a length of " + grouped(lengths[i])
                                + ", and the terms allow " + grouped(terms.maxLength()) + ". Leave it out, "
                                + (hasRegions() ? "pick a region, " : "") + ASK_FOR_MORE);
            }
        }
    }

    private void checkPairs(long pairs) {
        int most = terms.mostPairs();
        if (pairs > most) {
            throw new InvalidInputException(
                    "the records make " + pairs + " pairs, but one comparison takes at most " + most
                            + (terms.isWhole() ? " with guests or beyond semi-honest security" : ""),
                    null,
                    "These " + noun + "s make " + grouped(pairs) + " pairs, and one comparison takes at most "
                            + grouped(most)
                            + (terms.isWhole() ? " with a guest, or with protection against a lab that cheats" : "")
                            + (terms.revealsANumberForEachPair() && !terms.isWhole()
                                    ? ". Ask for links, or pick fewer."
                                    : ". Pick fewer."));
        }
    }

    private void checkAligned(Role owner, int[] lengths, int expected) {
        for (int i = 0; i < lengths.length; i++) {
            if (lengths[i] != expected) {
                throw new InvalidInputException(
                        "this metric needs aligned records of equal length, but " + describe(owner, lengths, i)
                                + " and the proposer's first has " + expected,
                        "terms.metric",
                        "This metric needs " + noun + "s of equal length, but number " + (i + 1) + " of the "
                                + (owner == Role.PROPOSER ? "proposing" : "answering") + " side has a length of "
                                + grouped(lengths[i]) + ", and the first that was proposed has " + grouped(expected)
                                + ". "
                                + (hasRegions()
                                        ? "Align all of them to one reference, or pick regions of equal length."
                                        : "Lay all of them onto one panel."));
            }
        }
    }

    private boolean hasRegions() {
        InputKind input = terms.metric().input();
        return input == InputKind.SEQUENCES || input == InputKind.ALIGNED;
    }

    private static String name(Role owner) {
        return owner == Role.PROPOSER ? "the proposer" : "the responder";
    }

    private static String describe(Role owner, int[] lengths, int index) {
        return name(owner) + "'s record " + (index + 1) + " has length " + lengths[index];
    }
}
