package org.blindstrand.engine.compare.run;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.metric.MetricCircuit;
import org.blindstrand.engine.compare.metric.Pair;
import org.blindstrand.engine.compare.metric.Score;
import org.blindstrand.engine.compare.terms.Output;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.compare.terms.Reveal;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.circuit.Words;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.run.BackEnd;

/** The circuit for pairs of records: the metric, the choice of strand, and what may come out. */
public record PairsCircuit(ParsedTerms terms, Abilities abilities) {
    /** A record of each party, of which the responder's may have two strands, and the band to compute. */
    public record Case(InputRecord rows, List<InputRecord> columns, Band band) {}

    /**
     * With a threshold, a case's answer says whether the score reaches it. Without, it is the score, or the best score outside
     * the band if that is no lower. So a failed band gives only that public bound, and fails exactly when the true score is not
     * above the bound: it tells nothing that the final result would not.
     */
    public List<Answer<Scalar>> answers(Gates gates, List<Case> cases) {
        if (!gates.inLayers()) {
            return inTurn(gates, cases);
        }
        return gates.sideBySide(cases.stream()
                .<Function<Gates, Answer<Scalar>>>map(
                        each -> own -> inTurn(own, List.of(each)).getFirst())
                .toList());
    }

    private List<Answer<Scalar>> inTurn(Gates gates, List<Case> cases) {
        Iterator<Score> scores =
                metric().scores(gates, abilities, pairsOf(cases)).iterator();
        List<Answer<Scalar>> answers = new ArrayList<>();
        for (Case each : cases) {
            answers.add(
                    isHopeless(each)
                            ? miss(gates)
                            : answer(
                                    gates,
                                    each.band(),
                                    each.columns().stream()
                                            .map(_ -> scores.next())
                                            .toList()));
        }
        return answers;
    }

    /** A record's strands. One that is short enough enters now, once for all its pairs and bands. */
    public List<InputRecord> enter(Gates gates, InputRecord record) {
        return metric().enter(gates, abilities, record);
    }

    /** What the metric has to score. */
    List<Pair> pairsOf(List<Case> cases) {
        return cases.stream()
                .filter(Predicate.not(this::isHopeless))
                .flatMap(each -> each.columns().stream().map(strand -> new Pair(each.rows(), strand, each.band())))
                .toList();
    }

    /** Whether an opened score is the result, or a wider band must be tried. */
    boolean isSettled(Band band, long score) {
        return holdsEveryBest(band) || score > metric().bestOutside(band).orElseThrow();
    }

    /**
     * Whether no path that leaves the band can beat the score that any two records of its lengths are sure to reach. A path outside may
     * still tie with it, so the exact score is the higher of the band's own and its bound.
     */
    boolean holdsEveryBest(Band band) {
        return metric().bestOutside(band).orElse(Long.MIN_VALUE)
                <= metric().scoreRange(band.rows(), band.columns()).low();
    }

    /**
     * The bits that it takes to number the ways in which a pair with these bands can end. A record may enter again for each
     * band, and need not be the same one. So a band can give any score above its bound, even one that an earlier band would have given.
     */
    int resultBits(List<Band> bands) {
        Reveal reveal = terms.reveal();
        int rows = bands.getLast().rows();
        int columns = bands.getLast().columns();
        Range scores = metric().scoreRange(rows, columns);
        if (reveal.what() == Revealed.LINKS) {
            long values =
                    Math.clamp(scores.high() - reveal.threshold(rows, columns).orElseThrow() + 1, 0, scores.size());
            return Range.upTo(values * (reveal.sites() ? rows + 1L : 1)).width();
        }
        long spread = reveal.what() == Revealed.WITHIN ? 1 : scores.size() - 1;
        for (Band narrower : bands.subList(0, bands.size() - 1)) {
            spread += Math.max(0, scores.high() - metric().bestOutside(narrower).orElseThrow());
        }
        return Range.upTo(spread).width() + (reveal.sites() ? Range.upTo(rows).width() : 0);
    }

    /** The heap that the live wires of the widest of these bands take. */
    long wireHeap(BackEnd backEnd, Stream<Band> bands) {
        return (long) (backEnd.wireBytes()
                * bands.mapToLong(band -> metric().liveWires(abilities, band))
                        .max()
                        .orElse(0));
    }

    public MetricCircuit metric() {
        return terms.circuit();
    }

