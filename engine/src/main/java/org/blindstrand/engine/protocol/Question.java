package org.blindstrand.engine.protocol;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.circuit.Bus;
import org.blindstrand.engine.circuit.Codes;
import org.blindstrand.engine.circuit.Encoding;
import org.blindstrand.engine.circuit.Range;
import org.blindstrand.engine.circuit.Scalar;
import org.blindstrand.engine.circuit.Word;
import org.blindstrand.engine.circuit.Words;
import org.blindstrand.engine.gates.CountingGates;
import org.blindstrand.engine.gates.Gates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.metric.Band;
import org.blindstrand.engine.metric.Metric;
import org.blindstrand.engine.metric.Pair;
import org.blindstrand.engine.metric.Score;
import org.blindstrand.engine.metric.Strand;
import org.blindstrand.engine.terms.Agreement;
import org.blindstrand.engine.terms.Reveal;
import org.blindstrand.engine.terms.Symbols;
import org.jspecify.annotations.Nullable;

/** The whole circuit for pairs of records: the metric, the choice of strand, and what may come out. */
public record Question(Agreement agreement, Encoding encoding, Suite suite) {
    /** The most wires that one side's records keep for a whole unit: 16 MB of labels. */
    static final long MOST_KEPT_WIRES = 1 << 20;

    /** A record of each side, of which the responder's may have two strands. */
    public record Case(Strand rows, List<Strand> columns, Band band) {}

    /**
     * Returns each case's answer, and then its sites if those come out too. With a threshold, the answer is 1 if the
     * score reaches it and else 0. Without, it is the score, or the best score outside the band if that is no lower. So
     * a failed band gives only that public bound, and fails exactly when the true score is not above the bound: it tells
     * nothing that the final result would not.
     */
    public List<Scalar> answers(Gates gates, List<Case> cases) {
        List<Pair> pairs = cases.stream()
                .filter(Predicate.not(this::isHopeless))
                .flatMap(each -> each.columns().stream().map(strand -> new Pair(each.rows(), strand, each.band())))
                .toList();
        Iterator<Score> scores = metric().scores(gates, encoding, pairs).iterator();
        List<Scalar> answers = new ArrayList<>();
        for (Case each : cases) {
            if (isHopeless(each)) {
                answers.add(Scalar.constant(gates, 0));
            } else {
                answers.addAll(answer(
                        gates,
                        each.band(),
                        each.columns().stream().map(_ -> scores.next()).toList()));
            }
        }
        return answers;
    }

    private boolean isHopeless(Case each) {
        return agreement.banded()
                && !agreement.reveal().sites()
                && agreement.reveal().threshold().orElse(Long.MIN_VALUE)
                        > metric().bestPossible(each.band().rows(), each.band().columns());
    }

    private List<Scalar> answer(Gates gates, Band band, List<Score> strands) {
        Reveal reveal = agreement.reveal();
        List<Scalar> values = new ArrayList<>(strands.stream().map(Score::value).toList());
        Scalar sites = Objects.requireNonNullElseGet(strands.getFirst().sites(), () -> Scalar.constant(gates, 0));
        if (reveal.threshold().isEmpty()) {
            metric().bestOutside(band).ifPresent(bound -> values.add(Scalar.constant(gates, bound)));
        }
        Scalar answer = Scalar.max(gates, values);
        if (reveal.threshold().isPresent()) {
            answer = Scalar.compute(
                    gates,
                    List.of(answer, sites),
                    (words, found) -> words.min(
                            reaches(words, found.getFirst(), reveal.threshold().getAsLong()),
                            reaches(words, found.getLast(), reveal.minSites())));
        }
        return reveal.sites() ? List.of(answer, sites) : List.of(answer);
    }

    private static Word reaches(Words words, Word value, long least) {
        return words.either(words.atLeast(value, words.constant(least)), 1, 0);
    }

    /** Whether an opened answer is the result, or a wider band must be tried. */
    boolean isSettled(Band band, long answer) {
        return agreement.reveal().threshold().isPresent()
                || answer > metric().bestOutside(band).orElse(Long.MIN_VALUE);
    }

    /**
     * The bits that it takes to number the ways in which a pair with these bands can end. A record may enter again for each
     * band, and need not be the same one. So a band can give any score above its bound, even one that an earlier band
     * would have given.
     */
    int resultBits(List<Band> bands) {
        Reveal reveal = agreement.reveal();
        int rows = bands.getLast().rows();
        int columns = bands.getLast().columns();
        long best = metric().bestPossible(rows, columns);
        long spread = reveal.threshold().isPresent() ? 1 : best - metric().worstPossible(rows, columns);
        for (Band narrower : bands.subList(0, bands.size() - 1)) {
            spread += Math.max(0, best - metric().bestOutside(narrower).orElseThrow());
        }
        return Range.upTo(spread).width() + (reveal.sites() ? Range.upTo(rows).width() : 0);
    }

    /**
     * A record's strands: the responder's may have its reverse complement too. One that is short enough enters now, once
     * for all its pairs and bands.
     */
    public List<Strand> enter(Gates gates, Side owner, int length, byte @Nullable [] symbols) {
        if (encoding == Encoding.GUARDED && !agreement.measure().isOnSets()) {
            int size = agreement.measure().symbols().size();
            return strandsOf(gates, owner, length, Codes.enter(gates, owner, symbols, size, length));
        }
        List<Strand> strands = new ArrayList<>(List.of(new Strand(owner, length, symbols)));
        if (strands(owner) == 2) {
            strands.add(new Strand(
                    owner,
                    length,
                    symbols == null ? null : agreement.measure().symbols().reverseComplement(symbols)));
        }
        if (keptWires(owner, length) > 0) {
            strands.replaceAll(strand -> metric().keep(gates, encoding, strand));
        }
        return strands;
    }

    /** The second strand is derived in the circuit, so that it cannot be another record. */
    List<Strand> strandsOf(Gates gates, Side owner, int length, Bus codes) {
        Symbols alphabet = agreement.measure().symbols();
        Strand forward = Strand.ofCodes(owner, length, codes);
        return strands(owner) == 1
                ? List.of(forward)
                : List.of(
                        forward,
                        Strand.ofCodes(
                                owner,
                                length,
                                Codes.mapBackwards(gates, codes, alphabet.size(), length, alphabet::complement)));
    }

    /** It is 0 for a record that enters piece by piece instead. */
    long keptWires(Side owner, int length) {
        long wires = (long) length * strands(owner) * metric().keptWires(encoding, owner);
        return wires <= MOST_KEPT_WIRES ? wires : 0;
    }

    /** Counts one pair's circuit on a band, without what {@link #enter} costs. */
    public CountingGates count(Band band) {
        CountingGates entering = new CountingGates();
        CountingGates counter = new CountingGates();
        Strand rows = enter(entering, Side.GARBLER, band.rows(), null).getFirst();
        answers(counter, List.of(new Case(rows, enter(entering, Side.EVALUATOR, band.columns(), null), band)));
        return counter;
    }

    private int strands(Side owner) {
        return owner == Side.EVALUATOR && agreement.bothStrands() ? 2 : 1;
    }

    private Metric metric() {
        return agreement.measure().metric().in(suite);
    }
}
