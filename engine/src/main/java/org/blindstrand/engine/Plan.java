package org.blindstrand.engine;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.blindstrand.engine.circuit.Encoding;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.protocol.Question;
import org.blindstrand.engine.protocol.Schedule;
import org.blindstrand.engine.terms.Agreement;

/** How a comparison will run and what it will cost. It follows from public data alone: the terms and the lengths. */
public final class Plan {
    private final Terms terms;
    private final Schedule schedule;

    private Plan(Terms terms, Schedule schedule) {
        this.terms = terms;
        this.schedule = schedule;
    }

    /**
     * Plans in the oldest suite that is safe for the terms, which a party on an older release is most likely to have.
     *
     * @throws InvalidInputException if the terms do not allow such records
     */
    public static Plan of(Terms terms, int[] proposerLengths, int[] responderLengths) {
        Suite oldest = Arrays.stream(Suite.values())
                .filter(suite -> suite.refusedTerm(terms).isEmpty())
                .findFirst()
                .orElseThrow();
        return of(terms, oldest, proposerLengths, responderLengths);
    }

    /**
     * Plans every proposer's record against every responder's, on the allowed scheme with the fewest bytes.
     *
     * @throws InvalidInputException if the terms need a newer suite, or do not allow such records
     */
    public static Plan of(Terms terms, Suite suite, int[] proposerLengths, int[] responderLengths) {
        suite.refusedTerm(terms).ifPresent(term -> {
            throw new InvalidInputException("suite " + suite.number() + " is too old for " + term);
        });
        return evenIfUnsafe(terms, suite, proposerLengths, responderLengths);
    }

    /** For judging a run that an older release made. */
    static Plan evenIfUnsafe(Terms terms, Suite suite, int[] proposerLengths, int[] responderLengths) {
        Agreement agreement = terms.agreement();
        checkRecords(agreement, proposerLengths, responderLengths);
        try {
            return new Plan(
                    terms,
                    agreement.encodings().stream()
                            .map(encoding -> new Schedule(
                                    new Question(agreement, encoding, suite), proposerLengths, responderLengths))
                            .min(Comparator.comparingLong(
                                    schedule -> schedule.cost().most()))
                            .orElseThrow());
        } catch (ArithmeticException e) {
            throw new InvalidInputException("records this long would take more bytes than can be counted");
        }
    }

    /** Both parties' plans must have the same. */
    public Suite suite() {
        return schedule.question().suite();
    }

    public Scheme scheme() {
        return schedule.question().encoding() == Encoding.ARITHMETIC ? Scheme.ARITHMETIC : Scheme.BOOLEAN;
    }

    /** The bytes in both directions if each pair's first band succeeds. Without widening bands it is exact. */
    public long minBytes() {
        return schedule.cost().least();
    }

    /** The bytes in both directions if every band fails. */
    public long maxBytes() {
        return schedule.cost().most();
    }

    /** About how much heap a run holds throughout, beside the cells that it is working on. It is 0 if it is resumable. */
    public long heldBytes() {
        return schedule.heldBytes();
    }

    /** The runs that make up the comparison: one for a long pair, or one for many short ones. */
    public List<Unit> units() {
        return IntStream.range(0, schedule.tiles().size())
                .mapToObj(number -> new Unit(this, number))
                .toList();
    }

    /**
     * The most that the result can tell a party about the other's records: for each pair, the bits that it takes to
     * number the ways in which it can end. Under widening bands a retry may bring another record, so each band's results
     * count. It is 0 for a party that is due nothing.
     */
    public long bitsRevealedTo(Role role) {
        return terms.isDue(role) ? schedule.resultBits() : 0;
    }

    /**
     * Whether a {@link CheatingException}'s evidence shows that the proposer cheated in a covert run of these terms and
     * lengths, in any suite. Nobody can make such evidence against a proposer that followed the protocol, as its signature
     * names the suite. Checking it garbles the circuit once.
     */
    public boolean convicts(byte[] evidence, Signatures signatures) {
        return Arrays.stream(Suite.values())
                .map(suite -> suite == suite()
                        ? this
                        : evenIfUnsafe(terms, suite, schedule.lengths(Side.GARBLER), schedule.lengths(Side.EVALUATOR)))
                .anyMatch(plan -> plan.schedule.convicts(evidence, signatures));
    }

    Terms terms() {
        return terms;
    }

    Schedule schedule() {
        return schedule;
    }

    private static void checkRecords(Agreement agreement, int[] proposer, int[] responder) {
        if (responder.length > agreement.maxRecords()) {
            throw new InvalidInputException("the responder has " + responder.length
                    + " records, but terms.maxRecords allows " + agreement.maxRecords());
        }
        int longest = agreement.measure().isOnSets() ? Agreement.LARGEST_SET : Agreement.LONGEST_RECORD;
        checkLengths("proposer", proposer, longest, "the engine");
        checkLengths("responder", responder, longest, "the engine");
        checkLengths("responder", responder, agreement.maxLength(), "terms.maxLength");
        long pairs = (long) proposer.length * responder.length;
        if (pairs > Agreement.MOST_PAIRS) {
            throw new InvalidInputException(
                    "the records make " + pairs + " pairs, but one comparison takes at most " + Agreement.MOST_PAIRS);
        }
        if (agreement.measure().needsEqualLengths()) {
            checkAligned("proposer", proposer, proposer[0]);
            checkAligned("responder", responder, proposer[0]);
        }
    }

    private static void checkLengths(String party, int[] lengths, int most, String limit) {
        if (lengths.length == 0) {
            throw new InvalidInputException("the " + party + " has no record");
        }
        for (int i = 0; i < lengths.length; i++) {
            if (lengths[i] < 0 || lengths[i] > most) {
                throw new InvalidInputException(
                        describe(party, lengths, i) + ", but " + limit + " allows 0 to " + most);
            }
        }
    }

    private static void checkAligned(String party, int[] lengths, int expected) {
        for (int i = 0; i < lengths.length; i++) {
            if (lengths[i] != expected) {
                throw new InvalidInputException("this metric needs aligned records of equal length, but "
                        + describe(party, lengths, i) + " and the proposer's first has " + expected);
            }
        }
    }

    private static String describe(String party, int[] lengths, int index) {
        return "the " + party + "'s record " + (index + 1) + " has length " + lengths[index];
    }
}