    /** Whether the lengths alone show that the pair misses the threshold. */
    private boolean isHopeless(Case each) {
        return terms.banded()
                && !terms.reveal().sites()
                && terms.reveal()
                                .threshold(each.band().rows(), each.band().columns())
                                .orElse(Long.MIN_VALUE)
                        > metric().scoreRange(each.band().rows(), each.band().columns())
                                .high();
    }

    private Answer<Scalar> miss(Gates gates) {
        Answer<Scalar> no = Answer.of(Output.WITHIN, Scalar.constant(gates, 0));
        return terms.reveal().what() == Revealed.LINKS ? no.and(Output.SCORE, Scalar.constant(gates, 0)) : no;
    }

    /** What may come out, given the score of each strand. */
    private Answer<Scalar> answer(Gates gates, Band band, List<Score> strands) {
        Reveal reveal = terms.reveal();
        OptionalLong threshold = reveal.threshold(band.rows(), band.columns());
        List<Scalar> values = new ArrayList<>(strands.stream().map(Score::value).toList());
        Scalar sites = Objects.requireNonNullElseGet(strands.getFirst().sites(), () -> Scalar.constant(gates, 0));
        // A bound below the threshold changes no answer, and so gets no gates.
        metric().bestOutside(band).stream()
                .filter(bound -> bound >= threshold.orElse(Long.MIN_VALUE))
                .forEach(bound -> values.add(Scalar.constant(gates, bound)));
        Scalar score = Scalar.max(gates, values);
        if (reveal.what() == Revealed.NEAREST && reveal.minSites() > 0) {
            return Answer.of(Output.SCORE, onlyWithEnough(gates, sites, score, band));
        } else if (threshold.isEmpty()) {
            return withSites(Answer.of(Output.SCORE, score), () -> sites);
        }
        Scalar within = passes(
                gates, score, sites, threshold.getAsLong(), strands.getFirst().sites() != null);
        if (reveal.what() == Revealed.WITHIN) {
            return withSites(Answer.of(Output.WITHIN, within), () -> sites);
        }
        return withSites(
                Answer.of(Output.WITHIN, within).and(Output.SCORE, onlyIf(gates, within, score)),
                () -> onlyIf(gates, within, sites));
    }

    /** A pair with too few sites gets a score that the {@link Selection} never takes. */
    private Scalar onlyWithEnough(Gates gates, Scalar sites, Scalar score, Band band) {
        long none = metric().noScore(band.rows(), band.columns());
        int least = terms.reveal().minSites();
        return Scalar.compute(
                gates,
                List.of("only with enough", least, none),
                List.of(sites, score),
                (words, found) -> words.select(
                        words.atLeast(found.getFirst(), words.constant(least)), found.getLast(), words.constant(none)));
    }

    private Answer<Scalar> withSites(Answer<Scalar> answer, Supplier<Scalar> sites) {
        return terms.reveal().sites() ? answer.and(Output.SITES, sites.get()) : answer;
    }

    private Scalar passes(Gates gates, Scalar score, Scalar sites, long threshold, boolean countsSites) {
        Reveal reveal = terms.reveal();
        return Scalar.compute(gates, threshold, List.of(score, sites), (words, found) -> {
            Word close = reveal.fraction().isPresent() && countsSites
                    ? reaches(
                            words,
                            slack(
                                    words,
                                    found.getFirst(),
                                    found.getLast(),
                                    reveal.fraction().getAsInt()),
                            0)
                    : reaches(words, found.getFirst(), threshold);
            return words.min(close, reaches(words, found.getLast(), reveal.minSites()));
        });
    }

    /** By how much the distance falls short of that fraction of the sites, in whole numbers. */
    private static Word slack(Words words, Word score, Word sites, int fraction) {
        Word distance = words.subtract(words.constant(0), score);
        return words.subtract(
                words.multiply(sites, words.constant(fraction)),
                words.multiply(distance, words.constant(Reveal.WHOLE)));
    }

    /** For a pair that is no link, every number is the same public one. */
    private static Scalar onlyIf(Gates gates, Scalar condition, Scalar value) {
        return Scalar.compute(
                gates,
                "only if",
                List.of(condition, value),
                (words, found) -> words.select(
                        found.getFirst().bit(0),
                        found.getLast(),
                        words.constant(value.range().low())));
    }

    private static Word reaches(Words words, Word value, long least) {
        return words.either(words.atLeast(value, words.constant(least)), 1, 0);
    }
}
