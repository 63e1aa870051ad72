package org.blindstrand.engine.compare.run;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.metric.MetricCircuit;
import org.blindstrand.engine.compare.metric.Pair;
import org.blindstrand.engine.compare.metric.Score;
import org.blindstrand.engine.compare.terms.Output;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.compare.terms.Reveal;
import org.blindstrand.engine.mpc.circuit.Encoding;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.circuit.Words;
import org.blindstrand.engine.mpc.gates.CountingGates;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Tally;

/** The circuit for pairs of records: the metric, the choice of strand, and what may come out. */
public record PairsCircuit(ParsedTerms terms, Encoding encoding, Suite suite) {
    /** A record of each party, of which the responder's may have two strands, and the band to compute. */
    public record Case(InputRecord rows, List<InputRecord> columns, Band band) {}

    /**
     * With a threshold, a case's answer says whether the score reaches it. Without, it is the score, or the best score outside
     * the band if that is no lower. So a failed band gives only that public bound, and fails exactly when the true score is not
     * above the bound: it tells nothing that the final result would not.
     */
    public List<Answer<Scalar>> answers(Gates gates, List<Case> cases) {
        Iterator<Score> scores =
                metric().scores(gates, encoding, pairsOf(cases)).iterator();
        List<Answer<Scalar>> answers = new ArrayList<>();
        for (Case each : cases) {
            answers.add(
                    isHopeless(each)
                            ? Answer.of(Output.WITHIN, Scalar.constant(gates, 0))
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
        return metric().enter(gates, encoding, record);
    }

    /** What the metric has to score. */
    List<Pair> pairsOf(List<Case> cases) {
        return cases.stream()
                .filter(Predicate.not(this::isHopeless))
                .flatMap(each -> each.columns().stream().map(strand -> new Pair(each.rows(), strand, each.band())))
                .toList();
    }

    /** Whether an opened answer is the result, or a wider band must be tried. */
    boolean isSettled(Band band, Answer<Long> answer) {
        return answer.get(Output.SCORE)
                .map(score -> score > metric().bestOutside(band).orElse(Long.MIN_VALUE))
                .orElse(true);
    }

    /**
     * The bits that it takes to number the ways in which a pair with these bands can end. A record may enter again for each
     * band, and need not be the same one. So a band can give any score above its bound, even one that an earlier band would have given.
     */
    int resultBits(List<Band> bands) {
        Reveal reveal = terms.reveal();
        int rows = bands.getLast().rows();
        Range scores = metric().scoreRange(rows, bands.getLast().columns());
        long spread = reveal.threshold().isPresent() ? 1 : scores.size() - 1;
        for (Band narrower : bands.subList(0, bands.size() - 1)) {
            spread += Math.max(0, scores.high() - metric().bestOutside(narrower).orElseThrow());
        }
        return Range.upTo(spread).width() + (reveal.sites() ? Range.upTo(rows).width() : 0);
    }

    MetricCircuit metric() {
        return terms.circuit().in(suite);
    }

    /** Whether the lengths alone show that the pair misses the threshold. */
    private boolean isHopeless(Case each) {
        return terms.banded()
                && !terms.reveal().sites()
                && terms.reveal().threshold().orElse(Long.MIN_VALUE)
                        > metric().scoreRange(each.band().rows(), each.band().columns())
                                .high();
    }

    private Answer<Scalar> answer(Gates gates, Band band, List<Score> strands) {
        Reveal reveal = terms.reveal();
        List<Scalar> values = new ArrayList<>(strands.stream().map(Score::value).toList());
        Scalar sites = Objects.requireNonNullElseGet(strands.getFirst().sites(), () -> Scalar.constant(gates, 0));
        if (reveal.threshold().isEmpty()) {
            metric().bestOutside(band).ifPresent(bound -> values.add(Scalar.constant(gates, bound)));
        }
        Scalar score = Scalar.max(gates, values);
        Answer<Scalar> answer = reveal.threshold().isEmpty()
                ? Answer.of(Output.SCORE, score)
                : Answer.of(Output.WITHIN, Scalar.compute(gates, "within",
                                List.of(score, sites),
                                (words, found) -> words.min(
                                        reaches(
                                                words,
                                                found.getFirst(),
                                                reveal.threshold().getAsLong()),
                                        reaches(words, found.getLast(), reveal.minSites()))));
        return reveal.sites() ? answer.and(Output.SITES, sites) : answer;
    }

    private static Word reaches(Words words, Word value, long least) {
        return words.either(words.atLeast(value, words.constant(least)), 1, 0);
    }
}
